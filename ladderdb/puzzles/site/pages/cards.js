/** The cards that lead to a day's games. */

import { GAMES } from "../../players/catalogue.js";
import { today } from "../../players/days.js";
import { h } from "../../players/dom.js";
import { streakOf } from "../../players/streaks.js";
import { icon } from "./icons.js";
import { resultOn, stateOn, streakName } from "./progress.js";

/** @import {Site} from "./schedule.js" */

const LABELS = { new: "Play", begun: "Continue", finished: "Finished" };

/** @type {(site: Site, day: string, name: string) => HTMLElement} */
const card = (site, day, name) => {
  const { title, about } = GAMES[name];
  const state = stateOn(site, day, name);
  const streak = day === today() ? streakOf(streakName(site, name)).days : 0;
  return h(
    "a",
    { class: `site-card hue-${name} is-${state}`, href: `#/${day}/${name}` },
    h("span", { class: "site-picture" }, icon(name)),
    h("strong", {}, title),
    h("span", { class: "site-about" }, resultOn(site, day, name)?.summary ?? about),
    h(
      "span",
      { class: "site-status" },
      h("span", { class: "site-state" }, LABELS[state]),
      streak > 0 && h("span", { class: "site-streak" }, `${streak}-day streak`),
    ),
  );
};

/** @type {(site: Site, day: string, names: string[]) => HTMLElement} */
export const cards = (site, day, names) =>
  h(
    "ul",
    { class: "site-cards" },
    names.map((name) => h("li", {}, card(site, day, name))),
  );

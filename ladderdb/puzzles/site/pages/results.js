/** A day's results, to share. */

import { GAMES } from "../../players/catalogue.js";
import { h } from "../../players/dom.js";
import { sharing } from "../../players/ending.js";
import { dayName } from "./dates.js";
import { resultOn } from "./progress.js";
import { gamesOn } from "./schedule.js";

/** @type {(route: string) => string} a page's full address, without any query of the visitor's */
export const addressOf = (route) => `${location.origin}${location.pathname}#/${route}`;

/**
 * The results of the day's finished games, or null if there are none.
 * @param {import("./schedule.js").Site} site
 * @param {string} day
 */
export function results(site, day) {
  const names = gamesOn(site, day);
  const finished = names.flatMap((name) => {
    const result = resultOn(site, day, name);
    return result ? [{ title: GAMES[name].title, share: result.share }] : [];
  });
  if (!finished.length) return null;
  const paragraphs = finished.map(({ title, share }) => `${title}\n${share}`);
  const text = [`${site.title}, ${dayName(day)}`, ...paragraphs, addressOf(day)].join("\n\n");
  return h(
    "section",
    { class: "card site-results" },
    h("h2", {}, `${finished.length} of ${names.length} finished`),
    h("p", { class: "quiet" }, "Share how you did. It gives no answers away."),
    h(
      "dl",
      {},
      finished.map(({ title, share }) => h("div", {}, h("dt", {}, title), h("dd", {}, share))),
    ),
    sharing(text),
  );
}

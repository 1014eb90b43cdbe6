/** The front page, a past day's page, and what is said of a day without games. */

import { after, today } from "../../players/days.js";
import { h } from "../../players/dom.js";
import { cards } from "./cards.js";
import { dayName, fullDayName, monthOf } from "./dates.js";
import { actions, linkButton, masthead, messagePage } from "./parts.js";
import { unfinishedOn } from "./progress.js";
import { results } from "./results.js";
import { daysSoFar, gamesOn, nextDay } from "./schedule.js";

/** @import {Page} from "./parts.js" */
/** @import {Site} from "./schedule.js" */

/** @type {(day: string) => string} */
const when = (day) => (day === after(today(), 1) ? "tomorrow" : `on ${fullDayName(day)}`);

/** @param {Site} site */
export function whatComesNext(site) {
  const next = nextDay(site);
  return next ? `The next puzzles come ${when(next)}.` : "No more have been published yet.";
}

/** @type {(site: Site) => Page["content"]} */
const withoutGamesToday = (site) => {
  const latest = daysSoFar(site).pop();
  const next = nextDay(site);
  if (!latest) {
    const text = next ? `The first puzzles come ${when(next)}.` : "There are no puzzles yet.";
    return [
      h("p", { class: "site-notice" }, text),
      actions(linkButton("Read the rules", "#/rules")),
    ];
  }
  return [
    h("p", { class: "site-notice" }, `There are no new puzzles today. ${whatComesNext(site)}`),
    h("h2", {}, `The latest, from ${fullDayName(latest)}`),
    cards(site, latest, gamesOn(site, latest)),
    actions(linkButton("Open the archive", "#/archive")),
  ];
};

/** @type {(site: Site) => Page} */
export const frontPage = (site) => {
  const day = today();
  const names = gamesOn(site, day);
  if (!names.length) {
    return {
      title: "",
      content: [masthead(site.title, fullDayName(day)), ...withoutGamesToday(site)],
    };
  }
  const isDone = unfinishedOn(site, day).length === 0;
  const greeting = isDone ? `That is all for today. ${whatComesNext(site)}` : "Today’s puzzles";
  return {
    title: "",
    content: [
      masthead(site.title, fullDayName(day), greeting),
      cards(site, day, names),
      results(site, day),
      daysSoFar(site).length > 1 && actions(linkButton("Play earlier days", "#/archive")),
    ],
  };
};

/** @type {(site: Site, day: string) => Page} the page for an address with nothing to play */
export const notOffered = (site, day) => {
  const home = linkButton("Go to the front page", "#/");
  if (day > today()) {
    return messagePage("Not yet", `${fullDayName(day)} has not come yet where you are.`, home);
  }
  if (gamesOn(site, day).length) {
    const others = linkButton("See that day’s games", `#/${day}`);
    return messagePage("No such puzzle", `That game was not set on ${dayName(day)}.`, others);
  }
  const archive = linkButton("Open the archive", "#/archive");
  return messagePage("No puzzles that day", `Nothing was set on ${dayName(day)}.`, home, archive);
};

/** @type {(site: Site, day: string) => Page} */
export const dayPage = (site, day) => {
  const names = gamesOn(site, day);
  if (day === today()) return frontPage(site);
  if (!names.length) return notOffered(site, day);
  return {
    title: dayName(day),
    content: [
      masthead(fullDayName(day), "From the archive", "Earlier days do not count for streaks."),
      cards(site, day, names),
      results(site, day),
      actions(linkButton("Back to the archive", `#/archive/${monthOf(day)}`)),
    ],
  };
};

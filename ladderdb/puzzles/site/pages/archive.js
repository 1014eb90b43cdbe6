/** The archive: a month's calendar of what is finished, and the player's streaks. */

import { GAMES } from "../../players/catalogue.js";
import { today } from "../../players/days.js";
import { h } from "../../players/dom.js";
import { streakOf } from "../../players/streaks.js";
import { dayName, monthName, monthOf, weekdayName, weeksOf } from "./dates.js";
import { icon } from "./icons.js";
import { linkButton, masthead, messagePage } from "./parts.js";
import { stateOn, streakName, timesFinished, unfinishedOn } from "./progress.js";
import { daysSoFar, gamesOf, gamesOn } from "./schedule.js";

/** @import {Site} from "./schedule.js" */

/** @type {(name: string, state: string) => HTMLElement} */
const mark = (name, state) => h("span", { class: `site-mark hue-${name} is-${state}` });

/** @type {(site: Site, day: string) => HTMLElement} */
const dayCell = (site, day) => {
  const number = Number(day.slice(8));
  const games = gamesOn(site, day).map((name) => ({ name, state: stateOn(site, day, name) }));
  if (!games.length) return h("td", {}, h("span", { class: "site-day" }, number));
  const played = games
    .filter(({ state }) => state !== "new")
    .map(({ name, state }) => `${GAMES[name].title} ${state}`);
  const isDone = unfinishedOn(site, day).length === 0;
  const props = {
    class: isDone ? "site-day is-finished" : "site-day",
    href: `#/${day}`,
    "aria-label": `${dayName(day)}: ${isDone ? "all finished" : played.join(", ") || "not played"}`,
    "aria-current": day === today() && "date",
  };
  const marks = games.map(({ name, state }) => mark(name, state));
  return h("td", {}, h("a", props, number, h("span", { class: "site-marks" }, marks)));
};

/** @type {(site: Site, month: string) => HTMLElement} */
const calendar = (site, month) => {
  const weeks = weeksOf(month);
  const names = weeks[0].map((day) => h("th", { scope: "col" }, weekdayName(day).slice(0, 3)));
  /** @param {string} day */
  const cell = (day) => (monthOf(day) === month ? dayCell(site, day) : h("td"));
  const rows = weeks.map((week) => h("tr", {}, week.map(cell)));
  return h(
    "table",
    { class: "site-calendar", "aria-label": monthName(month) },
    h("thead", {}, h("tr", {}, names)),
    h("tbody", {}, rows),
  );
};

/** @type {(site: Site) => HTMLElement} */
const legend = (site) =>
  h(
    "div",
    { class: "site-legend quiet" },
    h(
      "p",
      {},
      gamesOf(site).map((name) => h("span", {}, mark(name, "finished"), GAMES[name].title)),
    ),
    h(
      "p",
      {},
      ["new", "begun", "finished"].map((state) => h("span", {}, mark("any", state), state)),
    ),
  );

/** @type {(arrow: string, month?: string) => HTMLElement} */
const monthStep = (arrow, month) =>
  month
    ? h("a", { class: "button", href: `#/archive/${month}`, "aria-label": monthName(month) }, arrow)
    : h("span");

/** @type {(months: string[], shown: string) => HTMLElement} */
const monthList = (months, shown) => {
  const links = months.map((month) => {
    const props = {
      class: "chip",
      href: `#/archive/${month}`,
      "aria-current": month === shown && "page",
    };
    return h("a", props, monthName(month));
  });
  return h("nav", { class: "chips site-months", "aria-label": "Months" }, links.reverse());
};

/** @type {(site: Site) => HTMLElement} */
const streaks = (site) => {
  const headings = ["Game", "Streak", "Best", "Finished"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const rows = gamesOf(site).map((name) => {
    const { days, best } = streakOf(streakName(site, name));
    const figures = [days, best, timesFinished(site, name)].map((figure) => h("td", {}, figure));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, icon(name), GAMES[name].title)),
      figures,
    );
  });
  return h(
    "section",
    { class: "card fields site-streaks" },
    h("h2", {}, "Your streaks"),
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    h("p", { class: "quiet" }, "A streak counts the days in a row that you won on the day itself."),
  );
};

/**
 * @param {Site} site
 * @param {string} [asked] a month; the latest is shown if this one has no games
 * @returns {import("./parts.js").Page}
 */
export function archivePage(site, asked = "") {
  const months = [...new Set(daysSoFar(site).map(monthOf))];
  if (!months.length) {
    const text = "The archive is empty until the first day’s puzzles come.";
    return messagePage("Archive", text, linkButton("Go to the front page", "#/"));
  }
  const at = months.includes(asked) ? months.indexOf(asked) : months.length - 1;
  const month = months[at];
  const top = [
    monthStep("‹", months[at - 1]),
    h("h2", {}, monthName(month)),
    monthStep("›", months[at + 1]),
  ];
  return {
    title: `Archive, ${monthName(month)}`,
    content: [
      masthead("Archive"),
      asked &&
        asked !== month &&
        h("p", { class: "site-notice" }, "That month has no puzzles to play. This is the latest."),
      h(
        "div",
        { class: "site-archive" },
        h(
          "section",
          { class: "card fields" },
          h("div", { class: "site-month" }, top),
          calendar(site, month),
          legend(site),
        ),
        h("div", { class: "fields" }, streaks(site), months.length > 1 && monthList(months, month)),
      ),
    ],
  };
}

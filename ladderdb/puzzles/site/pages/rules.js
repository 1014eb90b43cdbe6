/** The page of rules: each game's own, and the site's. */

import { GAMES } from "../../players/catalogue.js";
import { h } from "../../players/dom.js";
import { loadPlayer } from "../../players/players.js";
import { icon } from "./icons.js";
import { masthead, rulesList } from "./parts.js";
import { gamesOf } from "./schedule.js";

const SITE_RULES = [
  "A new day’s puzzles come at midnight, your time. Earlier days stay in the archive.",
  "Each game has a streak: the days in a row on which you won that day’s puzzle on the day itself.",
  "You can play a puzzle again, but only your first attempt counts.",
  "Your games are kept in this browser and sent nowhere. Clearing its data clears them.",
];

/** @type {(title: string, rules: string[], picture?: SVGElement) => HTMLElement} */
const section = (title, rules, picture) =>
  h("section", { class: "card fields" }, h("h2", {}, picture, title), rulesList(rules));

/**
 * @param {import("./schedule.js").Site} site
 * @returns {Promise<import("./parts.js").Page>}
 */
export async function rulesPage(site) {
  const games = await Promise.all(
    gamesOf(site).map(async (name) => {
      const player = await loadPlayer(name);
      return section(GAMES[name].title, player.RULES, icon(name));
    }),
  );
  const sections = [...games, section("Days and streaks", SITE_RULES)];
  return {
    title: "Rules",
    content: [masthead("Rules"), h("div", { class: "site-rule-book" }, sections)],
  };
}

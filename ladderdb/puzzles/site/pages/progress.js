/** How far this browser's player has got with a site's games. */

import { shelveOlderGames } from "../../players/older_games.js";
import { isBegun, resultOf } from "../../players/saved_game.js";
import { recall, remember } from "../../players/storage.js";
import { daysSoFar, gamesOn } from "./schedule.js";

/** @import {Site} from "./schedule.js" */

/** @type {(site: Site) => string} how the names of a site's games and streaks begin */
const prefixOf = (site) => `site ${site.id} `;

/** @type {(site: Site) => void} */
export const carryOver = (site) => shelveOlderGames((name) => name.startsWith(prefixOf(site)));

/** @type {(site: Site, day: string, name: string) => string} */
const firstName = (site, day, name) => `${prefixOf(site)}${day} ${name}`;

/**
 * A day's game is saved under another name each time that the host replaces its puzzle.
 * These are the names that this browser has met, the latest last.
 * @type {(site: Site, day: string, name: string) => string[]}
 */
const savedNames = (site, day, name) => {
  const first = firstName(site, day, name);
  return recall(`editions ${first}`, [first]);
};

/**
 * Make an edition the one that a day's card follows. Gives the name to save it under, and whether
 * the player had begun another.
 * @param {Site} site
 * @param {{day: string, name: string, edition: string}} opened
 */
export function openEdition(site, { day, name, edition }) {
  const first = firstName(site, day, name);
  const savedName = edition ? `${first} ${edition}` : first;
  const known = savedNames(site, day, name);
  const others = known.filter((other) => other !== savedName);
  if (known[known.length - 1] !== savedName) remember(`editions ${first}`, [...others, savedName]);
  return { savedName, playedAnother: others.some((other) => isBegun(other) || resultOf(other)) };
}

/** @type {(site: Site, name: string) => string} */
export const streakName = (site, name) => prefixOf(site) + name;

/**
 * The result of a day's game. A win stands, even if its puzzle has since been replaced.
 * @type {(site: Site, day: string, name: string) => ReturnType<typeof resultOf>}
 */
export const resultOn = (site, day, name) => {
  const results = savedNames(site, day, name).map(resultOf);
  return results.find((result) => result?.won) ?? results.find(Boolean) ?? null;
};

/** @type {(site: Site, day: string, name: string) => "new" | "begun" | "finished"} */
export const stateOn = (site, day, name) => {
  if (resultOn(site, day, name)) return "finished";
  return savedNames(site, day, name).slice(-1).some(isBegun) ? "begun" : "new";
};

/** @type {(site: Site, day: string) => string[]} */
export const unfinishedOn = (site, day) =>
  gamesOn(site, day).filter((name) => !resultOn(site, day, name));

/** @type {(site: Site, name: string) => number} */
export const timesFinished = (site, name) =>
  daysSoFar(site).filter((day) => resultOn(site, day, name)).length;

/** Which games a site offers on which days. No day after the player's own date is offered. */

import { GAMES } from "../../players/catalogue.js";
import { after, today } from "../../players/days.js";

/**
 * @typedef {object} Site what site.json holds
 * @property {string} title
 * @property {string} id keeps this site's saved games apart from other sites' on the same host
 * @property {Record<string, [first: string, last: string][]>} games each game's runs of days
 */

/** @type {(site: Site) => string[]} */
export const gamesOf = (site) => Object.keys(GAMES).filter((name) => site.games[name]?.length);

/** @type {(site: Site) => [first: string, last: string][]} */
const runsOf = (site) => gamesOf(site).flatMap((name) => site.games[name]);

/** @type {(site: Site, day: string) => string[]} */
export const gamesOn = (site, day) => {
  if (day > today()) return [];
  return gamesOf(site).filter((name) =>
    site.games[name].some(([first, last]) => first <= day && day <= last),
  );
};

/**
 * The days so far that have a game, earliest first.
 * @param {Site} site
 */
export function daysSoFar(site) {
  const now = today();
  /** @type {Set<string>} */
  const days = new Set();
  for (const [first, last] of runsOf(site)) {
    for (let day = first; day <= last && day <= now; day = after(day, 1)) days.add(day);
  }
  return [...days].sort();
}

/**
 * The first day after today that has a game.
 * @param {Site} site
 * @returns {string | undefined}
 */
export function nextDay(site) {
  const tomorrow = after(today(), 1);
  const toCome = runsOf(site).filter(([, last]) => last >= tomorrow);
  const [earliest] = toCome.map(([first]) => first).sort();
  return earliest && earliest < tomorrow ? tomorrow : earliest;
}

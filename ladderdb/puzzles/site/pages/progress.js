/** How far this browser's player has got with a site's games. */

import { isBegun, resultOf } from "../../players/saved_game.js";
import { daysSoFar, gamesOn } from "./schedule.js";

/** @import {Site} from "./schedule.js" */

/** @type {(site: Site, day: string, name: string) => string} */
export const savedName = (site, day, name) => `site ${site.id} ${day} ${name}`;

/** @type {(site: Site, name: string) => string} */
export const streakName = (site, name) => `site ${site.id} ${name}`;

/** @type {(site: Site, day: string, name: string) => ReturnType<typeof resultOf>} */
export const resultOn = (site, day, name) => resultOf(savedName(site, day, name));

/** @type {(site: Site, day: string, name: string) => "new" | "begun" | "finished"} */
export const stateOn = (site, day, name) => {
  if (resultOn(site, day, name)) return "finished";
  return isBegun(savedName(site, day, name)) ? "begun" : "new";
};

/** @type {(site: Site, day: string) => string[]} */
export const unfinishedOn = (site, day) =>
  gamesOn(site, day).filter((name) => !resultOn(site, day, name));

/** @type {(site: Site, name: string) => number} */
export const timesFinished = (site, name) =>
  daysSoFar(site).filter((day) => resultOn(site, day, name)).length;

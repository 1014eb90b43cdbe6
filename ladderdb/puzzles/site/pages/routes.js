/** Which page an address stands for. */

import { GAMES } from "../../players/catalogue.js";
import { button } from "../../players/dom.js";
import { archivePage } from "./archive.js";
import { isDay } from "./dates.js";
import { dayPage, frontPage, notOffered } from "./day.js";
import { gamePage } from "./game.js";
import { linkButton, messagePage } from "./parts.js";
import { rulesPage } from "./rules.js";
import { gamesOn } from "./schedule.js";

/** @import {Page} from "./parts.js" */

/** The parts of the address, such as ["2027-01-01", "ladder"] for "#/2027-01-01/ladder". */
export const route = () => location.hash.slice(1).split("/").filter(Boolean);

/**
 * @param {import("./schedule.js").Site} site
 * @param {AbortSignal} signal ends when the page is left
 * @returns {Promise<Page>}
 */
export async function pageAtAddress(site, signal) {
  const [first, second] = route();
  if (!first) return frontPage(site);
  if (first === "archive") return archivePage(site, second);
  if (first === "rules") return rulesPage(site);
  if (isDay(first) && !second) return dayPage(site, first);
  if (isDay(first) && Object.keys(GAMES).includes(second)) {
    if (!gamesOn(site, first).includes(second)) return notOffered(site, first);
    return gamePage(site, { day: first, name: second, signal });
  }
  const home = linkButton("Go to the front page", "#/");
  return messagePage("No such page", "There is nothing at this address.", home);
}

/** @type {(error: unknown) => Page} */
export const failurePage = (error) => {
  console.error(error);
  // A browser's own errors, such as a module's failed import, mean nothing to a player.
  const isOurs = error instanceof Error && error.name === "Error";
  const text = isOurs ? error.message : "Part of the site did not load. Check your connection.";
  const retry = button("Try again", () => location.reload(), { class: "primary" });
  return messagePage("This page could not be loaded", text, retry);
};

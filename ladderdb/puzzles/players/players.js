/** Loading a game's player, and what a player and the page around it give each other. */

import { GAMES } from "./catalogue.js";
import { h } from "./dom.js";

/** @typedef {{puzzle: any, words: string[]}} Game a puzzle document, and what may be typed */
/**
 * @typedef {object} Host the page around a player
 * @property {AbortSignal} signal ends with the game
 * @property {string} shareHeading the first line of a shared result
 * @property {string} [address] its last line
 * @property {string} [label] such as "Today’s puzzle"
 * @property {number} [seconds] Boggle's timer
 * @property {(word: string) => Promise<string | null>} [define] only where there is a server
 */
/**
 * @typedef {object} Player
 * @property {(game: Game, saved: import("./saved_game.js").SavedGame, host: Host) => HTMLElement} play
 * @property {string[]} RULES plain sentences for a newcomer
 */

/** @type {(game: string, file: string) => string} the address of a file in a game's folder */
export const fileOf = (game, file) =>
  new URL(`../kinds/${GAMES[game].folder}/${file}`, import.meta.url).href;

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @type {(href: string) => Promise<unknown>} */
const addStylesheet = (href) =>
  new Promise((onload, fail) => {
    const onerror = () => {
      stylesheets.delete(href);
      fail(new Error("The game could not be loaded. Check your connection, and reload the page."));
    };
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });

/**
 * A game's player, once its stylesheet has loaded too, so that it is never seen bare.
 * @param {string} game
 * @returns {Promise<Player>}
 */
export async function loadPlayer(game) {
  const style = fileOf(game, "player.css");
  if (!stylesheets.has(style)) stylesheets.set(style, addStylesheet(style));
  const [player] = await Promise.all([import(fileOf(game, "player.js")), stylesheets.get(style)]);
  return player;
}

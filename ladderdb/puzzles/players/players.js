/** The table of games, and what a player and the page around it give each other. */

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

/** @type {Record<string, {title: string, about: string, load: () => Promise<Player>}>} */
export const PLAYERS = {
  ladder: {
    title: "Word ladder",
    about: "Turn one word into another, a letter at a time.",
    load: () => styled(import("../kinds/ladders/player.js"), "../kinds/ladders/player.css"),
  },
  boggle: {
    title: "Boggle",
    about: "Join neighbouring tiles to find as many words as you can.",
    load: () => styled(import("../kinds/boggle/player.js"), "../kinds/boggle/player.css"),
  },
  builder: {
    title: "Word builder",
    about: "Make words from a wheel of letters, always using the centre.",
    load: () => styled(import("../kinds/builder/player.js"), "../kinds/builder/player.css"),
  },
  mini: {
    title: "Mini crossword",
    about: "A small crossword for a short break.",
    load: () => styled(import("../kinds/mini/player.js"), "../kinds/mini/player.css"),
  },
};

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @type {(path: string) => Promise<unknown>} */
const addStylesheet = (path) =>
  new Promise((onload, fail) => {
    const onerror = () => {
      stylesheets.delete(path);
      fail(new Error("The game could not be loaded. Check your connection, and reload the page."));
    };
    const href = new URL(path, import.meta.url).href;
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });

/**
 * A player, once its stylesheet has loaded too, so that it is never seen bare.
 * @param {Promise<Player>} player
 * @param {string} path of the stylesheet
 */
async function styled(player, path) {
  if (!stylesheets.has(path)) stylesheets.set(path, addStylesheet(path));
  const [loaded] = await Promise.all([player, stylesheets.get(path)]);
  return loaded;
}

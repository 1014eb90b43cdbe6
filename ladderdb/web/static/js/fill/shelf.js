/** The grids that this browser has saved. Each has its own key, so no tab writes over another's. */

import { recall } from "../../../puzzles/players/storage.js";

/** @import {Puzzle} from "./model/puzzle.js" */

/** @typedef {{id: string, revision: string, time: number, puzzle: Puzzle}} Saved */

const PREFIX = "ladderdb.grid.";

/** A short text that no other tab will come up with. */
export const freshId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @type {(id: string) => Saved | undefined} */
export function load(id) {
  const saved = /** @type {Saved | undefined} */ (recall(`grid.${id}`, undefined));
  return saved?.puzzle?.signs ? saved : undefined;
}

/** @type {(saved: Saved) => boolean} whether the browser took it */
export function store(saved) {
  try {
    localStorage.setItem(PREFIX + saved.id, JSON.stringify(saved));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export function discard(id) {
  if (load(id)) localStorage.removeItem(PREFIX + id);
}

/** @returns {string[]} */
export function savedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

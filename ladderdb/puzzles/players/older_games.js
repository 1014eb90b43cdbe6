/** Putting on their shelves the moves, results and streaks that releases up to 0.3.0 saved. */

import { MOVES, OUTCOMES } from "./saved_game.js";
import { forget, keysIn, recall, remember } from "./storage.js";
import { STREAKS } from "./streaks.js";

/** @import {Shelf} from "./shelf.js" */
/** @typedef {(name: string) => boolean} IsOurs */

/**
 * The web app and a site each call this as they start.
 * @param {IsOurs} isOurs Another site on the same host may still read its games in the old way.
 */
export function shelveOlderGames(isOurs) {
  shelveKeys("outcome ", OUTCOMES, isOurs);
  shelveKeys("streak ", STREAKS, isOurs);
  shelveMoves(isOurs);
}

/** @type {(prefix: string, shelf: Shelf<any>, isOurs: IsOurs) => void} */
function shelveKeys(prefix, shelf, isOurs) {
  for (const key of keysIn("localStorage").filter((one) => one.startsWith(prefix))) {
    const name = key.slice(prefix.length);
    const fields = isOurs(name) && recall(key, null);
    if (!fields) continue;
    shelf.update(name, (latest) => latest ?? fields);
    if (!shelf.isUnsaved(name)) forget(key);
  }
}

/** @param {IsOurs} isOurs */
function shelveMoves(isOurs) {
  // The moves of all games shared one key, the oldest first.
  const games = Object.entries(recall("games", {}));
  const left = [];
  for (const [place, [name, moves]] of games.entries()) {
    if (isOurs(name) && !MOVES.get(name)) MOVES.update(name, () => ({ moves }), place);
    if (!isOurs(name) || MOVES.isUnsaved(name)) left.push([name, moves]);
  }
  if (!left.length) forget("games");
  else if (left.length < games.length) remember("games", Object.fromEntries(left));
}

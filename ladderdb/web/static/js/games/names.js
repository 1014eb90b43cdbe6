/** The names under which the web app's games are saved. They are those of release 0.2.0. */

import { recall, remember } from "../../../puzzles/players/storage.js";
import { currentList, defaultList } from "../api.js";

/** @import {Wanted} from "./stage.js" */

/** @type {Record<string, (puzzle: any, wanted: Wanted) => unknown[]>} what tells puzzles apart */
const MARKS = {
  ladder: ({ start, end }) => [start, end],
  boggle: ({ board }, { seconds = 0 }) => [board, seconds],
  builder: ({ letters, centre }) => [[...letters].sort().join(""), centre],
  mini: ({ rows }) => [rows.join("/")],
};

/**
 * The name of a game on the list in use. Any moves that 0.2.0 saved for it now have that name.
 * @param {string} game
 * @param {any} puzzle
 * @param {Wanted} wanted
 */
export function savedName(game, puzzle, wanted) {
  const list = currentList();
  const name = [game, list, ...MARKS[game](puzzle, wanted)].join(" ");
  // 0.2.0 took the list, the ends and the board just as the address had them.
  const typed = MARKS[game]({ ...puzzle, ...wanted.values }, wanted);
  const lists = list === defaultList() ? [list, ""] : [list];
  const formerNames = lists.map((one) => [game, one, ...typed].join(" "));
  gatherUnder(name, formerNames);
  return name;
}

/** @type {(moves: any, end: string | undefined) => number} an ended game is the furthest on */
const progress = ({ ladder = [], words = [], gaveUp, finished }, end) =>
  gaveUp || finished || (end && ladder.includes(end))
    ? Number.MAX_SAFE_INTEGER
    : ladder.length + words.length;

/** @type {(name: string, formerNames: string[]) => void} keeps the game that is furthest on */
function gatherUnder(name, formerNames) {
  const games = /** @type {Record<string, unknown>} */ (recall("games", {}));
  const former = formerNames.filter((other) => other !== name && other in games);
  if (!former.length) return;
  const end = name.split(" ").pop();
  const rivals = [name, ...former].map((one) => games[one]).filter(Boolean);
  const [furthest] = rivals.sort((a, b) => progress(b, end) - progress(a, end));
  for (const other of former) delete games[other];
  remember("games", { ...games, [name]: furthest });
}

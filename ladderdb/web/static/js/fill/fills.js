/** Asking for a fill that the constructor has not seen yet. */

import { call } from "../api.js";
import { cleared, filledFrom } from "./model/edits.js";
import { rowsOf, searchIn } from "./model/puzzle.js";

/** @import {Reply} from "../api.js" */
/** @import {Cell} from "./model/entries.js" */
/** @import {Puzzle} from "./model/puzzle.js" */

const MOST_COMPARED = 12;

/** @type {Map<string, Set<string>>} the fills that have been refused, by the search for them */
const refused = new Map();

/** @type {(puzzle: Puzzle) => string} */
const lettersOf = (puzzle) => rowsOf(puzzle).join().toLowerCase();

/**
 * The route's reply for a puzzle with some cells emptied, or nothing if it can only put them back.
 * @param {Puzzle} puzzle
 * @param {{emptied: Cell[], corners: Cell[] | null, signal: AbortSignal}} options
 * @returns {Promise<Reply | undefined>}
 */
export async function freshFill(puzzle, { emptied, corners, signal }) {
  const start = cleared(puzzle, emptied);
  const region = corners?.map(([r, c]) => `${r + 1},${c + 1}`).join("-");
  const asked = { ...searchIn(start), prefer: puzzle.prefer, clued: puzzle.clued, region };
  const seen = refused.get(JSON.stringify(asked)) ?? new Set();
  refused.set(JSON.stringify(asked), seen.add(lettersOf(puzzle)));
  /** @type {(fill: {rows: string[]}) => string} */
  const lettersWith = ({ rows }) => lettersOf(filledFrom(start, rows));

  const reply = await call("fill", asked, signal);
  if (reply.result.status !== "filled" || !seen.has(lettersWith(reply.result))) return reply;

  // A small corner has one best fill, which every search finds, so look further down the list.
  const count = Math.min(seen.size + 1, MOST_COMPARED);
  /** @type {{rows: string[], status: string}[]} */
  const fills = (await call("fill", { ...asked, count }, signal)).result.fills;
  const others = fills.filter(
    (fill) => fill.status === "filled" && lettersWith(fill) !== lettersOf(puzzle),
  );
  const other = others.find((fill) => !seen.has(lettersWith(fill))) ?? others[0];
  return other && { result: { ...other, summary: ["Found another fill."] }, cut: null, notes: [] };
}

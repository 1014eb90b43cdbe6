/** A crossword in the making. It is never changed in place: each edit gives a new one. */

import { clueOf, cluesFrom, isRenumbered } from "./clues.js";
import { BLOCK, EMPTY, entriesOf } from "./entries.js";

/** @import {Clue} from "./clues.js" */
/** @import {Cell, Direction} from "./entries.js" */

/**
 * Where a letter came from. No fill touches a typed one. A kept one is replaced only in a selection.
 * @typedef {"typed" | "kept" | "filled" | ""} Source
 */
/**
 * What a file has beside its letters and clues.
 * @typedef {object} Extras
 * @property {string} title
 * @property {string} author
 * @property {string} copyright
 * @property {string} notes
 * @property {Cell[]} circles
 * @property {[number, number, Direction][]} bars
 * @property {[number, number, string][]} rebus
 * @property {Cell[]} voids
 * @property {string | null} original the file that it was read from, in base64
 */
/**
 * A grid as the routes take it. The server leaves the mentions in the `renumbered` clues alone.
 * @typedef {Extras & {rows: string[], clues: Record<string, string>, renumbered?: string[]}} Grid
 */
/**
 * @typedef {object} Work
 * @property {string} name
 * @property {boolean} [hasStockName] whether the page made the name up, so that it is no title
 * @property {string[][]} signs each cell's letter, block or empty sign
 * @property {Source[][]} sources
 * @property {Clue[]} clues newest first, including those whose words have left the grid
 * @property {string[]} bans
 * @property {string} minScore
 * @property {string} [spelling] absent until one is chosen
 * @property {boolean} [clued] whether fills use only entries that have a clue
 * @property {string} prefer
 */
/** @typedef {Readonly<Extras & Work>} Puzzle */

/** @type {Extras} */
const NO_EXTRAS = {
  title: "",
  author: "",
  copyright: "",
  notes: "",
  circles: [],
  bars: [],
  rebus: [],
  voids: [],
  original: null,
};

/** @type {(sign: string) => boolean} */
export const isLetter = (sign) => sign !== BLOCK && sign !== EMPTY;

/** @type {(puzzle: Puzzle) => string[]} */
export const rowsOf = (puzzle) => puzzle.signs.map((row) => row.join(""));

/**
 * The puzzle of a grid object.
 * @param {Partial<Grid> & {rows: string[]}} grid
 * @param {string} name
 * @param {Source} [source] of its letters
 * @returns {Puzzle}
 */
export function puzzleFrom({ rows, clues = {}, ...extras }, name, source = "typed") {
  const signs = rows.map((row) => [...row]);
  const sources = signs.map((row) => row.map((sign) => (isLetter(sign) ? source : "")));
  const settings = { bans: [], minScore: "", prefer: "" };
  const unclued = { ...NO_EXTRAS, ...extras, ...settings, name, signs, sources, clues: [] };
  return { ...unclued, clues: cluesFrom(unclued, clues) };
}

/**
 * A puzzle's grid object, with all that a file of it would have.
 * @param {Puzzle} puzzle
 * @returns {Grid}
 */
export function gridOf(puzzle) {
  const { title, author, copyright, notes, circles, bars, rebus, voids, original } = puzzle;
  const extras = { title, author, copyright, notes, circles, bars, rebus, voids, original };
  const entries = entriesOf(puzzle);
  const named = entries.map((entry) => [entry.name, clueOf(puzzle, entry)]);
  const clues = Object.fromEntries(named.filter(([, text]) => text.trim()));
  const renumbered = entries.filter((entry) => isRenumbered(puzzle, entry)).map(({ name }) => name);
  return { rows: rowsOf(puzzle), clues, renumbered, ...extras };
}

/**
 * What a route needs to know to search in a puzzle.
 * @param {Puzzle} puzzle
 */
export function searchIn(puzzle) {
  const { bars, rebus, voids } = puzzle;
  const grid = JSON.stringify({ rows: rowsOf(puzzle), bars, rebus, voids });
  return { grid, min_score: puzzle.minScore, spelling: puzzle.spelling, avoid: puzzle.bans.join() };
}

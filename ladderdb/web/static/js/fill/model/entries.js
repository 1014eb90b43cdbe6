/** Cells, and the entries that a puzzle's blocks and bars make. */

import { along, BLOCK, DIRECTIONS, slotsOf } from "../../../../puzzles/players/numbering.js";

/** @import {Puzzle} from "./puzzle.js" */

/** @typedef {import("../../../../puzzles/players/numbering.js").Cell} Cell */
/** @typedef {import("../../../../puzzles/players/numbering.js").Direction} Direction */
/**
 * @typedef {object} Entry
 * @property {string} name such as 17A
 * @property {number} number
 * @property {Direction} direction
 * @property {Cell[]} cells
 * @property {string} answer in small letters, with each rebus in full and a stop for an empty cell
 */

export { along, BLOCK, DIRECTIONS };
export const EMPTY = ".";

/** @type {(one: readonly unknown[], other: readonly unknown[]) => boolean} */
export const sameCell = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const hasCell = (cells, cell) => cells.some((one) => sameCell(one, cell));

/** @type {(puzzle: Puzzle) => Cell[]} */
export const cellsOf = (puzzle) =>
  puzzle.signs.flatMap((row, r) => row.map((_, c) => /** @type {Cell} */ ([r, c])));

/** @type {(puzzle: Puzzle, cell: Cell) => string} A cell outside the grid counts as a block. */
export const signAt = (puzzle, [r, c]) => puzzle.signs[r]?.[c] ?? BLOCK;

/** @type {(puzzle: Puzzle, cell: Cell) => string} the sign, or all the letters of a rebus */
export const textAt = (puzzle, cell) =>
  puzzle.rebus.find((one) => sameCell(one, cell))?.[2] ?? signAt(puzzle, cell);

/** @type {(puzzle: Puzzle, cell: Cell, direction: Direction) => boolean} */
export const hasBarAfter = (puzzle, cell, direction) =>
  puzzle.bars.some((bar) => sameCell(bar, cell) && bar[2] === direction);

/** @type {(entry: {answer: string}) => boolean} */
export const isComplete = ({ answer }) => !answer.includes(EMPTY);

/** @type {(puzzle: Puzzle, slot: Omit<Entry, "name" | "answer">) => Entry} */
function entryIn(puzzle, { number, direction, cells }) {
  const answer = cells.map((cell) => textAt(puzzle, cell).toLowerCase()).join("");
  return { name: `${number}${direction[0].toUpperCase()}`, number, direction, cells, answer };
}

/** @type {WeakMap<Puzzle, Entry[]>} */
const known = new WeakMap();

/**
 * The across entries and then the down ones, by number.
 * @param {Puzzle} puzzle
 */
export function entriesOf(puzzle) {
  let entries = known.get(puzzle);
  if (!entries) {
    entries = slotsOf(puzzle.signs, puzzle.bars).map((slot) => entryIn(puzzle, slot));
    known.set(puzzle, entries);
  }
  return entries;
}

/** @type {(puzzle: Puzzle, name: string | null) => Entry | undefined} */
export const entryNamed = (puzzle, name) => entriesOf(puzzle).find((one) => one.name === name);

/** Changes to a puzzle's cells and bans. Each gives a new puzzle. */

import { settledClues } from "./clues.js";
import { BLOCK, cellsOf, EMPTY, hasCell, sameCell, signAt } from "./entries.js";
import { isLetter } from "./puzzle.js";

/** @import {Cell, Entry} from "./entries.js" */
/** @import {Puzzle, Source} from "./puzzle.js" */

/** @type {(puzzle: Puzzle, cell: Cell) => Source} */
export const sourceAt = (puzzle, [r, c]) => puzzle.sources[r][c];

/**
 * The puzzle with new signs in some cells. A void stays as it is.
 * @param {Puzzle} puzzle
 * @param {Cell[]} cells
 * @param {(cell: Cell) => string} signFor
 * @param {Source} source
 * @returns {Puzzle}
 */
function withSigns(puzzle, cells, signFor, source) {
  const signs = puzzle.signs.map((row) => [...row]);
  const sources = puzzle.sources.map((row) => [...row]);
  for (const [r, c] of cells.filter((cell) => !hasCell(puzzle.voids, cell))) {
    signs[r][c] = signFor([r, c]);
    sources[r][c] = isLetter(signs[r][c]) ? source : "";
  }
  const rebus = puzzle.rebus.filter(([r, c]) => signs[r][c] === puzzle.signs[r][c]);
  const circles = puzzle.circles.filter(
    ([r, c]) => signs[r][c] !== BLOCK || puzzle.signs[r][c] === BLOCK,
  );
  return { ...puzzle, signs, sources, rebus, circles, clues: settledClues(puzzle) };
}

/** @type {(puzzle: Puzzle, cell: Cell) => Cell} the cell that a half turn takes it to */
const twinOf = ({ signs }, [r, c]) => [signs.length - 1 - r, signs[0].length - 1 - c];

/**
 * The puzzle with a sign typed in a cell. With symmetry, a block comes and goes with its twin,
 * unless the twin has a typed letter.
 * @type {(puzzle: Puzzle, cell: Cell, sign: string, symmetric: boolean) => Puzzle}
 */
export function typed(puzzle, cell, sign, symmetric) {
  if (hasCell(puzzle.voids, cell)) return puzzle;
  const twin = twinOf(puzzle, cell);
  const wereBlocks = signAt(puzzle, cell) === BLOCK && signAt(puzzle, twin) === BLOCK;
  const follows = sign === BLOCK ? sourceAt(puzzle, twin) !== "typed" : wereBlocks;
  const cells = symmetric && follows ? [cell, twin] : [cell];
  const twinSign = sign === BLOCK ? BLOCK : EMPTY;
  const edited = withSigns(
    puzzle,
    cells,
    (one) => (sameCell(one, cell) ? sign : twinSign),
    "typed",
  );
  return { ...edited, rebus: edited.rebus.filter((one) => !sameCell(one, cell)) };
}

/** @type {(puzzle: Puzzle, cells: Cell[], source: Source) => Puzzle} */
export const marked = (puzzle, cells, source) =>
  withSigns(puzzle, cells, (cell) => signAt(puzzle, cell), source);

/** @type {(puzzle: Puzzle, cells: Cell[]) => Puzzle} */
export const cleared = (puzzle, cells) => withSigns(puzzle, cells, () => EMPTY, "");

/** @type {(puzzle: Puzzle, rows: string[]) => Puzzle} with the rows' letters in its empty cells */
export function filledFrom(puzzle, rows) {
  const empty = cellsOf(puzzle).filter((cell) => signAt(puzzle, cell) === EMPTY);
  return withSigns(puzzle, empty, ([r, c]) => [...rows[r]][c], "filled");
}

/** @type {(puzzle: Puzzle, entry: Entry, word: string) => Puzzle} with the word as if typed */
export function withWord(puzzle, { cells }, word) {
  const letters = [...word];
  const signs = new Map();
  for (const cell of cells) {
    const rebus = puzzle.rebus.find((one) => sameCell(one, cell));
    const [first] = letters.splice(0, rebus ? [...rebus[2]].length : 1);
    signs.set(String(cell), rebus ? signAt(puzzle, cell) : first);
  }
  return withSigns(puzzle, cells, (cell) => signs.get(String(cell)), "typed");
}

/**
 * Those of some cells whose letters a fill may replace. It cannot put back a rebus.
 * @type {(puzzle: Puzzle, cells: Cell[], sources?: Source[]) => Cell[]}
 */
export const replaceable = (puzzle, cells, sources = ["filled", "kept"]) =>
  cells.filter(
    (cell) =>
      sources.includes(sourceAt(puzzle, cell)) && !puzzle.rebus.some((one) => sameCell(one, cell)),
  );

/** @type {(puzzle: Puzzle, words: string[]) => Puzzle} */
export const banning = (puzzle, words) => ({
  ...puzzle,
  bans: [...new Set([...puzzle.bans, ...words])],
});

/** @type {(puzzle: Puzzle, word: string) => Puzzle} */
export const unbanning = (puzzle, word) => ({
  ...puzzle,
  bans: puzzle.bans.filter((one) => one !== word),
});

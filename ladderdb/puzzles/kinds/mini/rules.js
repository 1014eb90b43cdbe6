/** A crossword's rules. They mirror the answers of `Grid`, and touch no page. */

import { capitals } from "../../players/capitals.js";
import { BLOCK, DIRECTIONS, slotsOf } from "../../players/numbering.js";
import { withoutAccents } from "../../players/spelling.js";

/** @typedef {import("../../players/numbering.js").Direction} Direction */
/**
 * @typedef {object} Puzzle
 * @property {string[]} rows
 * @property {{number: number, direction: Direction, clue: string, display: string}[]} entries
 * @property {[number, number][]} [circles]
 * @property {[number, number][]} [voids]
 * @property {[number, number, Direction][]} [bars]
 * @property {[number, number, string][]} [rebus]
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [copyright]
 * @property {string} [notes]
 */
/**
 * @typedef {object} Cell
 * @property {string} key its name in the moves, such as "0,3"
 * @property {number} row
 * @property {number} column
 * @property {string} letter what must be typed in it, in capitals
 * @property {string} answer the same, or all the letters of a rebus
 * @property {number | null} number
 * @property {{across?: Entry, down?: Entry}} entries
 */
/** @typedef {{number: number, direction: Direction, cells: Cell[], clue: string}} Entry */
/**
 * @typedef {object} Crossword
 * @property {(Cell | null)[][]} rows with null for a block
 * @property {Cell[]} cells those that are in some entry, and so are the player's to fill
 * @property {Entry[]} entries the across ones and then the down ones, by number
 */
/**
 * @typedef {object} Moves
 * @property {Record<string, string>} letters what each cell holds
 * @property {Record<string, string>} checked what each cell held when it was last checked
 * @property {string[]} revealed
 * @property {number} checks
 * @property {boolean} gaveUp
 */

export { DIRECTIONS };
/** @type {Moves} */
export const NO_MOVES = { letters: {}, checked: {}, revealed: [], checks: 0, gaveUp: false };

// A larger grid's picture would flood a message.
const WIDEST_SHARED = 7;

/** @type {(puzzle: Puzzle) => (Cell | null)[][]} */
function cellsOf(puzzle) {
  const rebus = new Map(puzzle.rebus?.map(([row, column, text]) => [`${row},${column}`, text]));
  return puzzle.rows.map((signs, row) =>
    [...signs].map((sign, column) => {
      if (sign === BLOCK) return null;
      const key = `${row},${column}`;
      const answer = capitals(rebus.get(key) ?? sign);
      return { key, row, column, letter: capitals(sign), answer, number: null, entries: {} };
    }),
  );
}

/**
 * A document's cells and entries, numbered and linked to each other.
 * @type {(puzzle: Puzzle) => Crossword}
 */
export function crosswordOf(puzzle) {
  const rows = cellsOf(puzzle);
  const signs = puzzle.rows.map((row) => [...row]);
  const clues = new Map(puzzle.entries.map((one) => [one.number + one.direction, one.clue]));
  const entries = slotsOf(signs, puzzle.bars ?? []).map(({ number, direction, cells }) => ({
    number,
    direction,
    cells: cells.map(([row, column]) => /** @type {Cell} */ (rows[row][column])),
    clue: clues.get(number + direction) ?? "",
  }));
  for (const entry of entries) {
    entry.cells[0].number = entry.number;
    for (const cell of entry.cells) cell.entries[entry.direction] = entry;
  }
  const open = /** @type {Cell[]} */ (rows.flat().filter(Boolean));
  return { rows, cells: open.filter((cell) => cell.entries.across || cell.entries.down), entries };
}

/** @type {(moves: Moves, cell: Cell) => string} */
export const letterIn = (moves, cell) => moves.letters[cell.key] ?? "";

/**
 * Whether a cell holds its letter. An accent that the answer has may be left off.
 * @type {(moves: Moves, cell: Cell) => boolean}
 */
export const isRight = (moves, cell) =>
  [cell.letter, withoutAccents(cell.letter)].includes(letterIn(moves, cell));

/** @type {(cells: Cell[], moves: Moves) => boolean} */
export const isFull = (cells, moves) => cells.every((cell) => letterIn(moves, cell));

/** @type {(crossword: Crossword, moves: Moves) => boolean} */
export const isSolved = (crossword, moves) => crossword.cells.every((cell) => isRight(moves, cell));

/**
 * What checking or revealing has told the player about the letter that a cell now holds.
 * @type {(moves: Moves, cell: Cell) => "revealed" | "right" | "wrong" | null}
 */
export function markOf(moves, cell) {
  if (moves.revealed.includes(cell.key)) return "revealed";
  if (moves.checked[cell.key] !== letterIn(moves, cell)) return null;
  return isRight(moves, cell) ? "right" : "wrong";
}

/**
 * Whether the player has been told that a cell's letter is right.
 * @type {(moves: Moves, cell: Cell) => boolean}
 */
export const isSettled = (moves, cell) => markOf(moves, cell) !== null && isRight(moves, cell);

/**
 * The moves with a letter in a cell, or with "" to clear it. A settled letter stays.
 * @type {(moves: Moves, cell: Cell, letter: string) => Moves}
 */
export function written(moves, cell, letter) {
  if (isSettled(moves, cell)) return moves;
  return { ...moves, letters: { ...moves.letters, [cell.key]: capitals(letter) } };
}

/**
 * The moves with some cells checked. A check that can tell nothing new is free.
 * @type {(moves: Moves, cells: Cell[]) => Moves}
 */
export function checked(moves, cells) {
  const unknown = cells.filter((cell) => letterIn(moves, cell) && !markOf(moves, cell));
  if (!unknown.length) return moves;
  const seen = Object.fromEntries(unknown.map((cell) => [cell.key, letterIn(moves, cell)]));
  return { ...moves, checked: { ...moves.checked, ...seen }, checks: moves.checks + 1 };
}

/**
 * The moves with some cells revealed. If all were right already, that is only a check.
 * @type {(moves: Moves, cells: Cell[]) => Moves}
 */
export function revealed(moves, cells) {
  const lacking = cells.filter((cell) => !isRight(moves, cell));
  if (!lacking.length) return checked(moves, cells);
  const given = Object.fromEntries(lacking.map((cell) => [cell.key, cell.letter]));
  return {
    ...moves,
    letters: { ...moves.letters, ...given },
    revealed: [...moves.revealed, ...Object.keys(given)],
  };
}

/** @type {(crossword: Crossword, moves: Moves) => Moves} */
export const givenUp = (crossword, moves) => ({
  ...revealed(moves, crossword.cells),
  gaveUp: true,
});

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(moves: Moves, won: boolean) => string} */
function summaryOf(moves, won) {
  if (moves.gaveUp) return "The puzzle was revealed.";
  const helps = [
    moves.checks && counted(moves.checks, "check"),
    moves.revealed.length && `${counted(moves.revealed.length, "letter")} revealed`,
  ];
  const help = helps.filter(Boolean).join(" and ") || "no help";
  return won ? `Solved with ${help}.` : `Finished with ${help}, which is too many for a win.`;
}

/** @type {(moves: Moves, cell: Cell | null) => string} */
function squareOf(moves, cell) {
  if (!cell) return "⬛";
  if (moves.revealed.includes(cell.key)) return "⬜";
  return cell.key in moves.checked ? "🟨" : "🟩";
}

/**
 * How a finished game went. It is a win if the player wrote at least half of the letters.
 * @type {(crossword: Crossword, moves: Moves) => {won: boolean, summary: string, share: string}}
 */
export function resultOf(crossword, moves) {
  const { rows, cells } = crossword;
  const won = !moves.gaveUp && moves.revealed.length * 2 <= cells.length;
  const summary = summaryOf(moves, won);
  const isSmall = Math.max(rows.length, rows[0].length) <= WIDEST_SHARED;
  const picture = rows.map((row) => row.map((cell) => squareOf(moves, cell)).join(""));
  return { won, summary, share: [summary, ...(isSmall ? picture : [])].join("\n") };
}

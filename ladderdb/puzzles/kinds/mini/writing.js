/**
 * Where typed letters go, so that a person may type a whole word or only its missing letters.
 *
 * Letters fill a word's gaps, and the cursor stays in the word when it is full. A letter too many
 * shows which was meant. If the letters so far fit as the start of the word, they are written
 * again as that. Otherwise this one begins the next word. The answers are never looked at.
 */

import { capitals } from "../../players/capitals.js";
import { withoutAccents } from "../../players/spelling.js";
import { nextUnfinished } from "./cursor.js";
import { isFull, letterIn, written } from "./rules.js";

/** @import {Cursor} from "./cursor.js" */
/** @import {Cell, Crossword, Moves} from "./rules.js" */
/**
 * @typedef {object} Run what has been typed into one entry since the cursor was put there
 * @property {string[]} letters
 * @property {Cell[]} cells where they went
 * @property {boolean} isWholeWord they are known to spell the entry from its start
 * @property {boolean} hasEnded there is no cell to go on to
 */
/** @typedef {{moves: Moves, cursor: Cursor, run: Run}} State */

/** @type {Run} */
export const NO_RUN = { letters: [], cells: [], isWholeWord: false, hasEnded: false };

/** @type {(crossword: Crossword, state: State, letter: string) => State} */
export function afterLetter(crossword, state, letter) {
  const { moves, cursor, run } = state;
  const letters = [...run.letters, letter];
  const isWholeWord = run.hasEnded ? fitsFromStart(state, letters) : run.isWholeWord;
  if (isWholeWord) return writtenFromStart(state, letters);
  if (!run.hasEnded) return writtenAtCursor(state, letter);
  const isAllFull = isFull(crossword.cells, moves);
  const next = isAllFull ? cursor : nextUnfinished(crossword, moves, cursor, 1);
  return writtenAtCursor({ moves, cursor: next, run: NO_RUN }, letter);
}

/**
 * Filling a gap skips to the next gap. Typing over a letter goes on by one cell.
 * @type {(state: State, letter: string) => State}
 */
function writtenAtCursor({ moves, cursor: { cell, entry }, run }, letter) {
  const after = written(moves, cell, letter);
  const rest = entry.cells.slice(entry.cells.indexOf(cell) + 1);
  const gap = [...rest, ...entry.cells].find((one) => !letterIn(after, one));
  const next = letterIn(moves, cell) && rest.length ? rest[0] : gap;
  return {
    moves: after,
    cursor: { entry, cell: next ?? cell },
    run: {
      letters: [...run.letters, letter],
      cells: [...run.cells, cell],
      isWholeWord: false,
      hasEnded: !next,
    },
  };
}

/**
 * Whether some letters agree with those in the entry that the run did not put there.
 * @type {(state: State, letters: string[]) => boolean}
 */
function fitsFromStart({ moves, cursor: { entry }, run }, letters) {
  /** @type {(letter: string, cell: Cell) => boolean} */
  const fits = (letter, cell) =>
    run.cells.includes(cell) ||
    withoutAccents(capitals(letter)) === withoutAccents(letterIn(moves, cell));
  const hasRoom = letters.length <= entry.cells.length;
  return hasRoom && letters.every((letter, at) => fits(letter, entry.cells[at]));
}

/** @type {(state: State, letters: string[]) => State} */
function writtenFromStart({ moves, cursor: { entry }, run }, letters) {
  const cells = entry.cells.slice(0, letters.length);
  let after = moves;
  for (const cell of run.cells) after = written(after, cell, "");
  for (const [at, cell] of cells.entries()) after = written(after, cell, letters[at]);
  const next = entry.cells[letters.length];
  return {
    moves: after,
    cursor: { entry, cell: next ?? cells[cells.length - 1] },
    run: { letters, cells, isWholeWord: true, hasEnded: !next },
  };
}

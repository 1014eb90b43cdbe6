/** All that a person can do to a crossword. The moves are saved, and the cursor is this tab's. */

import { counted } from "../../players/dom.js";
import * as cursors from "./cursor.js";
import * as rules from "./rules.js";
import { afterLetter, NO_RUN } from "./writing.js";

/** @import {SavedGame} from "../../players/saved_game.js" */
/** @import {Cursor} from "./cursor.js" */
/** @import {Cell, Crossword, Direction, Entry, Moves} from "./rules.js" */

export class Solver {
  #saved;
  #onMove;
  #run = NO_RUN;

  /**
   * @param {Crossword} crossword
   * @param {SavedGame} saved
   * @param {() => void} onMove called after the person has moved the cursor
   */
  constructor(crossword, saved, onMove) {
    this.crossword = crossword;
    this.#saved = saved;
    this.#onMove = onMove;
    const { moves } = this;
    const unfinished = crossword.entries.find((entry) => !rules.isFull(entry.cells, moves));
    this.cursor = cursors.startOf(unfinished ?? crossword.entries[0], moves);
  }

  /** @returns {Moves} */
  get moves() {
    return this.#saved.moves ?? rules.NO_MOVES;
  }

  get isOver() {
    return rules.isSolved(this.crossword, this.moves);
  }

  /** @param {Cell} cell */
  goTo(cell) {
    this.#move(cursors.cursorOn(cell, this.cursor.entry.direction));
  }

  /** @param {Entry} entry */
  choose(entry) {
    this.#move(cursors.startOf(entry, this.moves));
  }

  turn() {
    this.#move(cursors.turned(this.cursor));
  }

  /** @type {(direction: Direction, step: number) => void} */
  arrow(direction, step) {
    this.#move(cursors.afterArrow(this.crossword, this.cursor, direction, step));
  }

  /** @param {number} step */
  stepToUnfinished(step) {
    this.#move(cursors.nextUnfinished(this.crossword, this.moves, this.cursor, step));
  }

  /**
   * Go to the next clue or the one before, and say whether there was one.
   * @param {number} step
   */
  stepToNeighbour(step) {
    const { entries } = this.crossword;
    const entry = entries[entries.indexOf(this.cursor.entry) + step];
    if (entry) this.choose(entry);
    return Boolean(entry);
  }

  /** @param {string} letter */
  write(letter) {
    const before = { moves: this.moves, cursor: this.cursor, run: this.#run };
    const { moves, cursor, run } = afterLetter(this.crossword, before, letter);
    this.#change(() => moves);
    if (!this.isOver) this.#move(cursor, run);
  }

  clear() {
    this.#run = NO_RUN;
    this.#change((moves) => rules.written(moves, this.cursor.cell, ""));
  }

  /** Clear this cell, or the one before if there is nothing here that can be cleared. */
  backspace() {
    const { moves, cursor } = this;
    if (!rules.letterIn(moves, cursor.cell) || rules.isSettled(moves, cursor.cell)) {
      this.#move(cursors.steppedBack(this.crossword, cursor));
    }
    this.clear();
  }

  /**
   * Check some cells, and say what was found.
   * @param {Cell[]} cells
   */
  check(cells) {
    this.#change((moves) => rules.checked(moves, cells));
    const { moves } = this;
    const filled = cells.filter((cell) => rules.letterIn(moves, cell));
    const wrong = filled.filter((cell) => !rules.isRight(moves, cell)).length;
    // What is typed next is a correction, and not the start of the next word.
    if (wrong) this.#run = NO_RUN;
    if (!filled.length) return "There is nothing to check there yet.";
    if (wrong) return `${counted(wrong, "letter")} ${wrong === 1 ? "is" : "are"} wrong.`;
    return filled.length < cells.length ? "That is right so far." : "That is right.";
  }

  /**
   * Reveal some cells, and say what they hold.
   * @param {Cell[]} cells
   */
  reveal(cells) {
    this.#change((moves) => rules.revealed(moves, cells));
    return `The answer is ${cells.map((cell) => cell.answer).join("")}.`;
  }

  giveUp() {
    this.#change((moves) => rules.givenUp(this.crossword, moves));
  }

  /** @param {Cursor} cursor */
  #move(cursor, run = NO_RUN) {
    this.cursor = cursor;
    this.#run = run;
    this.#onMove();
  }

  /** @param {(moves: Moves) => Moves} change */
  #change(change) {
    if (!this.isOver) this.#saved.update((moves) => change(moves ?? rules.NO_MOVES));
    if (this.isOver) this.#run = NO_RUN;
  }
}

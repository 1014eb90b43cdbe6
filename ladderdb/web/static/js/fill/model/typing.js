/** Where typed and pasted signs go. */

import { typed } from "./edits.js";
import { along, BLOCK, EMPTY, signAt } from "./entries.js";

/** @import {Cell, Direction} from "./entries.js" */
/** @import {Puzzle} from "./puzzle.js" */

/**
 * The cursor never steps on to a block. When it stops short, `barrier` is the cell in its way.
 * @typedef {{cell: Cell, direction: Direction, barrier?: Cell}} Pen
 */
/** @typedef {{puzzle: Puzzle, pen: Pen}} Writing */

/** @type {(puzzle: Puzzle, pen: Pen, from: Cell) => Pen} */
function past(puzzle, { cell, direction }, from) {
  const next = along(from, direction, 1);
  const isOpen = signAt(puzzle, next) !== BLOCK;
  return isOpen ? { cell: next, direction } : { cell, direction, barrier: next };
}

/**
 * A block that is written up against a barrier stands for that barrier, and takes the pen over it.
 * @type {(writing: Writing, sign: string, symmetric: boolean) => Writing}
 */
function written({ puzzle, pen }, sign, symmetric) {
  if (sign === BLOCK && pen.barrier) return { puzzle, pen: past(puzzle, pen, pen.barrier) };
  const edited = typed(puzzle, pen.cell, sign, symmetric);
  return { puzzle: edited, pen: past(edited, pen, pen.cell) };
}

/**
 * The result of one key. A block's key also takes a block away.
 * @type {(writing: Writing, key: string, symmetric: boolean) => Writing}
 */
export function keyed({ puzzle, pen }, key, symmetric) {
  if (key !== BLOCK && key !== EMPTY) return written({ puzzle, pen }, key, symmetric);
  if (signAt(puzzle, pen.cell) !== BLOCK) return written({ puzzle, pen }, BLOCK, symmetric);
  const opened = written({ puzzle, pen }, EMPTY, symmetric);
  return { ...opened, pen: { ...opened.pen, barrier: undefined } };
}

/**
 * The result of a text's letters and blocks, with the letters for which there was no room.
 * @type {(writing: Writing, text: string, symmetric: boolean) => Writing & {spare: string}}
 */
export function pasted({ puzzle, pen }, text, symmetric) {
  /** @type {Writing} */
  let writing = { puzzle, pen: { ...pen, barrier: undefined } };
  let spare = "";
  for (const sign of text.match(/[\p{L}#]/gu) ?? []) {
    if (writing.pen.barrier && sign !== BLOCK) spare += sign;
    else writing = written(writing, sign, symmetric);
  }
  return { ...writing, spare };
}

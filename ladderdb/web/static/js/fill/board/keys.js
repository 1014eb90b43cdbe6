/** Typing in the grid. */

import { turned } from "../model/cursor.js";
import { typed } from "../model/edits.js";
import { along, BLOCK, EMPTY, entriesOf, signAt } from "../model/entries.js";
import { keyed, pasted } from "../model/typing.js";

/** @import {Desk} from "../desk.js" */
/** @import {Cursor} from "../model/cursor.js" */
/** @import {Direction} from "../model/entries.js" */
/** @import {Pen, Writing} from "../model/typing.js" */

/** @type {Record<string, [Direction, number]>} */
const ARROWS = {
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
};

/** @type {WeakMap<Cursor, Pen>} how typing left a cursor, which any other move replaces */
const pens = new WeakMap();

/** @type {(board: HTMLElement, desk: Desk, say: (message: string) => void) => void} */
export function watchKeys(board, desk, say) {
  board.addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
    if (isPlain && press(desk, event)) event.preventDefault();
  });
  // A phone's keyboard names no keys, so letters and deletions are taken from the input.
  board.addEventListener("input", (event) => {
    const { data, inputType, isComposing } = /** @type {InputEvent} */ (event);
    if (isComposing) return;
    if (inputType?.startsWith("delete")) erase(desk, true);
    else enter(desk, data ?? "", say);
  });
  board.addEventListener("compositionend", ({ data }) => enter(desk, data, say));
  board.addEventListener("paste", (event) => {
    event.preventDefault();
    paste(desk, event.clipboardData?.getData("text") ?? "", say);
  });
}

/** @type {(desk: Desk, event: KeyboardEvent) => boolean} whether the key had a use */
function press(desk, { key, shiftKey }) {
  const { cell, direction, anchor } = desk.cursor;
  if (key in ARROWS) {
    const [way, by] = ARROWS[key];
    const corner = shiftKey ? (anchor ?? cell) : null;
    desk.move({ cell: along(cell, way, by), direction: way, anchor: corner });
  } else if (key === " ") desk.move({ direction: turned(direction) });
  else if (key === "Enter") nextEntry(desk, shiftKey ? -1 : 1);
  else if (key === "Escape") desk.move({});
  else if (key === "Backspace" || key === "Delete") erase(desk, key === "Backspace");
  else return false;
  return true;
}

/** @type {(desk: Desk, by: number) => void} */
function nextEntry(desk, by) {
  const entries = entriesOf(desk.puzzle);
  const at = desk.entry ? entries.indexOf(desk.entry) + by : 0;
  if (entries.length) desk.moveTo(entries[(at + entries.length) % entries.length]);
}

/** @type {(text: string) => string} */
const signsOf = (text) => text.normalize().toLowerCase();

/**
 * Take what a keyboard gives. That may be a whole word, from a phone's suggestions.
 * @type {(desk: Desk, text: string, say: (message: string) => void) => void}
 */
function enter(desk, text, say) {
  const key = signsOf(text);
  if (/^[\p{L}#.]$/u.test(key)) write(desk, (start) => keyed(start, key, desk.symmetric));
  else paste(desk, text, say);
}

/** @type {(desk: Desk, text: string, say: (message: string) => void) => void} */
function paste(desk, text, say) {
  if (!/[\p{L}#]/u.test(text)) return desk.redraw();
  const { spare } = write(desk, (start) => pasted(start, signsOf(text), desk.symmetric));
  if (spare) say(`There was no room for ${spare.toUpperCase()}.`);
}

/**
 * Write from the cursor, as one step to undo.
 * @template {Writing} Result
 * @param {Desk} desk
 * @param {(start: Writing) => Result} writer
 */
function write(desk, writer) {
  const direction = desk.entry?.direction ?? desk.cursor.direction;
  const pen = pens.get(desk.cursor) ?? { cell: desk.cursor.cell, direction };
  const result = writer({ puzzle: desk.puzzle, pen });
  // Another tab may have changed the puzzle since this one drew it.
  desk.change((puzzle) => writer({ puzzle, pen }).puzzle);
  desk.move({ cell: result.pen.cell, direction: result.pen.direction });
  if (result.pen.barrier) pens.set(desk.cursor, result.pen);
  return result;
}

/** @type {(desk: Desk, backwards: boolean) => void} */
function erase(desk, backwards) {
  const { cell, direction, anchor } = desk.cursor;
  pens.delete(desk.cursor);
  if (anchor) return desk.clearLoose();
  if (backwards && signAt(desk.puzzle, cell) === EMPTY) {
    step(desk, desk.entry?.direction ?? direction, -1);
  }
  type(desk, EMPTY);
}

/** @param {Desk} desk */
export function toggleBlock(desk) {
  type(desk, signAt(desk.puzzle, desk.cursor.cell) === BLOCK ? EMPTY : BLOCK);
}

/** @type {(desk: Desk, sign: string) => void} */
function type(desk, sign) {
  desk.change((puzzle) => typed(puzzle, desk.cursor.cell, sign, desk.symmetric));
}

/** @type {(desk: Desk, direction: Direction, by: number) => void} It stops at a block. */
function step(desk, direction, by) {
  const cell = along(desk.cursor.cell, direction, by);
  desk.move(signAt(desk.puzzle, cell) === BLOCK ? {} : { cell, direction });
}

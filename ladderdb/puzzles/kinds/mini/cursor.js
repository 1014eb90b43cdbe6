/** Where the next letter goes, and how keys and taps move that place. */

import { DIRECTIONS, isFull, letterIn } from "./rules.js";

/** @import {Cell, Crossword, Direction, Entry, Moves} from "./rules.js" */
/** @typedef {{cell: Cell, entry: Entry}} Cursor */

/**
 * The cursor on a cell, in the direction wished for if the cell has an entry that way.
 * @type {(cell: Cell, direction: Direction) => Cursor}
 */
export function cursorOn(cell, direction) {
  const entry = cell.entries[direction] ?? cell.entries.across ?? cell.entries.down;
  return { cell, entry: /** @type {Entry} */ (entry) };
}

/** @type {(cursor: Cursor) => Entry | undefined} */
export const crossingOf = ({ cell, entry }) =>
  DIRECTIONS.map((direction) => cell.entries[direction]).find((other) => other !== entry);

/** @type {(cursor: Cursor) => Cursor} */
export const turned = (cursor) => ({ ...cursor, entry: crossingOf(cursor) ?? cursor.entry });

/**
 * The cursor on an entry's first empty cell, or else on its first.
 * @type {(entry: Entry, moves: Moves) => Cursor}
 */
export function startOf(entry, moves) {
  return { entry, cell: entry.cells.find((cell) => !letterIn(moves, cell)) ?? entry.cells[0] };
}

/**
 * The start of the next unfinished entry, or with a `step` of -1 the one before. It goes round.
 * @type {(crossword: Crossword, moves: Moves, cursor: Cursor, step: number) => Cursor}
 */
export function nextUnfinished({ entries }, moves, cursor, step) {
  const at = entries.indexOf(cursor.entry);
  const others = [...entries.slice(at + 1), ...entries.slice(0, at)];
  if (step < 0) others.reverse();
  const next = others.find((entry) => !isFull(entry.cells, moves)) ?? others[0];
  return startOf(next ?? cursor.entry, moves);
}

/**
 * The cell before in the entry, or else the last cell of the entry before.
 * @type {(crossword: Crossword, cursor: Cursor) => Cursor}
 */
export function steppedBack({ entries }, cursor) {
  const cell = cursor.entry.cells[cursor.entry.cells.indexOf(cursor.cell) - 1];
  if (cell) return { ...cursor, cell };
  const entry = entries[entries.indexOf(cursor.entry) - 1];
  return entry ? { entry, cell: entry.cells[entry.cells.length - 1] } : cursor;
}

/**
 * Where an arrow key leads. Across the entry, it turns first; along it, it jumps any blocks.
 * @type {(crossword: Crossword, cursor: Cursor, direction: Direction, step: number) => Cursor}
 */
export function afterArrow({ cells }, cursor, direction, step) {
  const { cell, entry } = cursor;
  if (entry.direction !== direction && cell.entries[direction]) return turned(cursor);
  const line = cells.filter((other) =>
    direction === "across" ? other.row === cell.row : other.column === cell.column,
  );
  return cursorOn(line[line.indexOf(cell) + step] ?? cell, direction);
}

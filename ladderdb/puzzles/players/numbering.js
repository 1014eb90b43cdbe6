/** A crossword's entries and their numbers, as `slots_of` gives them in Python. */

/** @typedef {[number, number]} Cell a row and a column, from 0 */
/** @typedef {"across" | "down"} Direction */
/** @typedef {{number: number, direction: Direction, cells: Cell[]}} Slot */

export const BLOCK = "#";

/** @type {Direction[]} */
export const DIRECTIONS = ["across", "down"];

/** @type {(cell: Cell, direction: Direction, by: number) => Cell} */
export const along = ([r, c], direction, by) => (direction === "down" ? [r + by, c] : [r, c + by]);

/**
 * Each run of two or more cells between blocks or bars: the across ones and then the down ones.
 * @param {string[][]} signs
 * @param {[number, number, Direction][]} bars each comes after a cell, in a direction
 * @returns {Slot[]}
 */
export function slotsOf(signs, bars) {
  const barred = new Set(bars.map(String));

  /** @type {(cell: Cell) => boolean} */
  const isOpen = ([r, c]) => (signs[r]?.[c] ?? BLOCK) !== BLOCK;

  /** @type {(cell: Cell, direction: Direction) => boolean} */
  const joinsNext = (cell, direction) =>
    isOpen(cell) && isOpen(along(cell, direction, 1)) && !barred.has(`${cell},${direction}`);

  /** @type {(cell: Cell, direction: Direction) => boolean} */
  const startsSlot = (cell, direction) =>
    joinsNext(cell, direction) && !joinsNext(along(cell, direction, -1), direction);

  /** @type {(cell: Cell, direction: Direction) => Cell[]} */
  const runFrom = (cell, direction) =>
    joinsNext(cell, direction) ? [cell, ...runFrom(along(cell, direction, 1), direction)] : [cell];

  const starts = signs
    .flatMap((row, r) => row.map((_, c) => /** @type {Cell} */ ([r, c])))
    .filter((cell) => DIRECTIONS.some((direction) => startsSlot(cell, direction)));
  return DIRECTIONS.flatMap((direction) =>
    starts.flatMap((cell, at) =>
      startsSlot(cell, direction)
        ? [{ number: at + 1, direction, cells: runFrom(cell, direction) }]
        : [],
    ),
  );
}

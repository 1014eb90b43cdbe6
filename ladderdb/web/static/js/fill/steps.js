/**
 * A step holds only what differs between two puzzles. So it can be taken in a puzzle that another
 * tab has changed since, and whatever that tab changed stays.
 */

/** @import {Puzzle, Source} from "./model/puzzle.js" */

/** @typedef {[string, Source]} Content a cell's sign, and where that came from */
/**
 * @typedef {object} Step
 * @property {[row: number, column: number, from: Content, to: Content][]} cells
 * @property {{key: string, out: unknown[], in: [at: number, item: unknown][]}[]} lists
 * @property {{key: string, from: unknown, to: unknown}[]} values
 */

/** @type {(value: unknown) => string} */
const textOf = (value) => JSON.stringify(value);

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => one === other || textOf(one) === textOf(other);

/** @type {(list: unknown[]) => (item: unknown) => boolean} */
function absentFrom(list) {
  const texts = new Set(list.map(textOf));
  return (item) => !texts.has(textOf(item));
}

/** @type {(puzzle: Puzzle, row: number, column: number) => Content} */
const contentAt = ({ signs, sources }, r, c) => [signs[r][c], sources[r][c]];

/** @type {(step: Step) => boolean} */
export const isEmpty = ({ cells, lists, values }) => !(cells.length + lists.length + values.length);

/** @type {(from: Puzzle, to: Puzzle) => Step} the step from one version of a grid to another */
export function stepBetween(from, to) {
  /** @type {Step} */
  const step = { cells: [], lists: [], values: [] };
  for (const [r, row] of from.signs.entries()) {
    for (const c of row.keys()) {
      const [old, fresh] = [contentAt(from, r, c), contentAt(to, r, c)];
      if (!isSame(old, fresh)) step.cells.push([r, c, old, fresh]);
    }
  }
  const { signs: _signs, sources: _sources, ...rest } = { ...from, ...to };
  for (const key of /** @type {(keyof Puzzle)[]} */ (Object.keys(rest))) {
    /** @type {unknown[]} */
    const [old, fresh] = [from[key], to[key]];
    if (isSame(old, fresh)) continue;
    if (Array.isArray(old) && Array.isArray(fresh)) {
      const isNew = absentFrom(old);
      const added = [...fresh.entries()].filter(([, item]) => isNew(item));
      step.lists.push({ key, out: old.filter(absentFrom(fresh)), in: added });
    } else step.values.push({ key, from: old, to: fresh });
  }
  return step;
}

/** @type {(puzzle: Puzzle, step: Step) => Puzzle} It changes only what is as the step expects. */
export function afterStep(puzzle, { cells, lists, values }) {
  const signs = puzzle.signs.map((row) => [...row]);
  const sources = puzzle.sources.map((row) => [...row]);
  for (const [r, c, from, to] of cells) {
    if (isSame(contentAt(puzzle, r, c), from)) [signs[r][c], sources[r][c]] = to;
  }
  /** @type {Record<string, any>} */
  const changed = { ...puzzle, signs, sources };
  for (const change of lists) changed[change.key] = changedList(changed[change.key] ?? [], change);
  for (const { key, from, to } of values) {
    if (isSame(changed[key], from)) changed[key] = to;
  }
  return /** @type {Puzzle} */ (changed);
}

/** @type {(list: unknown[], change: Step["lists"][number]) => unknown[]} */
function changedList(list, change) {
  const isAbsent = absentFrom(list);
  const items = list.filter(absentFrom(change.out));
  // The first of two clues for a word counts, so an old one goes behind another tab's rewording.
  const isOvertaken = change.out.some(isAbsent);
  for (const [at, item] of change.in) {
    if (isAbsent(item)) items.splice(isOvertaken ? items.length : at, 0, item);
  }
  return items;
}

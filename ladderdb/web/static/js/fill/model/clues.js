/** Clues belong to words and places, not to numbers, so they outlast any change to the grid. */

import { EMPTY, entriesOf, isComplete } from "./entries.js";

/** @import {Entry} from "./entries.js" */
/** @import {Puzzle} from "./puzzle.js" */

/**
 * A `stock` clue came with a fill, and the constructor has not changed it.
 * @typedef {{place: string, answer: string, text: string, stock?: boolean}} Clue
 */

/** @type {(entry: Entry) => string} */
const placeOf = ({ cells, direction }) => [cells[0], direction, cells.length].join();

/** @type {(entry: Entry, text: string) => Clue} */
const clueFor = (entry, text) => ({ place: placeOf(entry), answer: entry.answer, text });

/** @type {(clue: Clue, entry: Entry) => boolean} whether the entry has all the clue's letters */
const fits = (clue, { answer }) =>
  clue.answer.length === answer.length &&
  clue.answer.split("").every((sign, at) => sign === EMPTY || sign === answer[at]);

/**
 * The clue that was written for this word here, or for this word anywhere, or for this place
 * before its word was finished.
 * @type {(clues: Clue[], entry: Entry) => Clue | undefined}
 */
function matching(clues, entry) {
  const place = placeOf(entry);
  const ofWord = clues.filter(({ answer }) => answer === entry.answer);
  return (
    ofWord.find((clue) => clue.place === place) ??
    ofWord.find(isComplete) ??
    clues.find((clue) => clue.place === place && fits(clue, entry))
  );
}

/** @type {(puzzle: Puzzle, entry: Entry) => string} */
export const clueOf = (puzzle, entry) => matching(puzzle.clues, entry)?.text ?? "";

/** @type {(puzzle: Puzzle, entry: Entry, text: string) => Puzzle} */
export function withClue(puzzle, entry, text) {
  const twins = entriesOf(puzzle).filter(
    ({ name, answer }) => answer === entry.answer && name !== entry.name,
  );
  const replaced = matching(puzzle.clues, entry);
  const isShared = twins.some((twin) => matching(puzzle.clues, twin) === replaced);
  const others = puzzle.clues.filter((clue) => clue !== replaced || isShared);
  return { ...puzzle, clues: [clueFor(entry, text), ...others] };
}

/**
 * A puzzle with a fill's clues, from their texts by their entries' names. They take the place of
 * an earlier fill's, but never of the constructor's own.
 * @type {(puzzle: Puzzle, texts?: Record<string, string>) => Puzzle}
 */
export function withStockClues(puzzle, texts) {
  if (!texts) return puzzle;
  const own = puzzle.clues.filter(({ stock }) => !stock);
  const arrived = entriesOf(puzzle)
    .filter((entry) => texts[entry.name] && !matching(own, entry)?.text)
    .map((entry) => ({ ...clueFor(entry, texts[entry.name]), stock: true }));
  return { ...puzzle, clues: [...arrived, ...own] };
}

/**
 * The clues of a file, from its texts by their entries' names. If it has a word twice and clues
 * only one, the other gets an empty clue, so that it does not borrow the first.
 * @type {(puzzle: Puzzle, texts: Record<string, string>) => Clue[]}
 */
export function cluesFrom(puzzle, texts) {
  const entries = entriesOf(puzzle);
  const clued = new Set(entries.filter(({ name }) => texts[name]).map(({ answer }) => answer));
  return entries
    .filter(({ answer }) => clued.has(answer))
    .map((entry) => clueFor(entry, texts[entry.name] ?? ""));
}

/** Clues belong to words and places, not to numbers, so they outlast any change to the grid. */

import { EMPTY, entriesOf, entryNamed, isComplete } from "./entries.js";
import { GONE, mentionsIn, renumbered } from "./mentions.js";

/** @import {Entry} from "./entries.js" */
/** @import {Puzzle} from "./puzzle.js" */

/** @typedef {{place: string, answer: string}} Mark what an entry is known by */
/**
 * A `stock` clue came with a fill, and the constructor has not changed it. `mentions` has the
 * entries that the text mentions, by the names that it gives them.
 * @typedef {Mark & {text: string, stock?: boolean, mentions?: Record<string, Mark>}} Clue
 */

/** @type {(entry: Entry) => string} */
const placeOf = ({ cells, direction }) => [cells[0], direction, cells.length].join();

/** @type {(entry: Entry) => Mark} */
const markOf = (entry) => ({ place: placeOf(entry), answer: entry.answer });

/** @type {(puzzle: Puzzle, entry: Entry, text: string) => Clue} */
const clueFor = (puzzle, entry, text) => withMentions(puzzle, { ...markOf(entry), text });

/** @type {(clue: Clue, entry: Entry) => boolean} whether the entry has all the clue's letters */
const fits = (clue, { answer }) =>
  clue.answer.length === answer.length &&
  clue.answer.split("").every((sign, at) => sign === EMPTY || sign === answer[at]);

/**
 * The clue that was written for this word here. Failing that, it is the newest for this word
 * anywhere, or for this place before its word was finished.
 * @type {(clues: Clue[], entry: Entry) => Clue | undefined}
 */
function matching(clues, entry) {
  const place = placeOf(entry);
  const here = clues.find((clue) => clue.place === place && fits(clue, entry));
  if (here?.answer === entry.answer) return here;
  return clues.find((clue) => clue === here || (clue.answer === entry.answer && isComplete(clue)));
}

/**
 * The entry that a mark stands for now: its word, wherever that is, or else its place.
 * @type {(puzzle: Puzzle, mark: Mark) => Entry | undefined}
 */
function entryMarked(puzzle, mark) {
  const entries = entriesOf(puzzle);
  const here = entries.find((entry) => placeOf(entry) === mark.place);
  if (here?.answer === mark.answer || !isComplete(mark)) return here;
  return entries.find(({ answer }) => answer === mark.answer) ?? here;
}

/** @type {(puzzle: Puzzle, clue: Clue) => Clue} with a mark for each entry that it mentions */
function withMentions(puzzle, clue) {
  const mentions = { ...clue.mentions };
  for (const names of mentionsIn(clue.text)) {
    const isMarked = names.some((name) => name in mentions);
    for (const name of names) {
      const mark = mentions[name];
      if (mark ? isComplete(mark) : isMarked) continue;
      const entry = mark ? entryMarked(puzzle, mark) : entryNamed(puzzle, name);
      if (entry && (!mark || isComplete(entry))) mentions[name] = markOf(entry);
    }
  }
  return { ...clue, mentions };
}

/**
 * The clues, tied to the words that they now stand beside and mention. It is done before cells
 * change, so that a clue which was written for an empty slot leaves with that slot's first word.
 * @type {(puzzle: Puzzle) => Clue[]}
 */
export function settledClues(puzzle) {
  const entries = entriesOf(puzzle);
  const owners = new Map(entries.map((entry) => [matching(puzzle.clues, entry), entry]));
  // An unmarked clue of a file has the file's numbers, which only the server knows once they change.
  const places = new Set(entries.map(placeOf));
  const isAsWritten = !puzzle.original || puzzle.clues.every(({ place }) => places.has(place));
  return puzzle.clues.map((clue) => {
    const entry = owners.get(clue);
    const tied = entry && isComplete(entry) ? { ...clue, answer: entry.answer } : clue;
    return clue.mentions || isAsWritten ? withMentions(puzzle, tied) : tied;
  });
}

/** @type {(puzzle: Puzzle, entry: Entry) => string} with the numbers that entries have now */
export function clueOf(puzzle, entry) {
  const { text = "", mentions = {} } = matching(puzzle.clues, entry) ?? {};
  const numbers = Object.entries(mentions).map(([name, mark]) => [
    name,
    String(entryMarked(puzzle, mark)?.number ?? GONE),
  ]);
  return numbers.length ? renumbered(text, Object.fromEntries(numbers)) : text;
}

/** @type {(puzzle: Puzzle, entry: Entry) => boolean} whether `clueOf` renumbers its clue */
export const isRenumbered = (puzzle, entry) =>
  Object.keys(matching(puzzle.clues, entry)?.mentions ?? {}).length > 0;

/** @type {(puzzle: Puzzle, entry: Entry) => string} what is amiss with those its clue mentions */
export function warningFor(puzzle, entry) {
  const { text = "", mentions = {} } = matching(puzzle.clues, entry) ?? {};
  const warnings = mentionsIn(text).map((names) => {
    const marks = names.flatMap((name) => mentions[name] ?? []);
    if (marks.length) return warningAbout(puzzle, marks);
    if (names[0].startsWith(GONE)) return "This clue mentions an entry that is gone.";
    const exists = names.some((name) => entryNamed(puzzle, name));
    return exists ? "" : `The grid has no ${names.join(" or ")}.`;
  });
  return [...new Set(warnings)].filter(Boolean).join(" ");
}

/** @type {(puzzle: Puzzle, marks: Mark[]) => string} */
function warningAbout(puzzle, marks) {
  const mark = marks.find((one) => entryMarked(puzzle, one)) ?? marks[0];
  const now = entryMarked(puzzle, mark);
  if (!isComplete(mark)) return now ? "" : "This clue mentions an entry that is gone.";
  const word = mark.answer.toUpperCase();
  if (!now) return `This clue mentions ${word}, which is gone.`;
  return now.answer === mark.answer ? "" : `${now.name} is no longer ${word}.`;
}

/** @type {(puzzle: Puzzle, entry: Entry, text: string) => Puzzle} */
export function withClue(puzzle, entry, text) {
  const twins = entriesOf(puzzle).filter(
    ({ name, answer }) => answer === entry.answer && name !== entry.name,
  );
  const replaced = matching(puzzle.clues, entry);
  const isShared = twins.some((twin) => matching(puzzle.clues, twin) === replaced);
  const others = puzzle.clues.filter((clue) => clue !== replaced || isShared);
  const written = text || isComplete(entry) ? [clueFor(puzzle, entry, text)] : [];
  return { ...puzzle, clues: [...written, ...others] };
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
    .map((entry) => ({ ...clueFor(puzzle, entry, texts[entry.name]), stock: true }));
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
    .filter((entry) => texts[entry.name] || (isComplete(entry) && clued.has(entry.answer)))
    .map((entry) => clueFor(puzzle, entry, texts[entry.name] ?? ""));
}

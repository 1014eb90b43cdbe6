/**
 * What the teacher has typed, and what else the Print page keeps outside its address.
 *
 * A browser tab starts from what was last saved in any tab. From then on it has a copy of its
 * own, so that two tabs can hold two classes' lists.
 */

import { recall, remember } from "../../../puzzles/players/storage.js";

/** @import {Question} from "../url.js" */
/** @import {Puzzle} from "./puzzles.js" */
/** @typedef {{id: string, setFrom: string, puzzles: Record<number, Puzzle>}} Replacements */

const REPLACEMENTS_KEPT = 30;

/**
 * @template T
 * @param {string} name
 * @param {T} empty
 */
function kept(name, empty, { outlivesTab = true } = {}) {
  const key = `print.${name}`;
  /** @type {T | undefined} */
  let value;
  return {
    get() {
      if (value === undefined) {
        value = recall(key, recall(key, empty), "sessionStorage");
        remember(key, value, "sessionStorage");
      }
      return value;
    },
    /** @param {T} changed */
    set(changed) {
      value = changed;
      remember(key, value, "sessionStorage");
      if (outlivesTab) remember(key, value);
    },
  };
}

/** The fields that keep their values from one kind of puzzle to the next. */
export const SHARED_FIELDS = [
  "words",
  "clues",
  "title",
  "age",
  "kids",
  "topic",
  "audience",
  "spelling",
];

export const typed = kept("typed", /** @type {Question} */ ({}));

/** The clues that were changed in the preview, by their words as they are written. */
export const edits = kept("edits", /** @type {Record<string, string>} */ ({}));

/** Each kind's last question, to which its tab returns. */
export const lastAsked = kept("asked", /** @type {Record<string, Question>} */ ({}), {
  outlivesTab: false,
});

const replacements = kept("replacements", /** @type {Replacements[]} */ ([]));

/** @type {(word: string, clue: string) => void} An empty clue brings back the word's usual one. */
export const editClue = (word, clue) => {
  const others = Object.entries(edits.get()).filter(([other]) => other !== word);
  edits.set(Object.fromEntries(clue ? [...others, [word, clue]] : others));
};

/** @type {(word: string) => string} */
export const editedClue = (word) => new Map(Object.entries(edits.get())).get(word) ?? "";

/**
 * Keep each changed clue under its word as the sheet now writes it, so that Undo finds it.
 * @param {Record<string, string>} names for each word, the name that its clue was kept under
 */
export function refileEdits(names) {
  for (const [word, name] of Object.entries(names)) {
    if (word === name || !editedClue(name)) continue;
    editClue(word, editedClue(word) || editedClue(name));
    editClue(name, "");
  }
}

/**
 * The puzzles that stand in for some of a sheet's, by their places.
 * @param {string | undefined} id from `keepReplacements`
 * @param {string} setFrom what the sheet was set from; they do not belong on any other
 */
export const replacementsOf = (id, setFrom) =>
  replacements.get().find((one) => one.id === id && one.setFrom === setFrom)?.puzzles ?? {};

/**
 * Keep a sheet's replaced puzzles, and give the name by which its address refers to them.
 * @type {(puzzles: Record<number, Puzzle>, setFrom: string) => string}
 */
export const keepReplacements = (puzzles, setFrom) => {
  const id = Date.now().toString(36);
  replacements.set([...replacements.get(), { id, setFrom, puzzles }].slice(-REPLACEMENTS_KEPT));
  return id;
};

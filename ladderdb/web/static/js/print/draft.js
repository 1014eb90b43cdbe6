/**
 * What the teacher has typed: a list, with its title, its settings and its changed clues.
 *
 * A browser tab starts from the latest draft on the shelf. Its first change makes a draft of its
 * own, so that two tabs can hold two classes' lists, and both outlast their tabs.
 */

import { Shelf } from "../../../puzzles/players/shelf.js";
import { recall, remember } from "../../../puzzles/players/storage.js";

/** @import {Label} from "../../../puzzles/players/shelf.js" */
/** @import {Question} from "../url.js" */
/** @import {List} from "./puzzles.js" */
/**
 * @typedef {object} Draft
 * @property {Question} typed the shared fields
 * @property {Record<string, string>} edits the clues that were changed in the preview, by their
 *   words as they are written
 * @property {List & {title: string}} [read] the list as it was last read, and the title then
 */

const DRAFTS_KEPT = 50;
const IN_HAND = "print.draft";

/** @type {Draft} */
const EMPTY = {
  typed: {},
  edits: {},
  read: { words: [], heading: null, definitions: {}, title: "" },
};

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

/** @type {Shelf<Draft>} */
export const drafts = new Shelf("print.drafts", { most: DRAFTS_KEPT });

/** @type {{draft: Draft, saved?: Label} | undefined} `saved` is there if this tab made the draft */
let inHand;

/** @type {(draft: Draft, saved?: Label) => Draft} */
function hold({ typed, edits, read }, saved) {
  inHand = { draft: { typed, edits, read }, saved };
  remember(IN_HAND, inHand, "sessionStorage");
  return inHand.draft;
}

/** The draft that this tab is working on. */
export function draft() {
  inHand ??= recall(IN_HAND, undefined, "sessionStorage");
  return inHand?.draft ?? openDraft(drafts.all()[0] ?? EMPTY);
}

/** @type {(other: Draft) => Draft} Work on a copy of a draft. The last one stays on the shelf. */
export const openDraft = (other) => hold(other);

/** @param {Partial<Draft>} changes */
function change(changes) {
  const changed = { ...draft(), ...changes };
  if (JSON.stringify(changed) === JSON.stringify(draft())) return;
  const { id, revision, time } = drafts.save(changed, inHand?.saved);
  hold(changed, { id, revision, time });
  // Copies that differ only in their settings would crowd other lists off the shelf. The first
  // stays, since this tab may go on to type another list over its own.
  const copies = drafts.all().filter((one) => one.id !== id && workIn(one) === workIn(changed));
  for (const copy of copies.slice(0, -1)) drafts.delete(copy.id);
}

/** @type {(one: Draft) => string} */
const workIn = ({ typed, edits }) =>
  JSON.stringify([typed.words || "", typed.title || "", typed.clues || "", edits]);

/** The drafts that hold other work than this tab's, the latest first. */
export function otherDrafts() {
  const seen = new Set([workIn(EMPTY), workIn(draft())]);
  return drafts.all().filter((one) => {
    const isNew = !seen.has(workIn(one));
    seen.add(workIn(one));
    return isNew;
  });
}

/** @type {(fields: Question) => void} */
export const keepTyped = (fields) => change({ typed: { ...draft().typed, ...fields } });

/** @type {(word: string, clue: string) => void} An empty clue brings back the word's usual one. */
export const editClue = (word, clue) => {
  const others = Object.entries(draft().edits).filter(([other]) => other !== word);
  change({ edits: Object.fromEntries(clue ? [...others, [word, clue]] : others) });
};

/** @type {(word: string) => string} */
export const editedClue = (word) => new Map(Object.entries(draft().edits)).get(word) ?? "";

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
 * Let the teacher's latest word count. A new definition takes the place of a changed clue, and a
 * new list's heading takes the place of the title that was typed for the last list.
 * @param {List} list
 */
export function followList(list) {
  const { typed, read } = draft();
  const title = typed.title ?? "";
  if (read) {
    for (const [word, definition] of Object.entries(list.definitions)) {
      if (definition !== read.definitions[word]) editClue(word, "");
    }
    if (title && title === read.title && isAnotherList(list, read)) keepTyped({ title: "" });
  }
  // A line that is cut and pasted back brings no new definition.
  const definitions = { ...read?.definitions, ...list.definitions };
  change({ read: { ...list, definitions, title: draft().typed.title ?? "" } });
}

/** @type {(list: List, last: List) => boolean} whether it has another heading and other contents */
function isAnotherList(list, last) {
  if (!last.words.length || !list.heading || list.heading === last.heading) return false;
  const contents = [list, last].map(({ words, definitions }) =>
    JSON.stringify(words.map((word) => [word, definitions[word]])),
  );
  return contents[0] !== contents[1];
}

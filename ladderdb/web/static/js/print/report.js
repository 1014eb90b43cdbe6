/** What stands beside the preview: which words are practised, left out, or in need of a clue. */

import { button, counted, h } from "../dom.js";
import { question } from "../url.js";
import { linked } from "../wording.js";
import { editedClue } from "./draft.js";
import { nameOf, timesPractised } from "./puzzles.js";

/** @import {Child} from "../dom.js" */
/** @import {Part} from "../wording.js" */
/** @import {Answer, Puzzle} from "./puzzles.js" */
/** @import {Contents} from "./sheet.js" */

/** @type {(text: Child) => HTMLElement} */
const notice = (text) => h("p", { class: "notice" }, text);

/** @type {(kind: string) => string} */
const shortfallName = (kind) => (kind === "week" ? "Not practised twice" : "Left out");

/**
 * The one line on the list that must be seen before printing; nothing if there is no list.
 * @param {{kind: string, puzzles: Puzzle[], neglected: string[]}} sheet
 * @param {() => void} showReport
 */
export function verdict({ kind, puzzles, neglected }, showReport) {
  const all = timesPractised(puzzles).size;
  if (neglected.length) {
    const text = `${shortfallName(kind)}: ${neglected.length} of ${counted(all, "word")}.`;
    return h("p", { class: "notice" }, text, button("See which", showReport));
  }
  const how = kind === "week" && puzzles.length > 1 ? "practised at least twice" : "used";
  return all > 0 && h("p", { class: "notice good" }, `Every word is ${how} (${all} in all).`);
}

/**
 * Some words, grouped by the kind of puzzle that lacks them and by the reason.
 * @param {Puzzle[]} puzzles
 * @param {string[]} words
 * @param {boolean} namesKinds
 */
function reasonList(puzzles, words, namesKinds) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const word of words) {
    const lacking = puzzles.flatMap(({ kind, left_out }) =>
      left_out.filter((left) => left.word === word).map(({ reason }) => ({ kind, reason })),
    );
    const isSameForAll = lacking.every(({ reason }) => reason === lacking[0].reason);
    const reasons = lacking.map(({ kind, reason }) =>
      namesKinds && !isSameForAll ? `${nameOf(kind)}: ${reason}` : reason,
    );
    const key = JSON.stringify([...new Set(reasons)]);
    groups.set(key, [...(groups.get(key) ?? []), word]);
  }
  const items = [...groups].map(([key, group]) => [
    h("dt", { dir: "auto" }, group.join(", ")),
    ...JSON.parse(key).map((/** @type {string} */ reason) => h("dd", {}, reason)),
  ]);
  return items.length > 0 && h("dl", { class: "left-out" }, items.flat());
}

/**
 * For each page of a week, the words that it lacks although the week practises them enough.
 * @type {(puzzles: Puzzle[], neglected: string[]) => Child}
 */
const pageByPage = (puzzles, neglected) => {
  const pages = puzzles.map((puzzle) => {
    const lacking = puzzle.left_out.map(({ word }) => word);
    const words = lacking.filter((word) => !neglected.includes(word));
    return titled(nameOf(puzzle.kind), reasonList([puzzle], words, false));
  });
  return (
    pages.some(Boolean) && h("details", {}, h("summary", {}, "What each page leaves out"), pages)
  );
};

/** @type {(title: string, content: Child) => Child} */
const titled = (title, content) => content && h("div", {}, h("h3", {}, title), content);

/** @type {(answers: Answer[], editable: string[], edit: (word: string) => void) => Child} */
const unclued = (answers, editable, edit) => {
  const bare = answers.filter(({ clue }) => !clue);
  if (!bare.length) return null;
  // A crisscross in which no word has a clue prints no list of clues to type in.
  if (!bare.every(({ display }) => editable.includes(display))) {
    const words = bare.map(({ display }) => display).join(", ");
    return notice(`These have no clue: ${words}. Give some in “Clues of your own”.`);
  }
  const buttons = bare.map(({ display }) =>
    button(display, () => edit(display), { "aria-label": `Write a clue for ${display}` }),
  );
  const text =
    bare.length === 1
      ? "This has no clue, so some of its letters are shown. Choose it to write its clue."
      : "These have no clue, so a word bank or some letters stand in. Choose one to write its clue.";
  return h(
    "div",
    { class: "notice" },
    h("p", {}, text),
    h("div", { class: "row unclued" }, buttons),
  );
};

/** @type {(answers: Answer[], undo: (word: string) => void) => Child} */
const changed = (answers, undo) => {
  const items = answers
    .filter(({ display }) => editedClue(display))
    .map(({ display, clue }) =>
      h(
        "li",
        {},
        h("span", {}, h("b", {}, display), `: ${clue}`),
        button("Undo", () => undo(display), { "aria-label": `Undo your clue for ${display}` }),
      ),
    );
  return titled("Clues that you changed", items.length > 0 && h("ul", { class: "changed" }, items));
};

/**
 * Whether a note guesses at a slip in the list. That comes first, since mending it sets new puzzles.
 * @type {(note: Part[]) => boolean}
 */
const offersMending = (note) => note.some((part) => part.instead_of);

/**
 * The contents of the report, with what the teacher must act on first. There may be none.
 * @param {Contents & {answers: Answer[], editable: string[], neglected: string[]}} sheet
 * @param {{edit: (word: string) => void, undo: (word: string) => void}} actions
 */
export function report(sheet, { edit, undo }) {
  const { kind, puzzles, notes, wanted, answers, editable, neglected } = sheet;
  const asked = { ...question(), words: wanted.words ?? "" };
  const isWeek = kind === "week";
  const shown = (/** @type {Part[]} */ note) => notice(linked(note, { asked }));
  const parts = [
    ...notes.filter(offersMending).map(shown),
    unclued(answers, editable, edit),
    titled(shortfallName(kind), reasonList(puzzles, neglected, isWeek)),
    ...notes.filter((note) => !offersMending(note)).map(shown),
    isWeek && pageByPage(puzzles, neglected),
    changed(answers, undo),
  ].filter(Boolean);
  return parts.length ? [h("h2", {}, "The words"), ...parts] : [];
}

/** Asking the server for a sheet's puzzles, and for their page. */

import { SHEETS } from "../../../puzzles/players/catalogue.js";
import { call } from "../api.js";
import { parametersOf } from "../commands.js";
import { partsOf } from "../wording.js";
import { listedWords } from "./kept_replacements.js";

/** @import {Reply} from "../api.js" */
/** @import {Question} from "../url.js" */
/** @import {Part} from "../wording.js" */
/**
 * A puzzle's document, as docs/worksheets.md describes it.
 * @typedef {{kind: string, used: string[], left_out: LeftOut[], [key: string]: any}} Puzzle
 */
/** @typedef {{word: string, reason: string}} LeftOut */
/** @typedef {{word: string, display: string, clue: string}} Answer */
/** @typedef {{words: string[], heading: string | null, definitions: Record<string, string>}} List */

/** The kinds of sheet, in the order of their tabs. */
export const KINDS = ["week", ...Object.keys(SHEETS)];

/** @type {(kind: string) => string} */
export const nameOf = (kind) => SHEETS[kind].title;

/** @type {(kind: string) => string} */
export const routeOf = (kind) => `worksheet/${kind}`;

/** @type {(kind: string) => string[]} */
export const optionsOf = (kind) => parametersOf(routeOf(kind)).map(({ name }) => name);

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/** @type {(kind: string, wanted: Question, signal: AbortSignal) => Promise<Reply>} */
export const callSetter = (kind, wanted, signal) => {
  const taken = Object.entries(wanted).filter(([name]) => optionsOf(kind).includes(name));
  return call(routeOf(kind), { ...Object.fromEntries(taken), sheet: true }, signal);
};

/**
 * A sheet's puzzles, with only those notes that stay true when a clue or a puzzle is changed.
 * @param {string} kind
 * @param {Question} wanted
 * @param {AbortSignal} signal
 * @returns {Promise<{puzzles: Puzzle[], notes: Part[][], list?: List, refusal?: Reply}>}
 */
export async function setPuzzles(kind, wanted, signal) {
  const reply = await callSetter(kind, wanted, signal);
  const { result, notes } = reply;
  if (!result.html) return { puzzles: [], notes: [], refusal: reply };
  const documents = JSON.stringify(result.documents);
  const { words, clues } = wanted;
  const week = kind === "week";
  const passing = await call("worksheet/page", { documents, words, clues, week }, signal);
  return {
    puzzles: result.documents,
    list: words?.trim() && { ...passing.result.list, words: listedWords(result.documents) },
    notes: notes
      .filter((note) => !passing.notes.includes(note))
      .map((note) => partsOf(note, reply)),
  };
}

/**
 * The page to print, with the teacher's title and clues.
 * @param {{kind: string, puzzles: Puzzle[], wanted: Question}} sheet
 * @param {Record<string, string>} edits
 * @returns {Promise<{
 *   html: string, answers: Answer[], edited: Record<string, string>, neglected: string[]
 * }>}
 */
export async function pageOf({ kind, puzzles, wanted: { words, title, clues } }, edits) {
  const changes = { words, title, clues, week: kind === "week", edits: JSON.stringify(edits) };
  return (await call("worksheet/page", { documents: JSON.stringify(puzzles), ...changes })).result;
}

/**
 * For each puzzle, a text that it shares only with those that a child would call the same.
 * @type {(puzzles: Puzzle[], signal: AbortSignal) => Promise<string[]>}
 */
export const essencesOf = async (puzzles, signal) =>
  (await call("worksheet/page", { documents: JSON.stringify(puzzles) }, signal)).result.essences;

/**
 * How many of the puzzles use each word of the list.
 * @param {Puzzle[]} puzzles
 */
export function timesPractised(puzzles) {
  /** @type {Map<string, number>} */
  const times = new Map();
  for (const { used, left_out } of puzzles) {
    for (const word of used) times.set(word, (times.get(word) ?? 0) + 1);
    for (const { word } of left_out) times.set(word, times.get(word) ?? 0);
  }
  return times;
}

/** The puzzles that stand in for some of a sheet's. Each step is kept, so that Back undoes it. */

import { Shelf } from "../../../puzzles/players/shelf.js";

/** @import {Question} from "../url.js" */
/** @import {Puzzle} from "./puzzles.js" */
/** @typedef {Record<number, Puzzle>} ByPlace */

const STEPS_KEPT = 100;

/** @type {Shelf<{origins: string[], puzzles: ByPlace}>} with the sheets that they belong on */
export const replacements = new Shelf("print.replaced", { most: STEPS_KEPT });

/** @type {(puzzles: Puzzle[]) => string[]} the words of the list from which some puzzles were set */
export const listedWords = (puzzles) => {
  const words = puzzles.flatMap(({ used, left_out }) => [
    ...used,
    ...left_out.map(({ word }) => word),
  ]);
  return [...new Set(words)].sort();
};

/**
 * What a sheet was set from, as a text. The title and the clues are no part of it, and of the list
 * only its words are.
 * @param {{kind: string, db?: string, wanted: Question, puzzles: Puzzle[]}} sheet
 */
export function originOf({ kind, db, wanted, puzzles }) {
  const { title: _title, clues: _clues, words, ...options } = wanted;
  const given = Object.entries(options).filter(([, value]) => value);
  return JSON.stringify([kind, db || "", given.sort(), words?.trim() ? listedWords(puzzles) : []]);
}

/**
 * @param {string | undefined} id from `keepReplacements`
 * @param {string} setFrom from `originOf`; they do not belong on any other sheet
 * @returns {ByPlace}
 */
export function replacementsOf(id, setFrom) {
  const kept = replacements.get(id);
  return kept?.origins?.includes(setFrom) ? kept.puzzles : {};
}

/**
 * Keep a sheet's replaced puzzles, and give the name by which its address refers to them.
 * @type {(puzzles: ByPlace, setFrom: string) => string}
 */
export const keepReplacements = (puzzles, setFrom) =>
  replacements.save({ origins: [setFrom], puzzles }).id;

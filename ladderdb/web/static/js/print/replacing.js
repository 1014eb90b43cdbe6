/** Replacing one puzzle of a sheet, and keeping the rest. */

import { callSetter, essencesOf, freshSeed, timesPractised } from "./puzzles.js";

/** @import {Question} from "../url.js" */
/** @import {Puzzle} from "./puzzles.js" */

const SPARE_PUZZLES = 2;

/**
 * A puzzle to stand in for one of a sheet's, and unlike all of them; or nothing.
 * @param {Puzzle[]} puzzles
 * @param {number} place
 * @param {Question} wanted
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle | undefined>}
 */
export async function anotherPuzzle(puzzles, place, wanted, signal) {
  const { kind, used } = puzzles[place];
  const onSheet = new Set(await essencesOf(puzzles, signal));
  const words = listInOrderOfNeed(puzzles, place);
  const asked = words ? { ...wanted, words, topic: "" } : wanted;
  /** @type {(other: Puzzle) => number} */
  const wordsLost = (other) => used.filter((word) => !other.used.includes(word)).length;
  /** @type {Puzzle[]} */
  const others = [];
  // One is quick, and usually does. A setter's puzzles all differ, so asking for more than the
  // sheet has finds a new one even where there are few.
  for (const count of [1, puzzles.filter((one) => one.kind === kind).length + SPARE_PUZZLES]) {
    const fresh = { ...asked, count: String(count), seed: freshSeed() };
    /** @type {Puzzle[]} */
    const offered = (await callSetter(kind, fresh, signal)).result.documents;
    const essences = await essencesOf(offered, signal);
    others.push(...offered.filter((_, at) => !onSheet.has(essences[at])));
    if (others.some((other) => !wordsLost(other))) break;
  }
  return others.sort((one, other) => wordsLost(one) - wordsLost(other))[0];
}

/**
 * A sheet's puzzles, with some replaced. Where several of one kind share the list, a reason
 * such as "no room in 6 ladders" is about them all, so those of the first setting are kept.
 * @param {Puzzle[]} originals
 * @param {Record<number, Puzzle>} replacements
 * @returns {Puzzle[]}
 */
export function withReplacements(originals, replacements) {
  const puzzles = originals.map((puzzle, place) => replacements[place] ?? puzzle);
  const kinds = new Set(originals.map(({ kind }) => kind));
  if (originals.length === 1 || kinds.size > 1) return puzzles;
  const reasons = new Map(originals[0].left_out.map(({ word, reason }) => [word, reason]));
  for (const word of originals.flatMap(({ used }) => used)) {
    reasons.set(word, "its puzzle was replaced");
  }
  return puzzles.map((puzzle) => ({
    ...puzzle,
    left_out: puzzle.left_out.map(({ word, reason }) => ({
      word,
      reason: reasons.get(word) ?? reason,
    })),
  }));
}

/**
 * The list with one puzzle's words first, and then the least practised. It is numbered, so that
 * no word is taken for a heading.
 * @type {(puzzles: Puzzle[], place: number) => string}
 */
const listInOrderOfNeed = (puzzles, place) => {
  const { used, left_out } = puzzles[place];
  const times = timesPractised(puzzles);
  /** @type {(words: string[]) => string[]} */
  const neediestFirst = (words) =>
    [...words].sort((one, other) => Number(times.get(one)) - Number(times.get(other)));
  const words = [...neediestFirst(used), ...neediestFirst(left_out.map(({ word }) => word))];
  return words.map((word, at) => `${at + 1}. ${word}`).join("\n");
};

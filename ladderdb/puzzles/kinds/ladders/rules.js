/** The ladder's rules. They mirror ladders/playing/ and commands/text/ladder_game.py. */

import { counted } from "../../players/dom.js";

/** @import {WordList} from "./word_list.js" */

/**
 * @typedef {object} Puzzle as playing.py describes it
 * @property {string} start
 * @property {string} end
 * @property {number} par
 * @property {string | null} relation
 * @property {string[][]} ladders
 * @property {number} count
 * @property {{word: string, clue: string}[]} words
 * @property {number} everyday
 * @property {string} alphabet
 * @property {import("../../players/spelling.js").Spelling} spelling
 */
/** @typedef {{kind: "length" | "unknown" | "not_a_step", message: string}} Fault */

/** @type {(ladder: string[]) => string} */
export const lastOf = (ladder) => ladder[ladder.length - 1];

/** @type {(word: string, end: string) => boolean[]} whether each letter is already the end's */
export const inPlace = (word, end) => [...word].map((letter, at) => letter === [...end][at]);

/** @type {(list: WordList, previous: string, word: string) => Fault | null} */
export const faultOf = (list, previous, word) => {
  const [size, wanted] = [[...word].length, [...previous].length];
  if (size !== wanted) {
    const message = `'${word}' has ${counted(size, "letter")}, but '${previous}' has ${wanted}.`;
    return { kind: "length", message };
  }
  if (!list.playable.has(word)) return { kind: "unknown", message: whyUnknown(list, word) };
  if (list.neighbours(previous).includes(word)) return null;
  const message = `'${previous}' to '${word}' is not a step: change exactly one letter.`;
  return { kind: "not_a_step", message };
};

/** @type {(list: WordList, word: string) => string} */
function whyUnknown(list, word) {
  if (list.leftOut.has(word)) {
    const kind = list.leftOut.get(word) === "phrase" ? "a phrase" : "a name or an abbreviation";
    return `'${word}' is ${kind}, and this list's ladders use plain words.`;
  }
  const sentences = [`'${word}' is not in the list.`];
  if (!/^[\p{L}\p{M}·\p{Cf}]+$/u.test(word)) sentences.push("Words are made of letters only.");
  const near = list.nearSpellings(word);
  if (near.length) sentences.push(`Near spellings: ${near.join(", ")}.`);
  return sentences.join(" ");
}

/**
 * The ladder from the start through some saved words, as far as they are legal.
 * @type {(puzzle: Puzzle, list: WordList, words: string[]) => string[]}
 */
export const climbed = (puzzle, list, words) => {
  const ladder = [puzzle.start];
  for (const word of words) {
    if (lastOf(ladder) === puzzle.end || faultOf(list, lastOf(ladder), word)) break;
    ladder.push(word);
  }
  return ladder;
};

/** @type {(ladder: string[]) => string[]} the words that led here, without those of any loop */
function behind(ladder) {
  /** @type {string[]} */
  const words = [];
  for (const word of ladder) {
    if (words.includes(word)) words.length = words.indexOf(word);
    words.push(word);
  }
  return words;
}

/**
 * The friendliest shortest way from a ladder's last word to the end that does not go back.
 * @param {Puzzle} puzzle
 * @param {WordList} list
 * @param {string[]} ladder
 * @param {(word: string) => boolean} mayUse
 * @returns {string[] | null}
 */
function wayOn({ end }, list, ladder, mayUse) {
  const origin = lastOf(ladder);
  const closed = new Set(behind(ladder).slice(0, -1));
  // Each word of a layer has its best way to the end, and that way's total score.
  let layer = new Map([[end, { way: [end], total: 0 }]]);
  while (layer.size && !layer.has(origin)) {
    for (const word of layer.keys()) closed.add(word);
    const further = new Map();
    // In alphabetical order, so that the first of equal ways is kept.
    for (const [word, { way, total }] of [...layer].sort(([a], [b]) => (a < b ? -1 : 1))) {
      for (const before of list.neighbours(word)) {
        if (closed.has(before) || !(before === origin || mayUse(before))) continue;
        const longer = { way: [before, ...way], total: total + (list.scores.get(before) ?? 0) };
        if (!further.has(before) || longer.total > further.get(before).total) {
          further.set(before, longer);
        }
      }
    }
    layer = further;
  }
  return layer.get(origin)?.way ?? null;
}

/** @type {(puzzle: Puzzle, list: WordList, ladder: string[]) => string | null} a warning */
export const deadEnd = (puzzle, list, ladder) => {
  if (wayOn(puzzle, list, ladder, () => true)) return null;
  return `Dead end: ${lastOf(ladder)} cannot reach ${puzzle.end} without going back. Try undo.`;
};

/**
 * The next word of a suitable way on, in everyday words if there is one, though it may be longer.
 * @type {(puzzle: Puzzle, list: WordList, ladder: string[]) => {word: string | null, message: string}}
 */
export const hint = (puzzle, list, ladder) => {
  const shortest = wayOn(puzzle, list, ladder, () => true);
  if (!shortest) return { word: null, message: "This is a dead end. Try undo." };
  const way =
    wayOn(puzzle, list, ladder, (word) => (list.scores.get(word) ?? -1) >= puzzle.everyday) ??
    wayOn(puzzle, list, ladder, (word) => list.scores.has(word));
  if (!way) {
    return { word: null, message: "There is no way on from here that a hint can give. Try undo." };
  }
  const distance = `The end is ${counted(way.length - 1, "step")} from ${way[0]}`;
  const longer = way.length > shortest.length ? " that way" : "";
  return { word: way[1], message: `Try ${way[1]}. ${distance}${longer}.` };
};

/**
 * An ended game against its par. `share` has a row of squares a step, and spoils nothing.
 * @type {(puzzle: Puzzle, ladder: string[], hints: number) => import("../../players/saved_game.js").Result}
 */
export const result = ({ start, end, par }, ladder, hints) => {
  const [steps, won] = [ladder.length - 1, lastOf(ladder) === end];
  const againstPar = steps > par ? `${steps - par} over par (${par})` : "on par";
  const helped = hints ? `, with ${counted(hints, "hint")}` : "";
  const summary = won
    ? `Solved in ${counted(steps, "step")}: ${againstPar}${helped}.`
    : `Gave up after ${counted(steps, "step")}.`;
  const rows = ladder.slice(1).map((word) =>
    inPlace(word, end)
      .map((isRight) => (isRight ? "🟩" : "⬜"))
      .join(""),
  );
  return { won, summary, share: [`${start} → ${end}`, summary, ...rows].join("\n") };
};

/** The word builder's rules. They mirror `Database.builder`, and touch no page. */

import { capitals } from "../../players/capitals.js";
import { asTiles, spelled } from "../../players/spelling.js";

/**
 * @typedef {object} Puzzle
 * @property {string} letters the centre, and then the ring
 * @property {string} centre
 * @property {string[]} words the key: the words that suit the audience
 * @property {Record<string, string>} displays
 * @property {number} shortest
 * @property {number} good
 * @property {number} excellent
 * @property {import("../../players/spelling.js").Spelling} spelling
 * @property {{clue: string} | null} hint
 */
/** @typedef {{puzzle: Puzzle, words: string[]}} Game */
/** @typedef {{words: string[], finished: boolean}} Moves */
/** @typedef {"short" | "stranger" | "overused" | "centre" | "unlisted" | "repeat"} Fault */
/** @typedef {{word: string, fault?: undefined} | {fault: Fault, message: string}} Verdict */

/** @type {Moves} */
export const NO_MOVES = { words: [], finished: false };

/** @type {(puzzle: Puzzle, word: string) => string[]} */
const tilesOf = ({ spelling }, word) => [...asTiles(word, spelling)];

/**
 * The tiles that some typing means. A phone's keyboard may have put spaces in it.
 * @type {(puzzle: Puzzle, typed: string) => string[]}
 */
export const tilesTyped = (puzzle, typed) =>
  tilesOf(puzzle, spelled(typed.replace(/\s/g, ""), puzzle.spelling));

/** @type {(puzzle: Puzzle, letters: string) => string} */
export const shown = ({ spelling }, letters) => capitals(letters, spelling);

/** @type {(letters: string[], letter: string) => number} */
const timesIn = (letters, letter) => letters.filter((other) => other === letter).length;

/**
 * Why the wheel cannot make some tiles into a word that counts, if it cannot.
 * @type {(puzzle: Puzzle, tiles: string[]) => Verdict | null}
 */
function misfit(puzzle, tiles) {
  const wheel = [...puzzle.letters];
  const stranger = tiles.find((tile) => !wheel.includes(tile));
  if (stranger)
    return { fault: "stranger", message: `The wheel has no ${shown(puzzle, stranger)}.` };
  const overused = tiles.find((tile) => timesIn(tiles, tile) > timesIn(wheel, tile));
  if (overused) {
    const held = timesIn(wheel, overused);
    const times = ["once", "twice"][held - 1] ?? `${held} times`;
    return { fault: "overused", message: `You can use ${shown(puzzle, overused)} only ${times}.` };
  }
  if (tiles.length < puzzle.shortest) {
    return { fault: "short", message: `Words need at least ${puzzle.shortest} letters.` };
  }
  if (!tiles.includes(puzzle.centre)) {
    const message = `Words need the centre letter, ${shown(puzzle, puzzle.centre)}.`;
    return { fault: "centre", message };
  }
  return null;
}

/**
 * The new word that some typing makes, as the list spells it, or why it makes none.
 * @type {(game: Game, found: string[], typed: string) => Verdict}
 */
export function judge({ puzzle, words }, found, typed) {
  const tiles = tilesTyped(puzzle, typed);
  const refusal = misfit(puzzle, tiles);
  if (refusal) return refusal;
  const letters = tiles.join("");
  const matches = words.filter((listed) => tilesOf(puzzle, listed).join("") === letters);
  const word = matches.find((match) => !found.includes(match));
  if (word) return { word };
  if (matches.length) {
    return { fault: "repeat", message: `You have already found ${shown(puzzle, letters)}.` };
  }
  return { fault: "unlisted", message: `${shown(puzzle, letters)} is not in the word list.` };
}

/** @type {(puzzle: Puzzle, word: string) => boolean} */
export const usesEveryLetter = (puzzle, word) =>
  tilesOf(puzzle, word).length === [...puzzle.letters].length;

/** @type {(puzzle: Puzzle, count: number) => "Excellent" | "Good" | null} */
export function rankOf(puzzle, count) {
  if (count >= puzzle.excellent) return "Excellent";
  return count >= puzzle.good ? "Good" : null;
}

/**
 * The key's words that were not found.
 * @type {(puzzle: Puzzle, found: string[]) => string[]}
 */
export const missedWords = (puzzle, found) => puzzle.words.filter((word) => !found.includes(word));

const SQUARES = 10;

/**
 * How a game went. It names no word and no letter.
 * @type {(puzzle: Puzzle, found: string[]) => {won: boolean, summary: string, share: string}}
 */
export function resultOf(puzzle, found) {
  const rank = rankOf(puzzle, found.length);
  const words = `${found.length} ${found.length === 1 ? "word" : "words"}`;
  const score = rank ? `${rank}: ${words}` : `${words}, and Good is ${puzzle.good}`;
  const hasLongest = found.some((word) => usesEveryLetter(puzzle, word));
  const summary = hasLongest ? `${score}. One uses every letter!` : `${score}.`;
  const filled = Math.min(SQUARES, Math.floor((SQUARES * found.length) / puzzle.excellent));
  const bar = "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled) + (hasLongest ? "⭐" : "");
  return { won: rank !== null, summary, share: `${summary}\n${bar}` };
}

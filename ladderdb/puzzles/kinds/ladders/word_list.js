/** The words of one length, read from the marked list that playing.py describes. */

import { withoutAccents } from "../../players/spelling.js";

const NEAR_SPELLINGS = 5;

/** @type {(word: string) => string[]} the word with a gap at each place in turn */
const patterns = (word) =>
  [...word].map((_, gap, letters) => letters.map((one, at) => (at === gap ? " " : one)).join(""));

/** @type {(word: string) => string} */
const sortedLetters = (word) => [...word].sort().join("");

export class WordList {
  /** @type {Set<string>} the words that may be typed */
  playable = new Set();
  /** @type {Map<string, number>} how friendly each word is that a hint may use */
  scores = new Map();
  /** @type {Map<string, "name" | "phrase">} the listed words that ladders leave out */
  leftOut = new Map();
  /** @type {Map<string, string[]>} */
  #byPattern = new Map();

  /** @param {string[]} markedWords */
  constructor(markedWords) {
    for (const [word, mark] of markedWords.map((marked) => marked.split(" "))) {
      if (mark === "name" || mark === "phrase") this.leftOut.set(word, mark);
      else this.#add(word, mark);
    }
  }

  /** @type {(word: string, score?: string) => void} */
  #add(word, score) {
    this.playable.add(word);
    if (score) this.scores.set(word, Number(score));
    for (const pattern of patterns(word)) {
      const group = this.#byPattern.get(pattern);
      if (group) group.push(word);
      else this.#byPattern.set(pattern, [word]);
    }
  }

  /** @type {(word: string) => string[]} the playable words that differ in exactly one letter */
  neighbours(word) {
    const alike = patterns(word).flatMap((pattern) => this.#byPattern.get(pattern) ?? []);
    return alike.filter((other) => other !== word);
  }

  /** @type {(typed: string) => string[]} suitable words that a slip may have turned into this */
  nearSpellings(typed) {
    const [bare, letters] = [withoutAccents(typed), sortedLetters(typed)];
    const friendliestFirst = [...this.scores].sort((a, b) => b[1] - a[1]).map(([word]) => word);
    const neighbours = new Set(this.neighbours(typed));
    const near = new Set([
      ...friendliestFirst.filter((word) => withoutAccents(word) === bare),
      ...friendliestFirst.filter((word) => sortedLetters(word) === letters),
      ...friendliestFirst.filter((word) => neighbours.has(word)),
    ]);
    return [...near].slice(0, NEAR_SPELLINGS);
  }
}

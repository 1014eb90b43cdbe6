/** Boggle's rules. They mirror boggle/game.py with its classic scoring, and add a target. */

import { counted } from "../../players/dom.js";
import { asTiles } from "../../players/spelling.js";

/**
 * @typedef {object} Puzzle as playing.py describes it
 * @property {string[][]} rows
 * @property {string[]} words
 * @property {number} shortest
 * @property {number} target
 * @property {string[]} names
 * @property {string[]} phrases
 * @property {import("../../players/spelling.js").Spelling} spelling
 */
/** @typedef {{puzzle: Puzzle, words: string[]}} Game */
/** @typedef {[number, number]} Cell a row and a column */

const POINTS_BY_LETTERS = [0, 1, 1, 1, 1, 2, 3, 5, 11];
const SQUARES_SHARED = 10;

/** @type {(one: Cell, other: Cell) => number} 1 for tiles that touch */
export const distance = (one, other) =>
  Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));

/** @type {(puzzle: Puzzle, word: string) => number} */
const lettersIn = (puzzle, word) => [...asTiles(word, puzzle.spelling)].length;

/** @type {(puzzle: Puzzle, word: string) => number} */
export const pointsOf = (puzzle, word) =>
  POINTS_BY_LETTERS[Math.min(lettersIn(puzzle, word), POINTS_BY_LETTERS.length - 1)];

/** @type {(puzzle: Puzzle, words: string[]) => number} */
export const totalOf = (puzzle, words) =>
  words.reduce((total, word) => total + pointsOf(puzzle, word), 0);

/** @type {(puzzle: Puzzle, word: string) => Cell[] | null} its first path in reading order */
export const pathOf = ({ rows, spelling }, word) => {
  const dice = rows
    .flatMap((row, r) =>
      row.map((tile, c) => ({ tile: asTiles(tile, spelling), cell: /** @type {Cell} */ ([r, c]) })),
    )
    .filter(({ tile }) => tile !== ".");

  /** @type {(rest: string, path: Cell[]) => Cell[] | null} */
  const extended = (rest, path) => {
    if (!rest) return path;
    for (const { tile, cell } of dice) {
      if (!rest.startsWith(tile) || path.includes(cell)) continue;
      if (path.length && distance(path[path.length - 1], cell) !== 1) continue;
      const whole = extended(rest.slice(tile.length), [...path, cell]);
      if (whole) return whole;
    }
    return null;
  };

  // On a board of few different letters, a word that it lacks would be tried along every path.
  const [letters, supply] = [asTiles(word, spelling), dice.map(({ tile }) => tile).join("")];
  const hasEnough = [...letters].every(
    (letter) => letters.split(letter).length <= supply.split(letter).length,
  );
  return hasEnough ? extended(letters, []) : null;
};

/**
 * The word that some traced tiles stand for. A board has no tile for a final sigma, for example.
 * @type {(game: Game, tiles: string, found: string[]) => string}
 */
export const wordOnTiles = ({ puzzle, words }, tiles, found) => {
  const alike = words.filter((word) => asTiles(word, puzzle.spelling) === tiles);
  return alike.find((word) => !found.includes(word)) ?? alike[0] ?? tiles;
};

/**
 * Why a spelled word does not count, if it does not. A game knows only its own board's words, so
 * any other letters are "not on the board", where Python may say "not in the list".
 * @type {(game: Game, found: string[], word: string) => {kind: string, message: string} | null}
 */
export const refusalOf = ({ puzzle, words }, found, word) => {
  if (lettersIn(puzzle, word) < puzzle.shortest) {
    const message = `'${word}' is too short: a word needs ${puzzle.shortest} letters.`;
    return { kind: "too_short", message };
  }
  if (found.includes(word)) {
    return { kind: "already_found", message: `You have already found '${word}'.` };
  }
  if (words.includes(word)) return null;
  if (puzzle.phrases.includes(word)) {
    return { kind: "phrase", message: `'${word}' is a phrase, which does not count.` };
  }
  if (puzzle.names.includes(word)) {
    const message = `'${word}' is a name or an abbreviation, which does not count.`;
    return { kind: "proper", message };
  }
  if (pathOf(puzzle, word))
    return { kind: "not_in_list", message: `'${word}' is not in the list.` };
  return { kind: "not_on_board", message: `'${word}' is not on the board.` };
};

/** @type {(puzzle: Puzzle, found: string[]) => string[]} the familiar words that are left */
export const computersWords = (puzzle, found) =>
  puzzle.words.filter((word) => !found.includes(word));

/** @type {(puzzle: Puzzle, words: string[]) => string} */
export const scoreLine = (puzzle, words) =>
  `${counted(totalOf(puzzle, words), "point")} from ${counted(words.length, "word")}`;

/**
 * An ended game against its target. `share` has a bar of squares, and spoils nothing.
 * @type {(puzzle: Puzzle, found: string[]) => import("../../players/saved_game.js").Result}
 */
export const result = (puzzle, found) => {
  const points = totalOf(puzzle, found);
  const won = points >= puzzle.target;
  const score = `${scoreLine(puzzle, found)}, against a target of ${puzzle.target}.`;
  const filled = Math.min(SQUARES_SHARED, Math.floor((SQUARES_SHARED * points) / puzzle.target));
  const bar = "🟩".repeat(filled) + "⬜".repeat(SQUARES_SHARED - filled);
  const summary = won
    ? `You win, with ${counted(points, "point")}!`
    : `${counted(points, "point")}: ${puzzle.target - points} short of the target.`;
  return { won, summary, share: `${score}\n${bar}` };
};

/** Grids to start from. */

/** @param {number} side */
const blank = (side) => Array(side).fill(".".repeat(side)).join("/");

const BRITISH = ["...........", ".#.#.#.#.#.", ".....#.....", ".#.#.#.#.#.", "....#......"];
const AMERICAN = [
  ".....#.....#...",
  ".....#.....#...",
  "...........#...",
  "...##....#....#",
  ".......##......",
  ".....#.........",
  "###...#...#....",
];

/** @type {(top: string[], middle: string) => string} */
const turned = (top, middle) =>
  [...top, middle, ...top.map((row) => [...row].reverse().join("")).reverse()].join("/");

export const STARTERS = [
  [turned(["...#...", "...#...", "......."], "##...##"), "Midi, 7 × 7"],
  [turned(["#....", "....."], "....."), "Mini, 5 × 5"],
  [turned(BRITISH, ".#.#.#.#.#."), "British, 11 × 11"],
  [turned(AMERICAN, "#.............#"), "American, 15 × 15"],
  ...[5, 7, 9, 11, 13, 15, 21].map((side) => [blank(side), `Blank, ${side} × ${side}`]),
];

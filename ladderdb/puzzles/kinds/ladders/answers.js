/** What an ended ladder shows: the shortest ladders, and what their words mean. */

import { counted, h, put } from "../../players/dom.js";

/** @import {Host} from "../../players/players.js" */
/** @import {Puzzle} from "./rules.js" */

/** @type {(puzzle: Puzzle) => string} */
function heading({ ladders, count, par }) {
  const steps = ladders[0].length - 1;
  const all =
    steps === par
      ? counted(count, "shortest ladder")
      : `${counted(count, "ladder")} of ${steps} steps, since par needs words that are not shown`;
  const shown = ladders.length > 1 ? `the friendliest ${ladders.length}` : "the friendliest";
  return count > ladders.length ? `${all}; ${shown}` : all;
}

/** @type {(puzzle: Puzzle, played: string[]) => HTMLElement[]} */
function shortestLadders(puzzle, played) {
  if (!puzzle.ladders.length) {
    return [h("p", { class: "quiet" }, "Every ladder here needs a word that is not shown.")];
  }
  const ways = puzzle.ladders.map((ladder) =>
    h("li", {}, ladder.join(" → "), ladder.join() === played.join() && h("strong", {}, " (yours)")),
  );
  return [h("h3", {}, heading(puzzle)), h("ul", { class: "ways" }, ways)];
}

/** @type {(puzzle: Puzzle, played: string[], host: Host) => HTMLElement} */
function meanings(puzzle, played, host) {
  const clues = new Map(puzzle.words.map(({ word, clue }) => [word, clue]));
  const words = [...new Set([...played, ...puzzle.ladders.flat(), puzzle.end])];
  const element = h("div", { class: "fields" });

  function draw() {
    const items = words
      .filter((word) => clues.get(word))
      .flatMap((word) => [h("dt", {}, word), h("dd", {}, clues.get(word))]);
    if (items.length) put(element, h("h3", {}, "Meanings"), h("dl", { class: "meanings" }, items));
  }

  /** @param {string} word one of the player's own, which the puzzle could not foresee */
  async function lookUp(word) {
    clues.set(word, (await host.define?.(word).catch(() => null)) ?? "");
  }

  draw();
  Promise.all(words.filter((word) => !clues.has(word)).map(lookUp)).then(draw);
  return element;
}

/** @type {(puzzle: Puzzle, played: string[], host: Host) => HTMLElement[]} */
export const answers = (puzzle, played, host) => [
  ...shortestLadders(puzzle, played),
  meanings(puzzle, played, host),
];

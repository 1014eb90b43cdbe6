/** How a game stands: the way to its targets, and lists of words. */

import { button, counted, h, put, sized } from "../../players/dom.js";
import { rankOf, usesEveryLetter } from "./rules.js";

/** @import {Host} from "../../players/players.js" */
/** @import {Puzzle} from "./rules.js" */

/** @type {(puzzle: Puzzle, count: number) => string} */
export function standing(puzzle, count) {
  const rank = rankOf(puzzle, count);
  if (rank === "Excellent") return "Excellent!";
  if (rank === "Good") return `Good! ${puzzle.excellent - count} more for Excellent`;
  return `${puzzle.good - count}${count ? " more" : ""} for Good`;
}

/** @type {(puzzle: Puzzle, count: number) => HTMLElement[]} */
export function progress(puzzle, count) {
  /** @type {(name: string, words: number) => HTMLElement} */
  const target = (name, words) =>
    sized(h("span", { class: count >= words ? "target reached" : "target" }, `${name} ${words}`), {
      share: words / puzzle.excellent,
    });
  const track = h(
    "div",
    { class: "track", "aria-hidden": "true" },
    target("Good", puzzle.good),
    target("Excellent", puzzle.excellent),
  );
  return [
    h("p", {}, h("b", {}, counted(count, "word")), " ", h("span", {}, standing(puzzle, count))),
    sized(track, { filled: Math.min(1, count / puzzle.excellent) }),
  ];
}

/**
 * Some words in order. Where the host has a dictionary, a tap on one gives its meaning.
 * @type {(puzzle: Puzzle, words: string[], host: Host) => HTMLElement}
 */
export function wordList(puzzle, words, { define }) {
  const meaning = h("p", { class: "quiet", role: "status" });

  /** @param {string} word */
  function chip(word) {
    const shown = new Map(Object.entries(puzzle.displays)).get(word) ?? word;
    const isLongest = usesEveryLetter(puzzle, word);
    const star = h("span", { role: "img", "aria-label": "Uses every letter:" }, "★ ");
    const label = h("span", {}, isLongest && star, shown);
    const props = { class: isLongest ? "chip longest" : "chip" };
    if (!define) return h("span", props, label);
    const explain = async () => {
      const text = await define(word).catch(() => null);
      put(meaning, h("b", {}, shown), `: ${text ?? "no meaning was found."}`);
      meaning.scrollIntoView({ block: "nearest" });
    };
    return button(label, explain, props);
  }

  const items = [...words].sort((a, b) => a.localeCompare(b)).map((one) => h("li", {}, chip(one)));
  return h("div", { class: "word-list" }, h("ul", { class: "chips" }, items), meaning);
}

/** The end of a ladder game: the result to copy, the shortest ladders, and what the words mean. */

import { announce, button, counted, h, put } from "../dom.js";
import { row } from "../forms.js";

/**
 * @typedef {object} Ending
 * @property {string} summary
 * @property {string} share
 * @property {number} count
 * @property {string[][]} ladders
 * @property {Record<string, string | null>} meanings
 */

/** @type {(end: Ending, played: string[], again: () => void) => HTMLElement} */
export const ending = ({ summary, share, count, ladders, meanings }, played, again) => {
  const shared = h("pre", { class: "share", hidden: true }, share);
  const copy = button(
    "Copy the result",
    async () => {
      try {
        await navigator.clipboard.writeText(share);
        put(copy, "Copied");
        announce("Copied.");
      } catch {
        // A classroom's plain HTTP has no clipboard, so offer the text itself.
        shared.hidden = false;
        getSelection()?.selectAllChildren(shared);
      }
    },
    { class: "primary" },
  );
  const ways = ladders.map((ladder) =>
    h("li", {}, ladder.join(" → "), ladder.join() === played.join() && h("strong", {}, " (yours)")),
  );
  const words = [...new Set([...played, ...ladders.flat()])].filter((word) => meanings[word]);
  return h(
    "div",
    { class: "ending" },
    h("h2", { tabindex: -1 }, summary),
    row(copy, button("Play it again", again)),
    shared,
    h(
      "h3",
      {},
      counted(count, "shortest ladder"),
      count > ways.length && `; the friendliest ${ways.length}`,
    ),
    h("ul", { class: "ways" }, ways),
    words.length > 0 && h("h3", {}, "Meanings"),
    words.length > 0 &&
      h(
        "dl",
        { class: "meanings" },
        words.flatMap((word) => [h("dt", {}, word), h("dd", {}, meanings[word])]),
      ),
  );
};

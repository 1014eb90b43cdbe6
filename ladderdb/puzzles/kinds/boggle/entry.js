/** The word that is being made, on the board or in the field below it. */

import { h } from "../../players/dom.js";
import { VERBATIM } from "../../players/pieces.js";
import { spelled } from "../../players/spelling.js";
import { Board } from "./board.js";
import { pathOf, wordOnTiles } from "./rules.js";

/**
 * @param {import("./rules.js").Game} game
 * @param {(word: string) => void} onEnter given the word as the list would spell it
 * @param {() => string[]} found the player's words so far
 */
export function wordEntry(game, onEnter, found) {
  const { puzzle } = game;
  const input = h("input", { "aria-label": "Word", placeholder: "Drag, tap or type", ...VERBATIM });
  const submit = h("button", { type: "submit", class: "primary" }, "Enter");
  const form = h("form", { class: "row" }, input, submit);
  const board = new Board(puzzle.rows, showTraced, enter);
  const letters = () => spelled(input.value.replace(/[\s,]/g, ""), puzzle.spelling);

  /** @param {string} tiles */
  function showTraced(tiles) {
    input.value = tiles;
  }

  function clear() {
    input.value = "";
    board.show([]);
  }

  function enter() {
    const word = board.isTracing ? wordOnTiles(game, letters(), found()) : letters();
    clear();
    if (word) onEnter(word);
  }

  // Typing starts afresh, and does not add to the letters of tiles that were tapped.
  input.addEventListener("beforeinput", (event) => {
    if (board.isTracing && /^insert(Text|Composition|From)/.test(event.inputType)) clear();
  });
  input.addEventListener("input", () => board.show(pathOf(puzzle, letters()) ?? []));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enter();
  });
  return { board, form, input, clear };
}

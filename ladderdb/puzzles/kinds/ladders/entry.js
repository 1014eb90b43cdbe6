/** The rung that is being typed: a row of tiles, under a field that cannot be seen. */

import { h, put } from "../../players/dom.js";
import { tiles, VERBATIM } from "../../players/pieces.js";
import { spelled } from "../../players/spelling.js";
import { keyboard } from "./keyboard.js";

/**
 * @param {import("./rules.js").Puzzle} puzzle
 * @param {(word: string) => void} onEnter given the word as the list would spell it
 */
export function rungEntry({ start, spelling, alphabet }, onEnter) {
  const size = [...start].length;
  const input = h("input", { "aria-label": "Next word", enterkeyhint: "go", ...VERBATIM });
  const shown = h("div");
  const form = h("form", { class: "entry" }, shown, input);
  const letters = () => [...spelled(input.value.replace(/[\s,]/g, ""), spelling)];

  function draw() {
    const typed = letters().slice(0, size);
    const cursor = Math.min(typed.length, size - 1);
    const padded = typed.join("") + " ".repeat(size - typed.length);
    put(
      shown,
      tiles(padded, (_, at) => (at === cursor ? "empty next" : "empty")),
    );
  }

  function dropSurplus() {
    while (letters().length > size) input.value = [...input.value].slice(0, -1).join("");
  }

  function enter() {
    const word = letters().join("");
    input.value = "";
    draw();
    if (word) onEnter(word);
  }

  input.addEventListener("input", (event) => {
    // Changing the text would spoil a letter that is being composed from several keys.
    if (!(/** @type {InputEvent} */ (event).isComposing)) dropSurplus();
    draw();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enter();
  });
  draw();
  return { form, input, keys: keyboard(alphabet, input, enter) };
}

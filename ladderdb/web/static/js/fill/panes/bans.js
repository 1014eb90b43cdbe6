/** The words that no fill of this grid may use. */

import { chips } from "../../../../puzzles/players/pieces.js";
import { button, h, put } from "../../dom.js";
import { row, text } from "../../forms.js";
import { banning, unbanning } from "../model/edits.js";
import { whenChanged } from "./parts.js";

/** @import {Desk} from "../desk.js" */

/** @param {Desk} desk */
export function bans(desk) {
  const field = text("Banned words", "ban", { placeholder: "erne, etui", "data-own-undo": true });
  const input = /** @type {HTMLInputElement} */ (field.lastElementChild);
  const list = h("div", { class: "bans" });
  const element = h("form", { class: "fields" }, row(field, h("button", {}, "Add")), list);
  input.addEventListener("input", () => input.setCustomValidity(""));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const words = wordsIn(input.value);
    if (words.length) input.value = "";
    else input.setCustomValidity("Type the words to ban, with commas between them.");
    input.reportValidity();
    desk.change((puzzle) => banning(puzzle, words));
  });

  /** @param {string} word */
  function liftable(word) {
    const lift = () => desk.change((puzzle) => unbanning(puzzle, word));
    const props = { class: "chip", "aria-label": `Lift the ban on ${word}`, title: "Lift the ban" };
    return h("li", {}, button(`${word} ×`, lift, props));
  }
  whenChanged(
    desk,
    () => desk.puzzle.bans,
    () => put(list, desk.puzzle.bans.length > 0 && chips(desk.puzzle.bans.map(liftable))),
  );
  return element;
}

/** @type {(typed: string) => string[]} each word or phrase as a grid would have it */
const wordsIn = (typed) =>
  typed
    .split(/[,;]/)
    .map((phrase) => phrase.normalize().toLowerCase().replace(/\P{L}/gu, ""))
    .filter(Boolean);

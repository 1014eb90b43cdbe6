/** The lists of clues. */

import { h } from "../../players/dom.js";
import { crossingOf } from "./cursor.js";
import { DIRECTIONS, isFull } from "./rules.js";

/** @import {Cursor} from "./cursor.js" */
/** @import {Crossword, Entry, Moves} from "./rules.js" */

const HEADINGS = { across: "Across", down: "Down" };

/** @type {(entry: Entry) => string} */
export const nameOf = (entry) => `${entry.number} ${HEADINGS[entry.direction]}`;

/** @type {(entry: Entry) => string} */
export const textOf = (entry) => entry.clue || "This entry has no clue";

/** @param {HTMLElement} clue shown by scrolling its list, and never the page */
function scrollListTo(clue) {
  const list = /** @type {HTMLElement} */ (clue.closest("ol"));
  const lowest = clue.offsetTop + clue.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), clue.offsetTop);
}

export class ClueLists {
  /** @type {Map<Entry, HTMLElement>} */
  #clues = new Map();

  /**
   * @param {Crossword} crossword
   * @param {(entry: Entry) => void} onChoose
   */
  constructor({ entries }, onChoose) {
    /** @param {Entry} entry */
    const item = (entry) => {
      const text = h("span", { dir: "auto", class: !entry.clue && "lacking" }, textOf(entry));
      const props = { type: "button", tabindex: -1, onclick: () => onChoose(entry) };
      const clue = h("button", props, h("b", {}, entry.number), " ", text);
      this.#clues.set(entry, clue);
      return h("li", {}, clue);
    };
    const lists = DIRECTIONS.map((direction) => {
      const items = entries.filter((entry) => entry.direction === direction).map(item);
      const heading = HEADINGS[direction];
      // Tab goes from clue to clue in the grid, so each list is one stop, to read and to scroll.
      const list = h("ol", { tabindex: 0, "aria-label": `${heading} clues` }, items);
      return items.length > 0 && h("div", {}, h("h2", {}, heading), list);
    });
    this.element = h("div", { class: "clue-lists" }, lists);
  }

  /** @type {(moves: Moves, cursor: Cursor) => void} */
  draw(moves, cursor) {
    const crossing = crossingOf(cursor);
    for (const [entry, clue] of this.#clues) {
      clue.setAttribute("aria-current", String(entry === cursor.entry));
      clue.classList.toggle("crossing", entry === crossing);
      clue.classList.toggle("filled", isFull(entry.cells, moves));
    }
    for (const [entry, clue] of this.#clues) {
      if (entry === cursor.entry || entry === crossing) scrollListTo(clue);
    }
  }
}

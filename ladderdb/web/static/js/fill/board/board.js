/** The grid on the screen. Each cell is an input, so a phone offers its keyboard. */

import { VERBATIM } from "../../../../puzzles/players/pieces.js";
import { announce, h, put, sized } from "../../dom.js";
import { sourceAt } from "../model/edits.js";
import { BLOCK, cellsOf, entriesOf, hasBarAfter, signAt, textAt } from "../model/entries.js";
import { isLetter } from "../model/puzzle.js";
import { watchKeys } from "./keys.js";
import { watchPointer } from "./pointer.js";

/** @import {Desk} from "../desk.js" */
/** @import {Cursor} from "../model/cursor.js" */
/** @import {Cell} from "../model/entries.js" */
/** @import {Review} from "../review.js" */

/** What a screen reader says of a cell with each class. */
const SPOKEN = {
  void: "outside the grid",
  block: "block",
  kept: "kept",
  filled: "filled",
  circled: "circled",
  "bar-right": "bar on the right",
  "bar-below": "bar below",
  dead: "in a dead slot",
  selected: "selected",
};

/** @type {(cells: Cell[]) => (cell: Cell) => boolean} */
function among(cells) {
  const keys = new Set(cells.map(String));
  return (cell) => keys.has(String(cell));
}

export class Board {
  element = h("div", { class: "crossword", role: "group", "aria-label": "Grid" });
  /** It says what a paste left out, until the cursor moves on. */
  notice = h("p", { class: "notice", hidden: true });
  /** @type {Cursor | undefined} */
  #noticedAt;
  /** @type {HTMLInputElement[][]} */
  #inputs = [];
  /** @type {WeakMap<HTMLElement, string>} how each cell was last drawn */
  #looks = new WeakMap();
  #isComposing = false;
  #desk;
  #review;

  /**
   * @param {Desk} desk
   * @param {Review} review
   */
  constructor(desk, review) {
    this.#desk = desk;
    this.#review = review;
    // Setting an input's value would cut short the letter that is being composed in it.
    this.element.addEventListener("compositionstart", () => (this.#isComposing = true));
    this.element.addEventListener("compositionend", () => (this.#isComposing = false));
    watchKeys(this.element, desk, (message) => this.#say(message));
    watchPointer(this.element, desk, () => this.focus());
    new ResizeObserver(() =>
      sized(this.element, { width: `${this.element.clientWidth}px` }),
    ).observe(this.element);
    desk.watch(() => this.#draw());
  }

  focus() {
    const [r, c] = this.#desk.cursor.cell;
    this.#inputs[r][c].focus();
  }

  /** @param {string} message */
  #say(message) {
    this.#noticedAt = this.#desk.cursor;
    this.notice.textContent = message;
    this.notice.hidden = false;
    announce(message);
  }

  #draw() {
    const { puzzle, cursor, tool } = this.#desk;
    this.notice.hidden = cursor !== this.#noticedAt;
    const hadFocus = this.element.contains(document.activeElement);
    this.#resize(puzzle.signs.length, puzzle.signs[0].length);
    this.element.dataset.tool = tool;
    const numbers = new Map(entriesOf(puzzle).map(({ cells, number }) => [`${cells[0]}`, number]));
    const tests = Object.entries(this.#classTests());
    for (const cell of cellsOf(puzzle)) {
      const classes = tests.filter(([, test]) => test(cell)).map(([name]) => name);
      this.#drawCell(cell, classes, numbers.get(String(cell)));
    }
    if (hadFocus) this.#inputs[cursor.cell[0]][cursor.cell[1]].focus();
  }

  /** @returns {Record<string, (cell: Cell) => boolean>} for each class, whether a cell has it */
  #classTests() {
    const { puzzle, cursor, entry, selection } = this.#desk;
    const isVoid = among(puzzle.voids);
    return {
      void: isVoid,
      block: (cell) => signAt(puzzle, cell) === BLOCK && !isVoid(cell),
      typed: (cell) => sourceAt(puzzle, cell) === "typed",
      kept: (cell) => sourceAt(puzzle, cell) === "kept",
      filled: (cell) => sourceAt(puzzle, cell) === "filled",
      circled: among(puzzle.circles),
      "bar-right": (cell) => hasBarAfter(puzzle, cell, "across"),
      "bar-below": (cell) => hasBarAfter(puzzle, cell, "down"),
      dead: among(this.#review.deadCells),
      chosen: among(entry && !cursor.anchor ? entry.cells : []),
      flagged: among(cursor.flagged),
      selected: among(selection),
      cursor: among([cursor.cell]),
    };
  }

  /** @type {(cell: Cell, classes: string[], number?: number) => void} */
  #drawCell([r, c], classes, number) {
    const input = this.#inputs[r][c];
    const box = /** @type {HTMLElement} */ (input.parentElement);
    const text = textAt(this.#desk.puzzle, [r, c]);
    const value = isLetter(text) ? text.toLowerCase() : "";
    if (!this.#isComposing && input.value !== value) input.value = value;
    // Few cells change at a keystroke, and writing to all of them makes a large grid lag.
    const look = JSON.stringify([classes, number, value, this.#desk.tool]);
    if (this.#looks.get(box) === look) return;
    this.#looks.set(box, look);
    const spoken = Object.entries(SPOKEN).filter(([name]) => classes.includes(name));
    const label = [`Row ${r + 1}, column ${c + 1}`, ...spoken.map(([, words]) => words)];
    box.className = classes.join(" ");
    box.dataset.number = String(number ?? "");
    sized(box, { letters: [...text].length });
    input.tabIndex = classes.includes("cursor") ? 0 : -1;
    input.inputMode = this.#desk.tool === "type" ? "text" : "none";
    input.setAttribute("aria-label", label.join(", "));
  }

  /** @type {(rows: number, columns: number) => void} */
  #resize(rows, columns) {
    if (this.#inputs.length === rows && this.#inputs[0].length === columns) return;
    this.#inputs = this.#desk.puzzle.signs.map((row) => row.map(() => h("input", VERBATIM)));
    const boxes = this.#inputs.flatMap((row, r) =>
      row.map((input, c) => h("div", { "data-row": r, "data-column": c }, input)),
    );
    put(this.element, boxes);
    sized(this.element, { rows, columns });
  }
}

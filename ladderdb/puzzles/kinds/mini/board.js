/** The grid on the page: a field for each cell, so that a screen reader can name every one. */

import { h, put, sized } from "../../players/dom.js";
import { nameOf, textOf } from "./clues.js";
import { crossingOf, cursorOn } from "./cursor.js";
import { isSettled, letterIn, markOf } from "./rules.js";
import { BLANK } from "./typing.js";

/** @import {Cursor} from "./cursor.js" */
/** @import {Cell, Crossword, Moves, Puzzle} from "./rules.js" */

const MARK_NAMES = { right: "checked and right", wrong: "checked and wrong", revealed: "revealed" };

/**
 * The classes that a grid's circles, voids and bars give to its cells, by their keys.
 * @type {(puzzle: Puzzle) => Map<string, string[]>}
 */
function decorationsOf({ circles = [], voids = [], bars = [] }) {
  const decorations = new Map();
  for (const [row, column, name] of [
    ...circles.map((cell) => [...cell, "circled"]),
    ...voids.map((cell) => [...cell, "void"]),
    ...bars.map(([row, column, direction]) => [row, column, `ends-${direction}`]),
  ]) {
    const key = `${row},${column}`;
    decorations.set(key, [...(decorations.get(key) ?? []), name]);
  }
  return decorations;
}

/** @type {(cursor: Cursor, contents: (string | false | null)[]) => string} */
function labelOf(cursor, contents) {
  const { cell, entry } = cursor;
  const crossing = crossingOf(cursor);
  const place = `Letter ${entry.cells.indexOf(cell) + 1} of ${entry.cells.length}`;
  const sentences = [
    `${nameOf(entry)}: ${textOf(entry)}`,
    [place, ...contents].filter(Boolean).join(", "),
    crossing && `Crosses ${nameOf(crossing)}`,
  ];
  return sentences.filter(Boolean).join(". ");
}

export class Board {
  /** @type {Map<Cell, {box: HTMLElement, letter: HTMLElement, input: HTMLInputElement}>} */
  #parts = new Map();

  /**
   * @param {Puzzle} puzzle
   * @param {Crossword} crossword
   * @param {{onTap: (cell: Cell) => void, onFocus: (cell: Cell) => void}} listeners
   */
  constructor(puzzle, { rows }, listeners) {
    const decorations = decorationsOf(puzzle);
    const boxes = rows.flatMap((cells, row) =>
      cells.map((cell, column) => {
        const box = cell ? this.#square(cell, listeners) : h("div", { class: "block" });
        box.classList.add(...(decorations.get(`${row},${column}`) ?? []));
        return box;
      }),
    );
    const grid = h("div", { class: "squares", role: "group", "aria-label": "Crossword" }, boxes);
    this.element = sized(grid, { rows: rows.length, columns: rows[0].length });
  }

  /**
   * @param {Cell} cell
   * @param {{onTap: (cell: Cell) => void, onFocus: (cell: Cell) => void}} listeners
   */
  #square(cell, { onTap, onFocus }) {
    const letter = h("span", { class: "letter", "aria-hidden": "true" });
    // No clue leads to a cell that is in no entry, so its letter is given.
    if (!cell.entries.across && !cell.entries.down) {
      put(letter, cell.letter);
      return h("div", { class: "square" }, letter);
    }
    const input = h("input", {
      value: BLANK,
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "next",
      // Otherwise the focus would arrive before the click, and a first tap would seem a second.
      onmousedown: (event) => event.preventDefault(),
      onclick: () => onTap(cell),
      onfocus: () => onFocus(cell),
    });
    const number = h("span", { class: "number", "aria-hidden": "true" }, cell.number);
    const box = h("div", { class: "square" }, number, letter, input);
    this.#parts.set(cell, { box, letter, input });
    return box;
  }

  /** @param {Cell} cell */
  inputOf(cell) {
    return /** @type {{input: HTMLInputElement}} */ (this.#parts.get(cell)).input;
  }

  hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** @type {(moves: Moves, cursor: Cursor, isOver: boolean) => void} */
  draw(moves, cursor, isOver) {
    this.element.classList.toggle("over", isOver);
    for (const [cell, { box, letter, input }] of this.#parts) {
      const mark = markOf(moves, cell);
      const isKnown = isOver || isSettled(moves, cell);
      const shown = isKnown ? cell.answer : letterIn(moves, cell);
      if (letter.textContent !== shown) put(sized(letter, { length: shown.length || 1 }), shown);
      box.dataset.mark = mark ?? "";
      box.classList.toggle("current", cell === cursor.cell);
      box.classList.toggle("in-entry", cursor.entry.cells.includes(cell));
      const circled = box.classList.contains("circled") && "circled";
      const contents = [shown || "empty", mark && MARK_NAMES[mark], circled];
      input.setAttribute("aria-label", labelOf(cursorOn(cell, cursor.entry.direction), contents));
      input.tabIndex = cell === cursor.cell ? 0 : -1;
      input.readOnly = isOver;
    }
  }
}

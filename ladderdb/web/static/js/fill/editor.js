/** A crossword grid to draw and type in. Each cell is an input, so a phone offers its keyboard. */

import { h, put, sized } from "../dom.js";
import { VERBATIM } from "../forms.js";

/** @typedef {[number, number]} Cell */
/** @typedef {{name: string, number: number, direction: string, cells: Cell[], pattern: string, count: number | null}} Slot */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Editor {
  element = h("div", { class: "crossword", role: "group", "aria-label": "Grid" });
  drawsBlocks = false;
  symmetric = true;
  /** @type {string[][]} */
  #rows = [];
  /** @type {string[][]} */
  #filled = [];
  /** @type {Slot[]} */
  #slots = [];
  /** @type {HTMLInputElement[][]} */
  #inputs = [];
  /** @type {Cell} */
  #at = [0, 0];
  #down = false;

  /**
   * @param {(grid: string) => void} onEdit
   * @param {() => void} onMove
   */
  constructor(onEdit, onMove) {
    this.onEdit = onEdit;
    this.onMove = onMove;
  }

  /** The slot that is being typed in. */
  get slot() {
    const [r, c] = this.#at;
    const here = this.#slots.filter(({ cells }) => cells.some(([y, x]) => y === r && x === c));
    return here.find(({ direction }) => (direction === "down") === this.#down) ?? here.at(0);
  }

  /** @type {(grid: string, filled?: string) => void} */
  show(grid, filled = "") {
    [this.#rows, this.#filled] = [grid, filled].map((text) =>
      text.split("/").map((row) => [...row]),
    );
    const width = this.#rows[0].length;
    if (
      this.#rows.map((row) => row.length).join() !== this.#inputs.map((row) => row.length).join()
    ) {
      this.#inputs = this.#rows.map((row, r) => row.map((_, c) => this.#input([r, c])));
      [this.#at, this.#slots] = [[0, 0], []];
      put(
        this.element,
        this.#inputs.flat().map((input) => h("div", {}, input)),
      );
      sized(this.element, { columns: width });
    }
    this.#draw();
  }

  /** @param {Slot[]} slots */
  showSlots(slots) {
    this.#slots = slots;
    this.#draw();
  }

  /** @param {Slot} slot */
  select(slot) {
    this.#down = slot.direction === "down";
    this.#move(slot.cells[0]);
  }

  /** @type {(slot: Slot, word: string) => string} the grid with a word in a slot */
  withWord(slot, word) {
    const rows = structuredClone(this.#rows);
    for (const [at, [r, c]] of slot.cells.entries()) rows[r][c] = [...word][at];
    return rows.map((row) => row.join("")).join("/");
  }

  #draw() {
    /** @type {(slots: (Slot | undefined)[]) => Set<string>} */
    const cellsOf = (slots) => new Set(slots.flatMap((slot) => slot?.cells.map(String) ?? []));
    const [dead, chosen] = [
      cellsOf(this.#slots.filter(({ count }) => count === 0)),
      cellsOf([this.slot]),
    ];
    const numbers = new Map(this.#slots.map(({ cells, number }) => [String(cells[0]), number]));
    for (const [r, row] of this.#inputs.entries()) {
      for (const [c, input] of row.entries()) {
        const [sign, key] = [this.#rows[r][c], `${r},${c}`];
        const kinds = {
          block: sign === "#",
          found: sign === ".",
          dead: dead.has(key),
          chosen: chosen.has(key),
        };
        const box = /** @type {HTMLElement} */ (input.parentElement);
        for (const [kind, is] of Object.entries(kinds)) box.classList.toggle(kind, is);
        box.dataset.number = String(numbers.get(key) ?? "");
        input.value = (kinds.found ? (this.#filled[r]?.[c] ?? "") : sign).replace(/[#.]/, "");
        input.tabIndex = key === String(this.#at) ? 0 : -1;
        const state = kinds.block ? ", block" : kinds.dead ? ", in a dead slot" : "";
        input.setAttribute("aria-label", `Row ${r + 1}, column ${c + 1}${state}`);
      }
    }
  }

  /** @type {(cell: Cell) => HTMLInputElement} */
  #input(cell) {
    const input = h("input", VERBATIM);
    input.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement === input) this.#down = !this.#down;
      this.#move(cell, !this.drawsBlocks);
      if (this.drawsBlocks) this.#type("#");
    });
    input.addEventListener("focus", () => String(cell) === String(this.#at) || this.#move(cell));
    input.addEventListener("keydown", (event) => this.#press(event));
    input.addEventListener("input", (event) => {
      const { data, isComposing } = /** @type {InputEvent} */ (event);
      if (!isComposing) this.#typeAll(data ?? "");
    });
    input.addEventListener("compositionend", ({ data }) => this.#typeAll(data));
    return input;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [r, c] = this.#at;
    const arrow = ARROWS[event.key];
    if (arrow) {
      this.#down = arrow[0] !== 0;
      this.#move([r + arrow[0], c + arrow[1]]);
    } else if (event.key === " " || event.key === "Enter") {
      this.#down = !this.#down;
      this.#move(this.#at);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      if (event.key === "Backspace" && this.#rows[r][c] === ".") this.#step(-1);
      this.#set(".");
    } else return;
    event.preventDefault();
  }

  /** @param {string} text */
  #typeAll(text) {
    for (const sign of text.toLowerCase().match(/[\p{L}#.]/gu) ?? []) {
      this.#type(sign);
      this.#step(1);
    }
    this.#draw();
  }

  /** @param {string} sign a letter; or # or a full stop, which turn a block on and off */
  #type(sign) {
    const isBlock = this.#rows[this.#at[0]][this.#at[1]] === "#";
    this.#set("#.".includes(sign) ? (isBlock ? "." : "#") : sign);
  }

  /** @param {string} sign */
  #set(sign) {
    const [[r, c], rows] = [this.#at, this.#rows];
    const [twinRow, twin] = [rows[rows.length - 1 - r], rows[0].length - 1 - c];
    if (this.symmetric && sign === "#") twinRow[twin] = "#";
    else if (this.symmetric && rows[r][c] === "#" && twinRow[twin] === "#") twinRow[twin] = ".";
    rows[r][c] = sign;
    this.onEdit(rows.map((row) => row.join("")).join("/"));
  }

  /** @param {number} by */
  #step(by) {
    const [r, c] = this.#down ? [this.#at[0] + by, this.#at[1]] : [this.#at[0], this.#at[1] + by];
    if (this.#rows[r]?.[c] !== "#") this.#move([r, c]);
  }

  /** @param {Cell} cell */
  #move(cell, focus = true) {
    const input = this.#inputs[cell[0]]?.[cell[1]];
    if (!input) return;
    this.#at = cell;
    this.#draw();
    if (focus) input.focus();
    this.onMove();
  }
}

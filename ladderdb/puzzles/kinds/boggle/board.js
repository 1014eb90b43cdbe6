/** A Boggle board on which a path is traced by dragging or tapping, or shown. */

import { h, put, sized, svg } from "../../players/dom.js";
import { distance } from "./rules.js";

/** @import {Cell} from "./rules.js" */

// A drag takes a tile only this near its middle, so that diagonals miss the tiles beside them.
const REACH = 0.42;

/** @type {(path: Cell[]) => Cell | undefined} */
const lastOf = (path) => path[path.length - 1];

export class Board {
  /** Whether the path is one that the player is making, and not one that is shown. */
  isTracing = false;
  /** Whether the board only shows paths, as when the game is over. */
  isLocked = false;
  /** @type {Cell[]} */
  #path = [];
  /** @type {{start: Cell, isDrag: boolean, endsWord: boolean} | null} while a pointer is down */
  #press = null;
  #line = svg("polyline");

  /**
   * @param {string[][]} rows
   * @param {(word: string) => void} onTrace
   * @param {() => void} onEnter
   */
  constructor(rows, onTrace, onEnter) {
    this.rows = rows;
    this.onTrace = onTrace;
    this.onEnter = onEnter;
    this.dice = rows.map((row, r) => row.map((tile, c) => this.#die(tile, [r, c])));
    const viewBox = `-0.5 -0.5 ${rows[0].length} ${rows.length}`;
    this.element = h("div", { class: "board", role: "group", "aria-label": "Board", tabindex: -1 });
    put(this.element, this.dice.flat(), svg("svg", { viewBox, "aria-hidden": "true" }, this.#line));
    sized(this.element, { columns: rows[0].length });
    this.element.addEventListener("pointermove", (event) => this.#drag(event));
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target === this.element && this.isTracing) this.onEnter();
    });
    this.element.addEventListener("lostpointercapture", () => {
      if (this.#press?.isDrag || this.#press?.endsWord) this.onEnter();
      this.#press = null;
    });
  }

  /** @param {Cell[]} path */
  show(path, tracing = false) {
    [this.#path, this.isTracing] = [path, tracing];
    for (const [r, row] of this.dice.entries()) {
      for (const [c, die] of row.entries()) {
        const place = path.findIndex((cell) => !distance(cell, [r, c]));
        die.setAttribute("aria-pressed", String(place >= 0));
        die.classList.toggle("first", place === 0);
      }
    }
    this.#line.setAttribute("points", path.map(([r, c]) => `${c},${r}`).join(" "));
  }

  /** @type {(tile: string, cell: Cell) => HTMLButtonElement} */
  #die(tile, cell) {
    const label = `${tile}, row ${cell[0] + 1}, column ${cell[1] + 1}`;
    const die = h("button", { type: "button", "aria-label": label, disabled: tile === "." });
    put(die, h("span", {}, tile === "." ? "" : tile));
    die.addEventListener("pointerdown", (event) => {
      if (event.button || !event.isPrimary || this.isLocked || tile === ".") return;
      this.element.setPointerCapture(event.pointerId);
      // The word is entered only on release, since this press may turn out to begin a drag.
      this.#press = { start: cell, isDrag: false, endsWord: this.#endsWord(cell) };
      this.#visit(cell);
    });
    // A click that no pointer made is a key's, or a screen reader's.
    die.addEventListener("click", (event) => event.detail || this.#tap(cell));
    return die;
  }

  /** @param {Cell} cell */
  #tap(cell) {
    if (this.isLocked) return;
    if (this.#endsWord(cell)) this.onEnter();
    else this.#visit(cell);
  }

  /** @param {Cell} cell which ends the word if it is the last of several that were tapped */
  #endsWord(cell) {
    const last = this.isTracing && this.#path.length > 1 && lastOf(this.#path);
    return last ? !distance(last, cell) : false;
  }

  /**
   * Go back to a tile of the path, on to one that touches it, or else start again.
   * @param {Cell} cell
   */
  #visit(cell) {
    const path = this.isTracing ? this.#path : [];
    const [place, last] = [path.findIndex((other) => !distance(other, cell)), lastOf(path)];
    const onward = last && distance(last, cell) === 1 ? [...path, cell] : [cell];
    this.show(place >= 0 ? path.slice(0, place + 1) : onward, true);
    this.onTrace(this.#path.map(([r, c]) => this.rows[r][c]).join(""));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#press || !this.isTracing) return;
    const box = /** @type {Element} */ (this.#line.parentElement).getBoundingClientRect();
    const side = box.width / this.rows[0].length;
    const [y, x] = [event.clientY - box.top, event.clientX - box.left].map((at) => at / side - 0.5);
    const cell = /** @type {Cell} */ ([Math.round(y), Math.round(x)]);
    // A drag makes a word of its own, whatever was tapped before it.
    const path = this.#press.isDrag ? this.#path : [this.#press.start];
    const [last, tile] = [lastOf(path), this.rows[cell[0]]?.[cell[1]] ?? "."];
    if (tile === "." || !last || distance(last, cell) !== 1) return;
    const earlier = path.slice(0, -2).some((other) => !distance(other, cell));
    if (!earlier && Math.hypot(y - cell[0], x - cell[1]) < REACH) {
      this.#press.isDrag = true;
      this.#path = path;
      this.#visit(cell);
    }
  }
}

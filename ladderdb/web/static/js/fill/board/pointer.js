/** Clicking, tapping and dragging in the grid. */

import { turned } from "../model/cursor.js";
import { sameCell } from "../model/entries.js";
import { toggleBlock } from "./keys.js";

/** @import {Desk} from "../desk.js" */
/** @import {Cell} from "../model/entries.js" */

/** @type {(element: EventTarget | null) => Cell | undefined} */
function cellOf(element) {
  const box = /** @type {Element | null} */ (element)?.closest(".crossword [data-row]");
  if (!(box instanceof HTMLElement)) return undefined;
  return [Number(box.dataset.row), Number(box.dataset.column)];
}

/** @type {(board: HTMLElement, desk: Desk, focus: () => void) => void} */
export function watchPointer(board, desk, focus) {
  /** @type {Cell | undefined} the corner from which a drag selects */
  let corner;

  // A finger that scrolls the page makes no mousedown, so it types nothing and draws no block.
  board.addEventListener("mousedown", (event) => {
    const cell = cellOf(event.target);
    event.preventDefault();
    if (!cell || event.button) return;
    if (desk.tool !== "select") corner = click(desk, cell, event);
    focus();
  });
  board.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event.target);
    corner = undefined;
    if (!cell || event.button || desk.tool !== "select") return;
    const { anchor, cell: last } = desk.cursor;
    const isSecondCorner = anchor && sameCell(anchor, last);
    corner = isSecondCorner ? anchor : cell;
    desk.move({ cell, anchor: corner });
  });
  board.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
    if (!buttons) corner = undefined;
    const cell = corner && cellOf(document.elementFromPoint(clientX, clientY));
    if (cell && !sameCell(cell, desk.cursor.cell)) desk.move({ cell, anchor: corner });
  });
  board.addEventListener("focusin", ({ target }) => {
    const cell = cellOf(target);
    if (cell && !sameCell(cell, desk.cursor.cell)) desk.move({ cell });
  });
}

/**
 * Act on a click, and give the corner from which a drag would go on to select.
 * @type {(desk: Desk, cell: Cell, event: MouseEvent) => Cell | undefined}
 */
function click(desk, cell, { shiftKey, target, detail }) {
  const { cursor } = desk;
  if (shiftKey) {
    const anchor = cursor.anchor ?? cursor.cell;
    desk.move({ cell, anchor });
    return anchor;
  }
  if (desk.tool === "blocks") {
    // Quick taps on neighbouring cells are counted together too, and each of those is meant.
    if (detail > 1 && sameCell(cell, cursor.cell)) return undefined;
    desk.move({ cell });
    toggleBlock(desk);
    return undefined;
  }
  const isAgain = document.activeElement === target && !cursor.anchor;
  desk.move({ cell, direction: isAgain ? turned(cursor.direction) : cursor.direction });
  return cell;
}

/** The current clue. It lies under the grid, and floats when a phone's keyboard would hide it. */

import { button, h, put, sized } from "../../players/dom.js";
import { nameOf, textOf } from "./clues.js";

/** @import {Entry} from "./rules.js" */

const MARGIN_PX = 6;

/** The part of the page's viewport that can be seen, which a keyboard makes shorter. */
function visiblePart() {
  const top = window.visualViewport?.offsetTop ?? 0;
  return { top, bottom: top + (window.visualViewport?.height ?? innerHeight) };
}

export class ClueBar {
  #clue;
  #bar;
  #isTyping;

  /**
   * @param {{step: (step: number) => void, turn: () => void, isTyping: () => boolean}} player
   * @param {AbortSignal} signal
   */
  constructor({ step, turn, isTyping }, signal) {
    this.#isTyping = isTyping;
    this.#clue = button("", turn, { class: "clue", tabindex: -1 });
    this.#bar = h(
      "div",
      { class: "clue-bar" },
      button("‹", () => step(-1), { "aria-label": "Previous clue" }),
      this.#clue,
      button("›", () => step(1), { "aria-label": "Next clue" }),
    );
    this.element = h("div", { class: "clue-bar-place" }, this.#bar);
    for (const type of ["resize", "scroll", "focusin", "focusout"]) {
      addEventListener(type, () => this.#place(), { signal });
      window.visualViewport?.addEventListener(type, () => this.#place(), { signal });
    }
  }

  /** @param {Entry} entry */
  draw(entry) {
    put(this.#clue, h("b", {}, nameOf(entry)), " ", h("span", { dir: "auto" }, textOf(entry)));
    this.#place();
  }

  /** @param {HTMLElement} cell brought into sight, and out from under the bar */
  keepClear(cell) {
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { top, bottom } = cell.getBoundingClientRect();
    const visible = visiblePart();
    const covered = bottom + MARGIN_PX - (visible.bottom - this.#bar.offsetHeight);
    if (covered > 0) scrollBy(0, covered);
    else if (top < visible.top) scrollBy(0, top - visible.top - MARGIN_PX);
    this.#place();
  }

  #place() {
    const { top, left, width } = this.element.getBoundingClientRect();
    const height = this.#bar.offsetHeight;
    const lowest = visiblePart().bottom - height;
    const floats = this.#isTyping() && top > lowest;
    sized(this.element, { top: `${lowest}px`, left: `${left}px`, width: `${width}px` });
    this.element.classList.toggle("floating", floats);
  }
}

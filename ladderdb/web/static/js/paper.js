/**
 * What the browser's own Print menu prints. A frame cannot run over several pages, so the page
 * holds a copy of the sheet, and print.css shows only that on paper.
 */

import { h } from "./dom.js";

export class Paper {
  #element = h("div", { class: "paper-copy" });
  // In a shadow tree, the sheet's style and the app's do not meet.
  #root = this.#element.attachShadow({ mode: "closed" });
  #leaving;

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.#leaving = leaving;
    leaving.addEventListener("abort", () => this.clear());
  }

  /** @param {Document} sheet */
  copy(sheet) {
    if (this.#leaving.aborted) return;
    const parts = [...sheet.querySelectorAll("style"), sheet.body];
    this.#root.replaceChildren(...parts.map((part) => document.importNode(part, true)));
    for (const button of this.#root.querySelectorAll("button")) button.remove();
    document.body.prepend(this.#element);
  }

  clear() {
    this.#element.remove();
  }
}

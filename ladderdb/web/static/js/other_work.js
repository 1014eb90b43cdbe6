/** A menu of the work that was typed in other browser tabs, or on other days. */

import { onChangeElsewhere } from "../../puzzles/players/storage.js";
import { h, put } from "./dom.js";

/** @typedef {{id: string, time: number, name: string}} Work */

const LONGEST_NAME = 40;

/** @type {(work: Work) => HTMLOptionElement} */
function optionFor({ id, time, name }) {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return new Option(`${name.replace(/\s+/g, " ").slice(0, LONGEST_NAME)} (${when})`, id);
}

export class OtherWork {
  #menu = h("select");
  #others;

  /**
   * @param {string} label
   * @param {{others: () => Work[], open: (id: string) => void}} shelved
   * @param {AbortSignal} leaving
   */
  constructor(label, { others, open }, leaving) {
    this.element = h("label", { class: "field wide" }, h("span", {}, label), this.#menu);
    this.#others = others;
    this.#menu.addEventListener("input", (event) => {
      event.stopPropagation();
      open(this.#menu.value);
    });
    onChangeElsewhere(() => this.update(), leaving);
    this.update();
  }

  update() {
    const options = this.#others().map(optionFor);
    put(this.#menu, new Option("Choose one to open", ""), options);
    this.element.hidden = !options.length;
  }
}

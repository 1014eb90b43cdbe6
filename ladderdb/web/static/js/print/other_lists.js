/** The menu of the lists that were typed in other browser tabs, or on other days. */

import { onChangeElsewhere } from "../../../puzzles/players/storage.js";
import { h, put } from "../dom.js";
import { drafts, openDraft, otherDrafts } from "./draft.js";

/** @import {Draft} from "./draft.js" */

const LONGEST_NAME = 40;

/** @type {(draft: Draft & {time: number}) => string} */
function nameOf({ typed, read, time }) {
  const text = typed.title || read?.heading || typed.words?.trim() || "No list";
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return `${text.replace(/\s+/g, " ").slice(0, LONGEST_NAME)} (${when})`;
}

export class OtherLists {
  #menu = h("select");
  element = h("label", { class: "field wide" }, h("span", {}, "Your other lists"), this.#menu);

  /**
   * @param {AbortSignal} leaving
   * @param {() => void} onOpen
   */
  constructor(leaving, onOpen) {
    this.#menu.addEventListener("input", (event) => {
      event.stopPropagation();
      const chosen = drafts.get(this.#menu.value);
      if (chosen) openDraft(chosen);
      onOpen();
    });
    onChangeElsewhere(() => this.update(), leaving);
    this.update();
  }

  update() {
    const options = otherDrafts().map((one) => new Option(nameOf(one), one.id));
    put(this.#menu, new Option("Choose one to open", ""), options);
    this.element.hidden = !options.length;
  }
}

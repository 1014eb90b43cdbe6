/** The sheet in hand: its preview and report, and Print and Download. */

import { download, h, put } from "../dom.js";
import { row } from "../forms.js";
import { failure } from "../panel.js";
import { Paper } from "../paper.js";
import { draft, editClue, refileEdits } from "./draft.js";
import { patch } from "./patch.js";
import { Preview } from "./preview.js";
import { pageOf } from "./puzzles.js";
import { report, verdict } from "./report.js";

/** @import {Question} from "../url.js" */
/** @import {Part} from "../wording.js" */
/** @import {Puzzle} from "./puzzles.js" */
/** @typedef {{kind: string, puzzles: Puzzle[], notes: Part[][], wanted: Question}} Contents */

const CLUE_HINT = "Click any shaded clue to change it. ";
const REPLACE_HINT = "Replace swaps one puzzle and keeps the rest.";

export class Sheet {
  /** @type {Contents | undefined} nothing, while the form is ahead of the preview */
  #contents;
  /** @type {Promise<string | undefined> | undefined} */
  #lastDrawing;
  #preview;
  #paper;
  #hint = h("p", { class: "quiet" });
  #verdict = h("div", { class: "verdict" });
  #trouble = h("div", { hidden: true });
  #buttons = [
    this.#deliveryButton("Download", (html) =>
      download(new Blob([html], { type: "text/html" }), "worksheet.html"),
    ),
    this.#deliveryButton("Print", () => this.#preview.print(), "primary"),
  ];
  report = h("section", { class: "card fields report", tabindex: -1, hidden: true });

  /**
   * @param {AbortSignal} leaving
   * @param {(place: number) => unknown} replace
   */
  constructor(leaving, replace) {
    // The browser's own shortcut would not wait for a clue's last redrawing.
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#buttons[1].click();
    };
    document.addEventListener("keydown", onKey, { signal: leaving });
    this.#paper = new Paper(leaving);
    this.#preview = new Preview({
      redraw: () => this.#draw(),
      onChange: (shown) => this.#paper.copy(shown),
      replace: (place) => this.#contents && replace(place),
      onKey,
    });
    this.element = h(
      "section",
      { class: "card fields sheet", hidden: true },
      h("div", { class: "row spread" }, h("h2", {}, "Preview"), this.#verdict, row(this.#buttons)),
      this.#hint,
      this.#trouble,
      this.#preview.element,
    );
  }

  /** @param {Contents} contents */
  async show(contents) {
    this.#contents = contents;
    this.element.hidden = false;
    await this.#draw();
    if (this.#contents === contents) this.#setOutdated(false);
  }

  /** Dim the sheet, which must not be printed now that another has been asked for. */
  outdate() {
    this.#contents = undefined;
    this.#setOutdated(true);
  }

  hide() {
    this.outdate();
    this.element.hidden = this.report.hidden = true;
    this.#paper.clear();
  }

  /** @param {boolean} outdated */
  #setOutdated(outdated) {
    for (const one of this.#buttons) one.disabled = outdated;
    for (const part of [this.#preview.element, this.#verdict, this.report]) {
      part.classList.toggle("outdated", outdated);
    }
  }

  /** @type {(label: string, deliver: (html: string) => void, look?: string) => HTMLButtonElement} */
  #deliveryButton(label, deliver, look) {
    // It is drawn afresh first, since a clue may have been typed a moment ago.
    const onclick = async (/** @type {MouseEvent} */ event) => {
      const html = event.detail < 2 && (await this.#draw());
      if (html) deliver(html);
    };
    return h("button", { type: "button", class: look, disabled: true, onclick }, label);
  }

  /** Bring the preview up to date, in turn, and give the sheet's HTML unless that fails. */
  #draw() {
    this.#lastDrawing = Promise.resolve(this.#lastDrawing)
      .then(() => this.#contents && this.#drawNow(this.#contents))
      .catch((error) => {
        put(this.#trouble, failure(error));
        this.#trouble.hidden = false;
        return undefined;
      });
    return this.#lastDrawing;
  }

  /** @param {Contents} contents */
  async #drawNow(contents) {
    const { html, answers, edited, neglected } = await pageOf(contents, draft().edits);
    if (this.#contents !== contents) return undefined;
    refileEdits(edited);
    await this.#preview.show(html);
    this.#trouble.hidden = true;
    const editable = this.#preview.clues().map((clue) => String(clue.dataset.word));
    put(this.#hint, editable.length > 0 && CLUE_HINT, REPLACE_HINT);
    const parts = report(
      { ...contents, answers, editable, neglected },
      { edit: (word) => this.#preview.edit(word), undo: (word) => this.#undo(word) },
    );
    // A click on the report ends the typing of a clue, and its button must outlast the redrawing.
    patch(this.report, h("div", {}, parts), null);
    put(
      this.#verdict,
      verdict({ ...contents, neglected }, () => this.report.focus()),
    );
    this.report.hidden = !parts.length;
    return html;
  }

  /** @param {string} word */
  async #undo(word) {
    editClue(word, "");
    await this.#draw();
    this.#preview.edit(word);
  }
}

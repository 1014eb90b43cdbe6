/** The sheet in a frame, where its clues can be typed over and each puzzle has a button. */

import { h, sized } from "../dom.js";
import { editClue, editedClue } from "./draft.js";
import { keepingFocus, patch } from "./patch.js";

const PAPER_PIXELS = 740;
const CLUE = ".clue[data-word]";

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const targetOf = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/** @type {(clue: HTMLElement) => string} */
const wordOf = (clue) => clue.dataset.word ?? "";

/** @type {(text: string) => string} */
const oneLine = (text) => text.replace(/\s+/g, " ");

/**
 * A sheet with the marks for editing. Their style, print-preview.css, hides them on paper.
 * @param {string} html
 */
function marked(html) {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  for (const clue of /** @type {NodeListOf<HTMLElement>} */ (sheet.querySelectorAll(CLUE))) {
    clue.contentEditable = "true";
    clue.setAttribute("role", "textbox");
    clue.setAttribute("aria-label", `Clue for ${wordOf(clue)}`);
    clue.title = `Change the clue for ${wordOf(clue)}`;
  }
  for (const [at, puzzle] of sheet.querySelectorAll("[data-puzzle]").entries()) {
    const props = { type: "button", class: "replace", "aria-label": `Replace puzzle ${at + 1}` };
    puzzle.append(h("button", props, "Replace"));
  }
  return sheet;
}

export class Preview {
  #frame = h("iframe", { title: "The worksheet" });
  element = h("div", { class: "preview" }, this.#frame);
  /** @type {Promise<Document> | undefined} */
  #opened;
  /** @type {HTMLElement | null} the clue that has been typed in since it was last drawn */
  #typing = null;
  #actions;

  /**
   * @param {object} actions
   * @param {() => unknown} actions.redraw asked for when the typing of a clue has ended
   * @param {(sheet: Document) => unknown} actions.onChange told of each drawing and keystroke
   * @param {(place: number) => unknown} actions.replace
   * @param {(event: KeyboardEvent) => unknown} actions.onKey
   */
  constructor(actions) {
    this.#actions = actions;
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {string} html */
  async show(html) {
    const fresh = marked(html);
    this.#opened ??= this.#open(fresh);
    const shown = await this.#opened;
    shown.title = fresh.title;
    shown.body.className = fresh.body.className;
    const typing = this.#typing;
    keepingFocus(shown, typing, () => patch(shown.body, fresh.body, typing));
    this.#typing = typing?.isConnected ? typing : null;
    this.#actions.onChange(shown);
  }

  print() {
    // A browser may offer to print only what is selected, and a focused clue is.
    this.#frame.contentDocument?.getSelection()?.removeAllRanges();
    this.#frame.contentWindow?.print();
  }

  /** @returns {HTMLElement[]} */
  clues() {
    return Array.from(this.#frame.contentDocument?.querySelectorAll(CLUE) ?? []).map(
      (clue) => /** @type {HTMLElement} */ (clue),
    );
  }

  /** @param {string} word a word, as it is written, whose first clue is to be typed over */
  edit(word) {
    const clue = this.clues().find((one) => wordOf(one) === word);
    clue?.scrollIntoView({ block: "center" });
    clue?.focus();
  }

  /**
   * The frame's document, with a sheet's style. It is loaded only once, since each further load
   * would be a step in the browser's history.
   * @param {Document} sheet
   */
  async #open(sheet) {
    const { href } = new URL("../../css/print-preview.css", import.meta.url);
    const marks = h("link", { rel: "stylesheet", href });
    const loaded = new Promise((done) => this.#frame.addEventListener("load", done));
    this.#frame.srcdoc = `<!doctype html><html lang="en">${sheet.head.innerHTML}${marks.outerHTML}`;
    await loaded;
    const shown = /** @type {Document} */ (this.#frame.contentDocument);
    this.#fit();
    this.#watchClues(shown);
    shown.addEventListener("keydown", this.#actions.onKey);
    shown.addEventListener("click", (event) => {
      const puzzle = targetOf(event, ".replace")?.parentElement;
      if (puzzle && event.detail < 2) this.#actions.replace(Number(puzzle.dataset.puzzle));
    });
    return shown;
  }

  #fit() {
    const scale = Math.min(1, this.element.clientWidth / PAPER_PIXELS) || 1;
    sized(this.element, { scale });
    const root = this.#frame.contentDocument?.documentElement;
    if (root) sized(root, { scale });
  }

  /** @param {Document} shown */
  #watchClues(shown) {
    /** @type {(type: string, act: (clue: HTMLElement, event: any) => unknown) => void} */
    const onClue = (type, act) =>
      shown.addEventListener(type, (event) => {
        const clue = targetOf(event, CLUE);
        if (clue) act(clue, event);
      });
    let editBeforeTyping = "";
    const finish = () => {
      if (!this.#typing) return;
      this.#typing = null;
      this.#actions.redraw();
    };

    onClue("focusin", (clue) => shown.getSelection()?.selectAllChildren(clue));
    onClue("focusout", finish);
    // Each keystroke is kept, so that a reload in mid-word loses nothing.
    onClue("input", (clue) => {
      if (this.#typing !== clue) editBeforeTyping = editedClue(wordOf(clue));
      this.#typing = clue;
      editClue(wordOf(clue), oneLine(clue.textContent ?? "").trim());
      this.#actions.onChange(shown);
    });
    onClue("keydown", (clue, { key }) => {
      if (key !== "Escape" || !this.#typing) return;
      editClue(wordOf(clue), editBeforeTyping);
      finish();
    });
    // A clue is one line of plain text.
    onClue("beforeinput", (_clue, event) => {
      const isEnter = ["insertParagraph", "insertLineBreak"].includes(event.inputType);
      if (isEnter || /^format|Drop$/.test(event.inputType)) event.preventDefault();
      if (isEnter) finish();
    });
    onClue("paste", (_clue, event) => {
      event.preventDefault();
      shown.execCommand("insertText", false, oneLine(event.clipboardData.getData("text/plain")));
    });
  }
}

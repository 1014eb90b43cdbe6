/** A place for an answer, with its waiting, empty and error states. */

import { currentList, offered, Refusal } from "./api.js";
import { Attempt } from "./cancelled.js";
import { announce, button, h, put } from "./dom.js";
import { linked, partsOf } from "./wording.js";

/** @import {Child} from "./dom.js" */
/** @import {Reply} from "./api.js" */

const SHOW_WAITING_MS = 250;
const POLL_MS = 300;

/** @type {(error: unknown) => HTMLElement} */
export const failure = (error) => {
  const { message } = /** @type {Error} */ (error);
  const said =
    error instanceof Refusal ? linked(error.parts, { parameter: error.parameter }) : message;
  return h("p", { class: "notice error", role: "alert" }, said);
};

/** @type {<T>(module: Promise<T>) => Promise<T>} a module, or an error that says what to do */
export const loaded = (module) =>
  module.catch((error) => {
    console.error(error);
    throw new Error("Cannot reach ladderdb. If it is still running, reload the page.");
  });

/** @type {(title: string, ...more: (Child | Child[])[]) => HTMLElement} */
export const nothing = (title, ...more) =>
  h("div", { class: "nothing" }, h("p", { class: "lead" }, title), ...more);

/** @type {(reply: Reply) => HTMLElement[]} */
export const notes = (reply) => {
  const { notes, cut } = reply;
  const said = notes.map((note) => linked(partsOf(note, reply)));
  const late = cut && cut.reason !== "limit" && "Time ran out, so there may be more.";
  return [...said, late].filter(Boolean).map((note) => h("p", { class: "notice" }, note));
};

/**
 * A source of signals, each of which ends when the next is taken or the page is left.
 * @param {AbortSignal} page
 */
export function turns(page) {
  let turn = new AbortController();
  page.addEventListener("abort", () => turn.abort());
  return () => {
    turn.abort();
    turn = new AbortController();
    return turn.signal;
  };
}

export class Panel {
  #content = h("div");
  #waiting = h("div", { class: "waiting", hidden: true });
  #nextTurn;
  element = h("div", { class: "panel vacant" }, this.#waiting, this.#content);

  /** @param {AbortSignal} page ends when the page is left */
  constructor(page) {
    this.#nextTurn = turns(page);
  }

  /** @param {...(Child | Child[])} children shown in place of any work in hand */
  show(...children) {
    this.#nextTurn();
    this.#rest();
    put(this.#content, ...children);
    this.element.classList.toggle("vacant", !this.#content.hasChildNodes());
  }

  /**
   * Show what some work makes. Newer work, Cancel and leaving the page all abort it.
   * Work that was cancelled waits to be asked for again.
   * @param {string} label
   * @param {(signal: AbortSignal) => Promise<Child | Child[]>} work
   */
  async load(label, work) {
    const attempt = new Attempt(label);
    if (attempt.staysCancelled) {
      const again = button("Start again", () => this.load(label, work));
      this.show(nothing("Cancelled.", again));
      return;
    }
    attempt.start();
    const signal = this.#nextTurn();
    setTimeout(() => signal.aborted || this.#wait(label, attempt, signal), SHOW_WAITING_MS);
    const made = await work(signal).catch(failure);
    if (signal.aborted) return;
    this.show(made);
    const summary = this.#content.querySelector(".summary, .lead")?.textContent;
    if (summary) announce(summary);
  }

  #rest() {
    this.#waiting.hidden = true;
    this.#content.removeAttribute("inert");
  }

  /** @type {(label: string, attempt: Attempt, signal: AbortSignal) => Promise<void>} */
  async #wait(label, attempt, signal) {
    const text = h("span", {}, label);
    const bar = h("progress", { "aria-label": label });
    const cancel = button("Cancel", () => {
      attempt.cancel();
      this.show(nothing("Cancelled."));
    });
    put(this.#waiting, text, bar, cancel);
    this.#waiting.hidden = false;
    this.#content.setAttribute("inert", "");
    this.element.classList.remove("vacant");
    announce(label);
    while (!signal.aborted) {
      const { lists } = await offered().catch(() => ({ lists: [] }));
      const list = lists.find(({ name }) => name === currentList());
      if (!list || list.ready) break;
      put(text, `Building the ${list.name} list; this happens only once.`);
      bar.value = list.building?.fraction ?? 0;
      await new Promise((done) => setTimeout(done, POLL_MS));
    }
    put(text, label);
    bar.removeAttribute("value");
  }
}

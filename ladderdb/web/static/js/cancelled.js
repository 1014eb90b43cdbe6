/** The work that was cancelled in this browser tab, so that coming back to a page does not start it. */

import { Shelf } from "../../puzzles/players/shelf.js";
import { question } from "./url.js";

const cancelled = new Shelf("cancelled", { store: "sessionStorage", most: 30 });

/** True from a reload, Back or a use of the frame's links, until the user acts within the page. */
let isReturning = true;

/** @param {Event} event */
function noteAct({ target }) {
  isReturning = target instanceof Element && Boolean(target.closest("body > header, nav"));
}

for (const type of ["pointerdown", "click", "keydown", "input", "submit"]) {
  addEventListener(type, noteAct, { capture: true });
}
// The browser sends a trusted event for Back and Forward. The others come from `go`.
addEventListener("popstate", ({ isTrusted }) => {
  if (isTrusted) isReturning = true;
});

/** One piece of work for the question that is now in the address. */
export class Attempt {
  #id;

  /** @param {string} label tells it from the page's other work */
  constructor(label) {
    const given = Object.entries(question()).filter(([, value]) => value);
    this.#id = JSON.stringify([location.pathname, given.sort(), label]);
  }

  /** Whether it was cancelled before, and the user has not asked for it again. */
  get staysCancelled() {
    return isReturning && Boolean(cancelled.get(this.#id));
  }

  start() {
    cancelled.delete(this.#id);
  }

  cancel() {
    cancelled.update(this.#id, () => ({}));
  }
}

/** What this browser tab keeps as one moves about: each page's last question, and unsent typing. */

import { recall, remember } from "../../puzzles/players/storage.js";
import { controlsIn, isTick } from "./forms.js";
import { unsentTyping } from "./shelves.js";

/** @import {Control} from "./forms.js" */
/** @import {Question} from "./url.js" */
/** @typedef {{path: string, tab: string}} Place a page's first tab is "" */

const STORE = "sessionStorage";

/** @type {(path: string) => string} */
export const lastTab = (path) => recall(`tab.${path}`, "", STORE);

/** @type {(place: Place) => void} */
export const keepTab = ({ path, tab }) => remember(`tab.${path}`, tab, STORE);

/** @type {(place: Place) => Question} */
export const lastQuestion = ({ path, tab }) => recall(`question.${path}.${tab}`, {}, STORE);

/** @type {(place: Place, asked: Question) => void} */
export const keepQuestion = ({ path, tab }, asked) =>
  remember(`question.${path}.${tab}`, asked, STORE);

/** @type {(control: Control) => string | boolean} */
const stateOf = (control) => (isTick(control) ? control.checked : control.value);

/** What has been typed over one question and not yet asked. It is the same on every list. */
export class Unsent {
  #key;

  /**
   * @param {Place} place
   * @param {Question} asked
   */
  constructor({ path, tab }, asked) {
    const given = Object.entries(asked).filter(([, value]) => value);
    this.#key = JSON.stringify([path, tab, given.sort()]);
  }

  /** @param {Control} control */
  keep(control) {
    if (!control.name || control.type === "file") return;
    unsentTyping.update(this.#key, (latest) => ({
      typed: { ...latest?.typed, [control.name]: stateOf(control) },
    }));
  }

  forget() {
    unsentTyping.delete(this.#key);
  }

  /** @param {Element} root whose fields get it back, as if it were typed again */
  restore(root) {
    const typed = new Map(Object.entries(unsentTyping.get(this.#key)?.typed ?? {}));
    for (const control of controlsIn(root)) {
      const state = typed.get(control.name);
      if (state === undefined || state === stateOf(control)) continue;
      if (isTick(control)) control.checked = Boolean(state);
      else control.value = String(state);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}

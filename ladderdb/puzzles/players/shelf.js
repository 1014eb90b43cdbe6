/**
 * The one store for a user's work: games, grids, drafts, sheets and pasted pairs.
 *
 * Each item has a key of its own, so saving one never touches another. There are two ways to change
 * an item, and neither writes over what another tab did: `update` starts from the latest version,
 * and `save` makes a copy if this tab has not seen the latest.
 */

import { forget, isUnsaved, keysIn, recall, remember } from "./storage.js";

/** @import {Store} from "./storage.js" */
/** @typedef {{id: string, revision: string, time: number}} Label */

/** A short text that no other tab will come up with. */
export const freshId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

let hasAskedToKeep = false;

/** Safari may erase a site's storage after a week without a visit, unless it is asked not to. */
function askToKeepStorage() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @template {object} Fields */
export class Shelf {
  #prefix;
  #store;
  #most;
  #onDrop;

  /**
   * @param {string} name
   * @param {object} [options]
   * @param {Store} [options.store]
   * @param {number} [options.most] beyond so many items, the oldest are dropped
   * @param {(id: string) => void} [options.onDrop] is told of each that is
   */
  constructor(name, { store = "localStorage", most = Infinity, onDrop = () => {} } = {}) {
    this.#prefix = `${name}.`;
    this.#store = store;
    this.#most = most;
    this.#onDrop = onDrop;
  }

  /** @type {(id: string | undefined) => (Fields & Label) | undefined} */
  get(id) {
    return id ? recall(this.#prefix + id, undefined, this.#store) : undefined;
  }

  /** Every item, the latest first. */
  all() {
    const keys = keysIn(this.#store).filter((key) => key.startsWith(this.#prefix));
    const items = keys.flatMap((key) => this.get(key.slice(this.#prefix.length)) ?? []);
    return items.sort((one, other) => other.time - one.time);
  }

  /**
   * Change an item, or make it. The change is given the latest version that any tab has saved.
   * @param {string} id
   * @param {(latest: (Fields & Label) | undefined) => Fields} change
   * @param {number} [time] when the work was done, if that was not now
   * @returns {Fields & Label}
   */
  update(id, change, time = Date.now()) {
    const latest = this.get(id);
    const item = { ...change(latest), id, revision: freshId(), time };
    if (!latest) this.#makeRoom();
    remember(this.#prefix + id, item, this.#store);
    if (this.#store === "localStorage") askToKeepStorage();
    return item;
  }

  /**
   * Keep some work in place of the version that this tab has seen. If there is none, or another tab
   * has changed that item since, the work becomes a new item, with another id.
   * @type {(fields: Fields, seen?: Label) => Fields & Label}
   */
  save(fields, seen) {
    const isLatest = seen && this.get(seen.id)?.revision === seen.revision;
    return this.update(isLatest ? seen.id : freshId(), () => fields);
  }

  /** @param {string} id */
  delete(id) {
    forget(this.#prefix + id, this.#store);
  }

  /** @type {(id: string) => boolean} whether the browser refused it, so that it ends with the page */
  isUnsaved(id) {
    return isUnsaved(this.#prefix + id, this.#store);
  }

  #makeRoom() {
    if (this.#most === Infinity) return;
    for (const { id } of this.all().slice(this.#most - 1)) {
      this.delete(id);
      this.#onDrop(id);
    }
  }
}

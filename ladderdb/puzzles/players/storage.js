/**
 * What the browser remembers. Where storage is off or full, it lasts as long as the page.
 *
 * A setting, such as the theme, has one key here. A user's work goes on a `Shelf`.
 */

/** @typedef {"localStorage" | "sessionStorage"} Store the second is one browser tab's own */

const PREFIX = "ladderdb.";

/** @type {Record<Store, Map<string, string>>} */
const unsaved = { localStorage: new Map(), sessionStorage: new Map() };

/** @type {<T>(key: string, otherwise: T, store?: Store) => T} */
export const recall = (key, otherwise, store = "localStorage") => {
  try {
    const text = unsaved[store].get(key) ?? window[store].getItem(PREFIX + key);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
};

/** @type {(key: string, value: unknown, store?: Store) => void} */
export const remember = (key, value, store = "localStorage") => {
  const text = JSON.stringify(value);
  try {
    window[store].setItem(PREFIX + key, text);
    unsaved[store].delete(key);
  } catch {
    unsaved[store].set(key, text);
  }
};

/** @type {(key: string, store?: Store) => void} */
export const forget = (key, store = "localStorage") => {
  try {
    window[store].removeItem(PREFIX + key);
  } catch {
    // Storage is off, so it does not have the key.
  }
  unsaved[store].delete(key);
};

/** @type {(key: string, store: Store) => boolean} whether the browser refused its latest value */
export const isUnsaved = (key, store) => unsaved[store].has(key);

/** @type {(store: Store) => string[]} */
export const keysIn = (store) => {
  const keys = new Set(unsaved[store].keys());
  try {
    for (const key of Object.keys(window[store])) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is off, so there are only the unsaved keys.
  }
  return [...keys];
};

/**
 * Call back whenever another tab may have changed what is remembered.
 * @param {() => void} callback
 * @param {AbortSignal} signal
 */
export function onChangeElsewhere(callback, signal) {
  // A page that Back restores from the browser's cache has missed its storage events.
  for (const type of ["storage", "pageshow"]) addEventListener(type, callback, { signal });
}

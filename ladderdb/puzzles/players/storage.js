/** What the browser remembers. Where storage is off or full, it lasts as long as the page. */

/** @typedef {"localStorage" | "sessionStorage"} Store the second is one browser tab's own */

/** @type {Record<Store, Map<string, string>>} */
const unsaved = { localStorage: new Map(), sessionStorage: new Map() };

/** @type {<T>(key: string, otherwise: T, store?: Store) => T} */
export const recall = (key, otherwise, store = "localStorage") => {
  try {
    const text = unsaved[store].get(key) ?? window[store].getItem(`ladderdb.${key}`);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
};

/** @type {(key: string, value: unknown, store?: Store) => void} */
export const remember = (key, value, store = "localStorage") => {
  const text = JSON.stringify(value);
  try {
    window[store].setItem(`ladderdb.${key}`, text);
    unsaved[store].delete(key);
  } catch {
    unsaved[store].set(key, text);
  }
};

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(`ladderdb.${key}`);
  } catch {
    // Storage is off, so it does not have the key.
  }
  unsaved.localStorage.delete(key);
}

/**
 * Call back whenever another tab may have changed what is remembered.
 * @param {() => void} callback
 * @param {AbortSignal} signal
 */
export function onChangeElsewhere(callback, signal) {
  // A page that Back restores from the browser's cache has missed its storage events.
  for (const type of ["storage", "pageshow"]) addEventListener(type, callback, { signal });
}

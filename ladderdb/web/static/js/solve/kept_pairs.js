/** Pairs that an address cannot hold: a long text, or a file. The browser's tab keeps the latest. */

import { recall, remember } from "../../../puzzles/players/storage.js";

/** @typedef {{text?: string, name?: string, base64?: string}} Kept a text, or a file */

const KEY = "pairs";

/** @type {(pairs: Kept) => string} the id by which an address names them */
export function keep(pairs) {
  const id = String(Date.now());
  remember(KEY, { ...pairs, id }, "sessionStorage");
  return id;
}

/** @type {(file: File) => Promise<string>} */
export const keepFile = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve(keep({ name: file.name, base64: String(reader.result).split(";base64,")[1] ?? "" }));
    reader.onerror = () => reject(new Error(`The browser could not read ${file.name}.`));
    reader.readAsDataURL(file);
  });

/** @type {(id: string | undefined) => {text?: string, file?: File}} */
export function kept(id) {
  const latest = recall(KEY, /** @type {Kept & {id?: string}} */ ({}), "sessionStorage");
  if (!id || latest.id !== id) return {};
  if (!latest.name) return { text: latest.text };
  const bytes = Uint8Array.from(atob(latest.base64 ?? ""), (byte) => byte.charCodeAt(0));
  return { file: new File([bytes], latest.name) };
}

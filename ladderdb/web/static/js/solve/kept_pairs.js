/** Pairs that an address cannot hold: a long text, or a file. The browser's tab keeps them. */

import { pairFiles, pastedPairs } from "../shelves.js";

// In characters. The largest file fits, and leaves room in the tab's storage for what is typed.
const ROOM_FOR_FILES = 2_000_000;

/** @type {(text: string) => string} the id by which an address names it */
export function keepText(text) {
  const same = pastedPairs.all().find((pasted) => pasted.text === text);
  return pastedPairs.save({ text }, same).id;
}

/** @type {(file: File) => Promise<string>} the id by which an address names it */
export async function keepFile(file) {
  const base64 = await base64Of(file);
  let needed = base64.length;
  for (const earlier of pairFiles.all()) {
    needed += earlier.base64.length;
    if (needed > ROOM_FOR_FILES) pairFiles.delete(earlier.id);
  }
  return pairFiles.save({ name: file.name, base64 }).id;
}

/** @type {(file: File) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`The browser could not read ${file.name}.`));
    reader.readAsDataURL(file);
  });

/** @type {(id: string | undefined) => {text?: string, file?: File}} */
export function kept(id) {
  const file = pairFiles.get(id);
  if (!file) return { text: pastedPairs.get(id)?.text };
  const bytes = Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
  return { file: new File([bytes], file.name) };
}

/** An on-screen keyboard for a list's alphabet. */

import { button, h } from "../dom.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_A_ROW = 11;
const MOST_KEYS = 66;

/**
 * The keyboard, or nothing if the alphabet is too large for one.
 * @param {string} alphabet
 * @param {HTMLInputElement} input
 */
export function keyboard(alphabet, input) {
  if (alphabet.length > MOST_KEYS) return null;
  const latin = /[a-z]/.test(alphabet);
  const others = [...alphabet].filter((letter) => !/[a-z]/.test(letter));
  const rows = [];
  while (others.length) rows.push(others.splice(0, KEYS_A_ROW));
  if (latin) rows.push(...QWERTY.map((row) => [...row]));

  /** @param {string} value */
  const type = (value) => {
    input.value = [...value].slice(0, input.maxLength).join("");
    input.dispatchEvent(new Event("input"));
  };
  /** @type {(label: string, press: () => unknown, name?: string) => HTMLElement} */
  const key = (label, press, name) =>
    button(label, press, { tabindex: -1, class: name && "long", "aria-label": name });
  const keys = rows.map((row) =>
    row.map((letter) => key(letter, () => type(input.value + letter))),
  );
  keys.at(-1)?.unshift(key("Enter", () => input.form?.requestSubmit(), "Enter"));
  keys.at(-1)?.push(key("⌫", () => type([...input.value].slice(0, -1).join("")), "Delete"));

  input.inputMode = "none";
  const keepFocus = /** @param {Event} event */ (event) => event.preventDefault();
  return h(
    "div",
    { class: "keyboard", role: "group", "aria-label": "Keyboard", onmousedown: keepFocus },
    keys.map((row) => h("div", {}, row)),
  );
}

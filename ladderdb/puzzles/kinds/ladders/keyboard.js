/** An on-screen keyboard for a list's alphabet. */

import { button, h } from "../../players/dom.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_A_ROW = 11;

/** @type {(alphabet: string) => string[][]} */
function rowsOf(alphabet) {
  const others = [...alphabet].filter((letter) => !/[a-z]/.test(letter));
  const rows = [];
  while (others.length) rows.push(others.splice(0, KEYS_A_ROW));
  if (/[a-z]/.test(alphabet)) rows.push(...QWERTY.map((row) => [...row]));
  return rows;
}

/**
 * The keyboard, or nothing if there is no alphabet, and the device's own must serve.
 * @param {string} alphabet
 * @param {HTMLInputElement} input
 * @param {() => void} enter
 */
export function keyboard(alphabet, input, enter) {
  if (!alphabet) return null;

  /** @param {string} value */
  const type = (value) => {
    input.value = value;
    input.dispatchEvent(new Event("input"));
  };
  /** @type {(label: string, press: () => unknown, name?: string) => HTMLElement} */
  const key = (label, press, name) =>
    button(label, press, { tabindex: -1, class: name && "long", "aria-label": name });
  const keys = rowsOf(alphabet).map((row) =>
    row.map((letter) => key(letter, () => type(input.value + letter))),
  );
  const lastRow = keys[keys.length - 1];
  lastRow.unshift(key("Enter", enter, "Enter"));
  lastRow.push(key("⌫", () => type([...input.value].slice(0, -1).join("")), "Delete"));

  input.inputMode = "none";
  const keepFocus = /** @param {Event} event */ (event) => event.preventDefault();
  return h(
    "div",
    { class: "keyboard", role: "group", "aria-label": "Keyboard", onmousedown: keepFocus },
    keys.map((row) => h("div", {}, row)),
  );
}

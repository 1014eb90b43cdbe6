/** Fields, and forms that mirror the URL. A field's name is the route's parameter. */

import { VERBATIM } from "../../puzzles/players/pieces.js";
import { h } from "./dom.js";
import { ask } from "./url.js";

/** @import {Child, Props} from "./dom.js" */
/** @import {Question} from "./url.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @type {(label: string, control: Control, wide?: boolean) => HTMLElement} */
const labelled = (label, control, wide = false) => {
  const element = h("label", { class: "field" }, h("span", {}, label), control);
  element.classList.toggle("wide", wide);
  element.classList.toggle("roomy", control.classList.contains("big"));
  return element;
};

/** @type {(label: string, name: string, props?: Props) => HTMLElement} */
export const text = (label, name, props = {}) =>
  labelled(label, h("input", { name, ...VERBATIM, ...props }), true);

/** @type {(label: string, name: string, props?: Props) => HTMLElement} */
export const area = (label, name, props = {}) =>
  labelled(label, h("textarea", { name, rows: 4, ...VERBATIM, ...props }), true);

/** @type {(label: string, name: string, options: (string | string[])[], chosen?: string) => HTMLElement} */
export const choice = (label, name, options, chosen) => {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const items = pairs.map(([value, shown]) =>
    h("option", { value, selected: value === chosen }, shown),
  );
  return labelled(label, h("select", { name }, items));
};

/** @type {(label: string, name: string) => HTMLElement} */
export const tick = (label, name) =>
  h("label", { class: "tick" }, h("input", { type: "checkbox", name, value: "true" }), label);

/** @type {(...children: (Child | Child[])[]) => HTMLElement} */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @type {(root: Element) => Control[]} */
export const controlsIn = (root) =>
  /** @type {Control[]} */ ([
    ...root.querySelectorAll("input[name], select[name], textarea[name]"),
  ]);

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & {type: "checkbox"}}
 */
export const isTick = (control) => control.type === "checkbox";

/** @type {(select: HTMLSelectElement) => string} */
const usualChoice = ({ options }) =>
  ([...options].find((one) => one.defaultSelected) ?? options[0]).value;

/** @param {Control} control */
function isSet(control) {
  if (control instanceof HTMLSelectElement) return control.value !== usualChoice(control);
  if (isTick(control)) return control.checked;
  return control.value !== control.defaultValue;
}

/** @param {Element} options made by `moreOptions`, whose summary is brought up to date */
function countSet(options) {
  const count = controlsIn(options).filter(isSet).length;
  options
    .querySelector("summary")
    ?.replaceChildren(`More options${count ? ` (${count} set)` : ""}`);
}

/**
 * A form's rarer fields: folded on a phone, and open on a wide screen.
 * @param {...(Child | Child[])} children
 */
export function moreOptions(...children) {
  const open = matchMedia("(min-width: 56rem)").matches;
  const body = h("div", { class: "fields" }, ...children);
  const element = h("details", { class: "more-options", open }, h("summary"), body);
  element.addEventListener("input", () => countSet(element));
  // A browser cannot point at a wrong field that is folded away.
  element.addEventListener("invalid", () => element.setAttribute("open", ""), true);
  countSet(element);
  return element;
}

/** @type {(label: string) => HTMLElement} A double click submits once. */
export function submit(label) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.preventDefault();
  return h("button", { class: "primary", onclick }, label);
}

/** @param {HTMLFormElement} form submitted if it is valid; Safari has no requestSubmit before 16 */
export function send(form) {
  if (form.reportValidity()) form.dispatchEvent(new Event("submit", { cancelable: true }));
}

/** @type {(form: HTMLFormElement) => Question} */
export const values = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/**
 * Set a form's fields from a question, and give their values.
 * @param {HTMLFormElement} form
 * @param {Question} question
 */
export function mirror(form, question) {
  for (const control of controlsIn(form)) {
    const given = question[control.name];
    if (control instanceof HTMLSelectElement) {
      const options = [...control.options];
      if (given && !options.some(({ value }) => value === given)) control.add(new Option(given));
      control.value = given ?? usualChoice(control);
    } else if (isTick(control)) {
      control.checked = given === "true";
    } else if (control.value !== (given ?? control.defaultValue)) {
      control.value = given ?? control.defaultValue;
    }
  }
  form.querySelectorAll(".more-options").forEach(countSet);
  return values(form);
}

/** @type {(act: (values: Question) => unknown, ...children: (Child | Child[])[]) => HTMLFormElement} */
export const form = (act, ...children) => {
  const element = h("form", { class: "card fields" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    act(values(element));
  });
  return element;
};

const PAUSE_MS = 90;
const BURST_MS = 2000;

/**
 * A form that asks as it is typed in. A burst of typing is one step in the history.
 * @param {AbortSignal} signal
 * @param {...(Child | Child[])} children
 */
export function liveForm(signal, ...children) {
  const element = form(ask, ...children, h("button", { hidden: true }));
  let [timer, last] = [0, -Infinity];
  element.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!signal.aborted) ask(values(element), performance.now() - last < BURST_MS);
      last = performance.now();
    }, PAUSE_MS);
  });
  return element;
}

/** What the panes around the grid share. */

import { button, h } from "../../dom.js";
import { clueOf } from "../model/clues.js";
import { entriesOf, isComplete } from "../model/entries.js";

/** @import {Panel} from "../../panel.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Puzzle} from "../model/puzzle.js" */

/**
 * Draw something whenever what it depends on has changed.
 * @type {(desk: Desk, inputs: () => unknown, draw: () => void) => void}
 */
export function whenChanged(desk, inputs, draw) {
  /** @type {string | undefined} */
  let drawn;
  desk.watch(() => {
    const now = JSON.stringify(inputs());
    if (now === drawn) return;
    drawn = now;
    draw();
  });
}

/** @type {(control: {value: string}, value: string) => void} It leaves the caret alone if it can. */
export function setValue(control, value) {
  if (control.value !== value) control.value = value;
}

/**
 * Tie a labelled field to one of the puzzle's texts, and give the field.
 * @param {Desk} desk
 * @param {"title" | "author" | "copyright" | "notes" | "minScore" | "spelling" | "prefer"} key
 * @param {HTMLElement} field
 */
export function bound(desk, key, field) {
  const control = /** @type {HTMLInputElement} */ (field.lastElementChild);
  control.addEventListener("input", () => {
    const { value } = control;
    desk.change((puzzle) => ({ ...puzzle, [key]: value }), key);
  });
  control.addEventListener("change", () => desk.draft.endStep());
  desk.watch(() => {
    const value = desk.puzzle[key] ?? "";
    const isNew = control instanceof HTMLSelectElement && ![...control].some(has(value));
    if (isNew) control.append(new Option(value));
    setValue(control, value);
  });
  return field;
}

/** @type {(value: string) => (option: HTMLOptionElement) => boolean} */
const has = (value) => (option) => option.value === value;

/** @type {(puzzle: Puzzle) => HTMLElement[]} the entries that a clued fill left without a clue */
export function stillToClue(puzzle) {
  const names = entriesOf(puzzle)
    .filter((entry) => isComplete(entry) && !clueOf(puzzle, entry))
    .map(({ name, answer }) => `${name} ${answer.toUpperCase()}`);
  return puzzle.clued && names.length ? notices(`Still to clue: ${names.join(", ")}.`) : [];
}

/** @type {(...texts: (string | false)[]) => HTMLElement[]} */
export const notices = (...texts) =>
  texts.filter(Boolean).map((text) => h("p", { class: "notice" }, text));

/** @type {(panel: Panel, said: HTMLElement[]) => HTMLElement | false} with a button to remove it */
export const dismissible = (panel, said) =>
  said.length > 0 &&
  h(
    "div",
    { class: "dismissible" },
    h("div", {}, said),
    button("Dismiss", () => panel.show()),
  );

/** @type {(label: string, accept: string, use: (file: File) => void) => HTMLElement[]} */
export function fileButton(label, accept, use) {
  const picker = h("input", { type: "file", accept, hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) use(file);
  });
  return [button(label, () => picker.click()), picker];
}

/**
 * Panes of which one shows at a time, with a button for each.
 * @param {Record<string, HTMLElement>} panes
 * @param {() => void} onChoose
 */
export function tabbed(panes, onChoose) {
  const names = Object.keys(panes);
  const buttons = Object.fromEntries(names.map((name) => [name, button(name, () => choose(name))]));
  /** @param {string} chosen */
  function show(chosen) {
    for (const name of names) {
      panes[name].hidden = name !== chosen;
      buttons[name].setAttribute("aria-pressed", String(name === chosen));
    }
  }
  /** @param {string} name */
  function choose(name) {
    show(name);
    onChoose();
  }
  show(names[0]);
  const strip = { class: "switch", role: "group", "aria-label": "Pane" };
  const elements = [
    h("div", strip, Object.values(buttons)),
    h("div", { class: "panes" }, Object.values(panes)),
  ];
  return { elements, buttons };
}

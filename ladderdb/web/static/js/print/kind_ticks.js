/** The ticks that choose a week's pages. They fill in one unseen field, which is what is sent. */

import { SHEETS } from "../../../puzzles/players/catalogue.js";
import { h } from "../dom.js";

/** @type {(within: Element) => HTMLInputElement[]} */
const ticksIn = (within) => [...within.querySelectorAll("input")].filter((one) => one.dataset.kind);

/** @type {(field: HTMLInputElement) => string[]} */
const kindsIn = (field) => field.value.split(",").filter(Boolean);

/** A tick for each kind. The pages come in the order in which they were ticked. */
export function kindTicks() {
  const field = h("input", { name: "kinds", hidden: true });
  const ticks = Object.entries(SHEETS).map(([kind, { title }]) => {
    const tick = h("input", { type: "checkbox", "data-kind": kind });
    tick.addEventListener("input", () => {
      const others = kindsIn(field).filter((other) => other !== kind);
      field.value = (tick.checked ? [...others, kind] : others).join(",");
    });
    return h("label", { class: "tick" }, tick, title);
  });
  const help = h(
    "small",
    { class: "quiet" },
    "With none ticked, five are chosen to suit the list.",
  );
  const summary = h("summary", {}, "Choose the pages");
  return h(
    "details",
    { class: "kinds" },
    summary,
    h("div", { class: "fields" }, help, ticks, field),
  );
}

/** @param {HTMLFormElement} form whose ticks, if it has any, must show what its field now holds */
export function showKinds(form) {
  const field = form.elements.namedItem("kinds");
  if (!(field instanceof HTMLInputElement)) return;
  const kinds = kindsIn(field);
  for (const tick of ticksIn(form)) tick.checked = kinds.includes(tick.dataset.kind ?? "");
  if (kinds.length) field.closest("details")?.setAttribute("open", "");
}

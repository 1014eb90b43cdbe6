/** The clues beside the grid. The list follows the cursor, and the cursor follows the list. */

import { button, h, put } from "../../dom.js";
import { clueOf, warningFor, withClue } from "../model/clues.js";
import { DIRECTIONS, entriesOf, entryNamed } from "../model/entries.js";
import { setValue, whenChanged } from "./parts.js";

/** @import {Desk} from "../desk.js" */
/** @import {Entry} from "../model/entries.js" */
/** @import {Puzzle} from "../model/puzzle.js" */
/** @import {Review} from "../review.js" */

/** @type {(desk: Desk, review: Review) => HTMLElement} */
export function clueList(desk, review) {
  /** @type {Map<string, ReturnType<typeof clueRow>>} */
  let rows = new Map();
  const [tally, list] = [h("span", { class: "quiet" }), h("div", { class: "clue-list" })];
  /** @type {(puzzle: Puzzle, entry: Entry) => string} the book's clue, if the entry needs one */
  const offerFor = (puzzle, entry) =>
    clueOf(puzzle, entry) ? "" : (review.suggestions.get(entry.answer) ?? "");
  /** @type {(puzzle: Puzzle, entry: Entry) => Puzzle} */
  const accepting = (puzzle, entry) =>
    offerFor(puzzle, entry) ? withClue(puzzle, entry, offerFor(puzzle, entry)) : puzzle;
  const acceptAll = button(
    "Accept all",
    () => desk.change((puzzle) => entriesOf(puzzle).reduce(accepting, puzzle)),
    { class: "small", title: "Give each entry without a clue the book’s suggestion" },
  );

  function build() {
    const entries = entriesOf(desk.puzzle);
    rows = new Map(entries.map(({ name }) => [name, clueRow(desk, name, accepting)]));
    const sections = DIRECTIONS.map((way) => {
      const items = entries.filter(({ direction }) => direction === way);
      const elements = items.map(({ name }) => rows.get(name)?.element);
      return h("div", {}, h("h3", {}, way), h("ol", {}, elements));
    });
    put(list, sections);
  }

  function draw() {
    const { puzzle, entry: current } = desk;
    const entries = entriesOf(puzzle);
    for (const entry of entries) {
      rows.get(entry.name)?.show(entry, offerFor(puzzle, entry), current);
    }
    const clued = entries.filter((entry) => clueOf(puzzle, entry).trim());
    put(tally, `${clued.length} of ${entries.length}`);
    acceptAll.hidden = !entries.some((entry) => offerFor(puzzle, entry));
  }

  const currentRow = () => rows.get(desk.entry?.name ?? "")?.element;
  whenChanged(desk, () => entriesOf(desk.puzzle).map(({ name }) => name), build);
  desk.watch(draw);
  whenChanged(
    desk,
    () => [desk.draft.id, desk.entry?.name, review.suggestions.size],
    () => reveal(list, currentRow()),
  );
  list.addEventListener("keydown", (event) => stepOnEnter(list, event));
  const top = h("div", { class: "row spread" }, h("h2", {}, "Clues ", tally), acceptAll);
  return h("section", { class: "card clues", "aria-label": "Clues" }, top, list);
}

/**
 * One entry's line, and what brings it up to date.
 * @param {Desk} desk
 * @param {string} name
 * @param {(puzzle: Puzzle, entry: Entry) => Puzzle} accepting
 */
function clueRow(desk, name, accepting) {
  /** @type {(edit: (puzzle: Puzzle, entry: Entry) => Puzzle, field?: string) => void} */
  const change = (edit, field) =>
    desk.change((puzzle) => {
      const entry = entryNamed(puzzle, name);
      return entry ? edit(puzzle, entry) : puzzle;
    }, field);
  const answer = h("span", { class: "answer" });
  const input = h("textarea", { rows: 1, "aria-label": `Clue for ${name}` });
  // An unseen copy of the text gives the box its height.
  const box = h("div", { class: "growing" }, input);
  const accept = button("Accept", () => change(accepting), {
    class: "small",
    "aria-label": `Accept the suggestion for ${name}`,
  });
  const warning = h("p", { class: "notice", id: `clue-warning-${name}` });
  input.setAttribute("aria-describedby", warning.id);
  const number = h("b", {}, Number.parseInt(name, 10));
  const element = h("li", {}, number, answer, accept, box, warning);

  input.addEventListener("input", () => {
    const { value } = input;
    change((puzzle, entry) => {
      // A file's clue may be a verse. In any other, a line break was pasted by accident.
      const isVerse = clueOf(puzzle, entry).includes("\n");
      return withClue(puzzle, entry, isVerse ? value : value.replace(/\n/g, " "));
    }, `clue ${name}`);
  });
  input.addEventListener("blur", () => desk.draft.endStep());
  const visit = () => {
    const entry = entryNamed(desk.puzzle, name);
    if (entry && entry !== desk.entry) desk.moveTo(entry);
  };
  input.addEventListener("focus", visit);
  element.addEventListener("click", () => input.focus());

  let drawn = "";
  /** @type {(entry: Entry, offer: string, current?: Entry) => void} */
  function show(entry, offer, current) {
    const isCurrent = entry === current;
    setValue(input, clueOf(desk.puzzle, entry));
    const amiss = warningFor(desk.puzzle, entry);
    const look = JSON.stringify([entry.answer, input.value, offer, amiss, isCurrent, !current]);
    if (look === drawn) return;
    drawn = look;
    answer.textContent = entry.answer;
    input.placeholder = offer;
    box.dataset.text = input.value || offer;
    accept.hidden = !offer;
    warning.textContent = amiss;
    warning.hidden = !amiss;
    // The list is one stop for Tab, so that a keyboard gets past it. Enter moves within it.
    input.tabIndex = accept.tabIndex = isCurrent || !current ? 0 : -1;
    element.setAttribute("aria-current", String(isCurrent));
  }
  return { element, show };
}

/** @type {(list: HTMLElement, event: KeyboardEvent) => void} */
function stepOnEnter(list, event) {
  const inputs = [...list.querySelectorAll("textarea")];
  const at = inputs.indexOf(/** @type {HTMLTextAreaElement} */ (event.target));
  if (event.key !== "Enter" || event.isComposing || at < 0) return;
  event.preventDefault();
  inputs[at + (event.shiftKey ? -1 : 1)]?.focus();
}

/**
 * Bring a row into the list's view. Unlike scrollIntoView, it leaves the page where it is.
 * @type {(list: HTMLElement, row?: HTMLElement) => void}
 */
function reveal(list, row) {
  if (!row) return;
  const [outer, inner] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  list.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

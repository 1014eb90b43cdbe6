/** Filling, refilling, keeping and clearing the whole grid or the selection. */

import { field } from "../../commands.js";
import { button, h, put } from "../../dom.js";
import { notes, Panel } from "../../panel.js";
import { freshFill } from "../fills.js";
import { withStockClues } from "../model/clues.js";
import { cornersOf } from "../model/cursor.js";
import { cleared, filledFrom, marked, replaceable, sourceAt } from "../model/edits.js";
import { BLOCK, cellsOf, EMPTY, hasCell, signAt } from "../model/entries.js";
import { searchIn } from "../model/puzzle.js";
import { notices, stillToClue } from "./parts.js";

/** @import {Desk} from "../desk.js" */
/** @import {Cell} from "../model/entries.js" */

const OVERTAKEN = "The grid changed during the search, so that fill was not used.";
const NO_OTHER = "There is no other fill for these cells.";

/** @type {(desk: Desk) => HTMLElement} */
export function filling(desk) {
  const outcome = new Panel(desk.leaving);
  const unkept = () => replaceable(desk.puzzle, desk.scope, ["filled"]);
  const subject = () => JSON.stringify([desk.draft.id, desk.puzzle.signs]);
  /** The letters that the outcome speaks of, or nothing during a search. */
  let spokenOf = "";
  /** @param {Cell[]} emptied */
  function search(emptied) {
    spokenOf = "";
    outcome.load("Filling…", async (signal) => {
      const said = await fillAfresh(desk, emptied, signal);
      spokenOf = subject();
      return said;
    });
  }
  const fill = button("Fill", () => search([]), { title: "Fill the empty cells" });
  const refill = button("Refill", () => search(desk.looseCells), { title: "Try another fill" });
  const keep = button("Keep", () => desk.change((puzzle) => marked(puzzle, unkept(), "kept")), {
    title: "Keep these letters, so that only a selection replaces them",
  });
  const clear = button("Clear", () => desk.clearLoose(), { title: "Take out the filled letters" });
  const heading = h("h2");
  const deselect = button("Deselect", () => desk.move({}), { class: "small" });

  desk.watch(() => {
    fill.disabled = !desk.scope.some((cell) => signAt(desk.puzzle, cell) === EMPTY);
    refill.disabled = clear.disabled = !desk.looseCells.length;
    keep.disabled = !unkept().length;
    fill.classList.toggle("primary", !fill.disabled);
    refill.classList.toggle("primary", fill.disabled && !refill.disabled);
    deselect.hidden = !desk.cursor.anchor;
    put(heading, scopeName(cornersOf(desk.cursor)));
    if (spokenOf && spokenOf !== subject()) outcome.show();
  });
  return h(
    "div",
    { class: "fields filling" },
    h("div", { class: "row spread" }, heading, deselect),
    h("div", { class: "buttons" }, fill, refill, keep, clear),
    cluedTick(desk),
    outcome.element,
  );
}

/** @param {Desk} desk */
function cluedTick(desk) {
  const label = field("fill", "clued");
  const tick = /** @type {HTMLInputElement} */ (label.firstElementChild);
  tick.addEventListener("change", () => {
    const clued = tick.checked;
    desk.change((puzzle) => ({ ...puzzle, clued }));
  });
  desk.watch(() => {
    tick.checked = Boolean(desk.puzzle.clued);
  });
  return label;
}

/** @param {[Cell, Cell] | null} corners */
function scopeName(corners) {
  if (!corners) return "Whole grid";
  const [[top, left], [bottom, right]] = corners;
  return `Selection, ${right - left + 1} × ${bottom - top + 1}`;
}

/**
 * What may help after a search in which some cells were emptied. All of it can be done in this grid.
 * @type {(desk: Desk, emptied: Cell[]) => string}
 */
function advice({ puzzle, looseCells }, emptied) {
  const cells = cellsOf(puzzle);
  const stayed = replaceable(puzzle, cells).filter((cell) => !hasCell(emptied, cell));
  const canRefill = stayed.some((cell) => hasCell(looseCells, cell));
  const cures = [
    canRefill && "choose Refill",
    !canRefill && stayed.length > 0 && "select an area with more letters to replace",
    cells.some((cell) => sourceAt(puzzle, cell) === "typed") && "change a typed letter",
    puzzle.bans.length > 0 && "lift a ban",
  ].filter(Boolean);
  const last = cells.some((cell) => signAt(puzzle, cell) === BLOCK) ? "move" : "add";
  return `You could ${cures.join(", ")}${cures.length ? " or " : ""}${last} a block.`;
}

/**
 * Fill the scope with some of its cells emptied first, and give what there is to say of it.
 * @type {(desk: Desk, emptied: Cell[], signal: AbortSignal) => Promise<HTMLElement[]>}
 */
async function fillAfresh(desk, emptied, signal) {
  const { draft, puzzle } = desk;
  const reply = await freshFill(puzzle, { emptied, corners: cornersOf(desk.cursor), signal });
  draft.catchUp();
  const isSame = JSON.stringify(searchIn(desk.puzzle)) === JSON.stringify(searchIn(puzzle));
  if (desk.draft !== draft || !isSame) return notices(OVERTAKEN);
  if (!reply) return notices(`${NO_OTHER} ${advice(desk, emptied)}`);
  const { status, rows, clues, summary } = reply.result;
  // Part of a fill is better than empty cells, but worse than the fill that it would replace.
  const isUsable = status === "filled" || (status === "timed_out" && !emptied.length);
  if (!isUsable) {
    const verdict = h("p", { class: "summary" }, "No fill was found.");
    const next = h("p", { class: "quiet" }, `The grid is as it was. ${advice(desk, emptied)}`);
    return [verdict, ...notes(reply), next];
  }
  desk.receive((now) => withStockClues(filledFrom(cleared(now, emptied), rows), clues));
  const [first, ...rest] = /** @type {string[]} */ (summary);
  const more = rest.map((line) => h("p", { class: "quiet" }, line));
  return [
    h("p", { class: "summary" }, first),
    ...more,
    ...stillToClue(desk.puzzle),
    ...notes(reply),
  ];
}

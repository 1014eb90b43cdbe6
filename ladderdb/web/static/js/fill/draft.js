/** One grid as this tab has it: its puzzle, the steps to undo and redo, and its saving. */

import { freshId, Shelf } from "../../../puzzles/players/shelf.js";
import { afterStep, isEmpty, stepBetween } from "./steps.js";

/** @import {Label} from "../../../puzzles/players/shelf.js" */
/** @import {Question} from "../url.js" */
/** @import {Puzzle} from "./model/puzzle.js" */
/** @import {Step} from "./steps.js" */

const STEPS_KEPT = 2000;
const STEPS_KEPT_OVER_RELOAD = 100;

/** @type {Shelf<{puzzle: Puzzle}>} */
export const grids = new Shelf("grid");

/** @type {Shelf<{past: Step[], future: Step[]}>} this tab's own steps, by their grids' ids */
export const gridSteps = new Shelf("grid-steps", { store: "sessionStorage", most: 20 });

export class Draft {
  id = freshId();
  time = Date.now();
  /** @type {"new" | "saved" | "unsaved" | "deleted"} a new one is saved at its first change */
  status = "new";
  /** @type {Step[]} each undoes a change that this tab made */
  past = [];
  /** @type {Step[]} */
  future = [];
  /** @type {Draft | undefined} the grid that was in hand when this one was begun */
  previous;
  /** @type {Draft | undefined} the grid whose beginning was undone to come back to this one */
  next;
  #revision = "";
  #lastField = "";
  #origin;

  /**
   * @param {Puzzle} puzzle
   * @param {Question} [origin] the address that gives this puzzle
   */
  constructor(puzzle, origin = {}) {
    this.puzzle = puzzle;
    this.#origin = origin;
  }

  /**
   * The draft of a saved grid, with any steps that this tab had before a reload.
   * @param {{puzzle: Puzzle} & Label} saved
   */
  static from(saved) {
    const draft = new Draft(saved.puzzle);
    const { past = [], future = [] } = gridSteps.get(saved.id) ?? {};
    Object.assign(draft, { id: saved.id, past, future });
    draft.#take(saved);
    return draft;
  }

  /** @returns {Question} */
  get address() {
    return this.status === "new" ? this.#origin : { saved: this.id };
  }

  /**
   * Make an edit to the newest puzzle that any tab has saved.
   * @param {(puzzle: Puzzle) => Puzzle} edit
   * @param {string} [field] a run of edits to the same field is one step
   */
  change(edit, field = "") {
    this.catchUp();
    const edited = edit(this.puzzle);
    if (JSON.stringify(edited) === JSON.stringify(this.puzzle)) return;
    const run = field && field === this.#lastField ? this.past.pop() : undefined;
    const before = run ? afterStep(this.puzzle, run) : this.puzzle;
    this.past = [...this.past, stepBetween(edited, before)].slice(-STEPS_KEPT);
    this.future = [];
    this.next = undefined;
    this.#lastField = field;
    this.save(edited);
  }

  /** Make the next edit a step of its own, whatever its field. */
  endStep() {
    this.#lastField = "";
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** Take on what another tab has saved. */
  catchUp() {
    const saved = grids.get(this.id);
    if (!saved && this.status === "saved") this.status = "deleted";
    if (saved && saved.revision !== this.#revision) this.#take(saved);
  }

  save(puzzle = this.puzzle) {
    this.#take(grids.update(this.id, () => ({ puzzle })));
    gridSteps.update(this.id, () => ({
      past: this.past.slice(-STEPS_KEPT_OVER_RELOAD),
      future: this.future.slice(-STEPS_KEPT_OVER_RELOAD),
    }));
  }

  delete() {
    grids.delete(this.id);
    gridSteps.delete(this.id);
    this.status = "deleted";
  }

  /** @param {{puzzle: Puzzle} & Label} saved */
  #take({ puzzle, revision, time }) {
    this.puzzle = puzzle;
    this.time = time;
    this.#revision = revision;
    this.status = grids.isUnsaved(this.id) ? "unsaved" : "saved";
  }

  /** @type {(from: Step[], to: Step[]) => void} */
  #travel(from, to) {
    this.catchUp();
    const step = from.pop();
    if (!step) return;
    const puzzle = afterStep(this.puzzle, step);
    const back = stepBetween(puzzle, this.puzzle);
    if (!isEmpty(back)) to.push(back);
    this.endStep();
    this.save(puzzle);
  }
}

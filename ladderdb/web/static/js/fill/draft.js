/** One grid as this tab has it: its puzzle, the steps to undo and redo, and its saving. */

import { recall, remember } from "../../../puzzles/players/storage.js";
import { discard, freshId, load, store } from "./shelf.js";

/** @import {Question} from "../url.js" */
/** @import {Puzzle} from "./model/puzzle.js" */
/** @import {Saved} from "./shelf.js" */

const STEPS_KEPT = 2000;
const STEPS_KEPT_OVER_RELOAD = 100;

export class Draft {
  id = freshId();
  time = Date.now();
  /** @type {"new" | "saved" | "unsaved" | "deleted"} a new one is saved at its first change */
  status = "new";
  /** @type {Puzzle[]} */
  past = [];
  /** @type {Puzzle[]} */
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
   * @param {Saved} saved
   */
  static from({ id, revision, time, puzzle }) {
    const draft = new Draft(puzzle);
    Object.assign(draft, { id, time, status: "saved" });
    draft.#revision = revision;
    const steps = recall("fill.steps", { revision: "", past: [], future: [] }, "sessionStorage");
    if (steps.revision === revision) {
      /** @type {(step: Puzzle) => Puzzle} */
      const whole = (step) => ({ ...step, original: puzzle.original });
      draft.past = steps.past.map(whole);
      draft.future = steps.future.map(whole);
    }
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
    this.#step(edited, field);
    this.save();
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

  /** Take on what another tab has saved, as a step that can be undone. Says whether there was any. */
  catchUp() {
    const saved = load(this.id);
    if (!saved && this.status === "saved") this.status = "deleted";
    if (!saved || saved.revision === this.#revision) return false;
    this.#step(saved.puzzle, "");
    this.#revision = saved.revision;
    this.time = saved.time;
    this.status = "saved";
    return true;
  }

  save() {
    const revision = freshId();
    this.time = Date.now();
    const isStored = store({ id: this.id, revision, time: this.time, puzzle: this.puzzle });
    if (isStored) this.#revision = revision;
    this.status = isStored ? "saved" : "unsaved";
  }

  delete() {
    discard(this.id);
    this.status = "deleted";
  }

  /** Keep the latest steps for this tab's next load, less the file that they all share. */
  rememberSteps() {
    const [past, future] = [this.past, this.future].map((steps) =>
      steps.slice(-STEPS_KEPT_OVER_RELOAD).map((step) => ({ ...step, original: null })),
    );
    remember("fill.steps", { revision: this.#revision, past, future }, "sessionStorage");
  }

  /** @type {(puzzle: Puzzle, field: string) => void} */
  #step(puzzle, field) {
    const goesOn = field && field === this.#lastField;
    if (!goesOn) this.past = [...this.past, this.puzzle].slice(-STEPS_KEPT);
    this.puzzle = puzzle;
    this.future = [];
    this.next = undefined;
    this.#lastField = field;
  }

  /** @type {(from: Puzzle[], to: Puzzle[]) => void} */
  #travel(from, to) {
    // Work that this tab has not shown yet is not what its user meant to undo.
    if (this.catchUp()) return;
    const puzzle = from.pop();
    if (!puzzle) return;
    to.push(this.puzzle);
    this.puzzle = puzzle;
    this.endStep();
    this.save();
  }
}

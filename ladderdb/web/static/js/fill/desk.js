/** What every part of the Fill page shares: the grid in hand, and the cursor in it. */

import { onChangeElsewhere, recall, remember } from "../../../puzzles/players/storage.js";
import { link } from "../url.js";
import { entryAt, firstCursor, selectedCells } from "./model/cursor.js";
import { cleared, replaceable } from "./model/edits.js";
import { cellsOf } from "./model/entries.js";
import { gridOf } from "./model/puzzle.js";

/** @import {Draft} from "./draft.js" */
/** @import {Cursor} from "./model/cursor.js" */
/** @import {Entry} from "./model/entries.js" */
/** @import {Puzzle} from "./model/puzzle.js" */

export class Desk {
  /** @type {"type" | "blocks" | "select"} what a click or a tap on a cell does */
  tool = "type";
  #symmetric = recall("fill.symmetric", true);
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * @param {Draft} draft
   * @param {AbortSignal} leaving
   */
  constructor(draft, leaving) {
    this.draft = draft;
    this.cursor = firstCursor(draft.puzzle);
    this.leaving = leaving;
    onChangeElsewhere(() => this.show(this.draft), leaving);
  }

  /** Whether a block comes and goes with its twin. */
  get symmetric() {
    return this.#symmetric;
  }

  set symmetric(isOn) {
    this.#symmetric = isOn;
    remember("fill.symmetric", isOn);
  }

  get puzzle() {
    return this.draft.puzzle;
  }

  /** The entry that the cursor is in. */
  get entry() {
    return entryAt(this.puzzle, this.cursor);
  }

  get selection() {
    return selectedCells(this.puzzle, this.cursor);
  }

  /** The cells that a fill works on: the selection, or else the whole grid. */
  get scope() {
    return this.cursor.anchor ? this.selection : cellsOf(this.puzzle);
  }

  /** The cells that Clear and Refill empty. Kept letters are among them only when selected. */
  get looseCells() {
    return replaceable(this.puzzle, this.scope, this.cursor.anchor ? undefined : ["filled"]);
  }

  get canUndo() {
    return this.draft.past.length > 0 || isOpenable(this.draft.previous);
  }

  get canRedo() {
    return this.draft.future.length > 0 || isOpenable(this.draft.next);
  }

  /** The grid in hand as a grid object, with its clues and all that its file had. */
  currentGrid() {
    return gridOf(this.puzzle);
  }

  /** @param {() => void} watcher called after every change to the puzzle or the cursor */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  redraw() {
    if (this.leaving.aborted) return;
    const address = link(this.draft.address);
    if (address !== location.pathname + location.search) history.replaceState(null, "", address);
    remember("fill.address", this.draft.address, "sessionStorage");
    for (const watcher of this.#watchers) watcher();
  }

  /** @type {(edit: (puzzle: Puzzle) => Puzzle, field?: string) => void} as for a draft */
  change(edit, field) {
    this.draft.change(edit, field);
    this.redraw();
  }

  /** @param {(puzzle: Puzzle) => Puzzle} edit a long job's result, which comes at any moment */
  receive(edit) {
    const answer = this.entry?.answer;
    this.change(edit);
    if (this.entry?.answer !== answer) stopTypingIn(".crossword, .clue-list");
  }

  clearLoose() {
    this.change((puzzle) => cleared(puzzle, this.looseCells));
  }

  /** @param {Partial<Cursor>} changes the selection ends unless they have an anchor */
  move(changes) {
    const cursor = { ...this.cursor, anchor: null, flagged: [], ...changes };
    if (this.puzzle.signs[cursor.cell[0]]?.[cursor.cell[1]]) this.cursor = cursor;
    this.redraw();
  }

  /** @param {Entry} entry */
  moveTo({ cells, direction }) {
    this.move({ cell: cells[0], direction });
  }

  /** @param {Draft} draft shown at the present place in the browser's history */
  show(draft) {
    if (draft !== this.draft) this.cursor = firstCursor(draft.puzzle);
    this.draft = draft;
    draft.catchUp();
    this.redraw();
  }

  /** @param {Draft} draft shown so that Back returns to the grid in hand */
  open(draft) {
    if (draft !== this.draft) history.pushState(null, "", link(draft.address));
    this.show(draft);
  }

  /** @param {Draft} draft a new one, shown so that Undo too returns to the grid in hand */
  begin(draft) {
    if (draft === this.draft) return;
    stopTypingIn(".fill-page");
    draft.previous = this.draft;
    this.open(draft);
  }

  undo() {
    const { past, previous } = this.draft;
    if (past.length || !previous || !isOpenable(previous)) this.draft.undo();
    else {
      previous.next = this.draft;
      previous.future = [];
      this.open(previous);
    }
    this.redraw();
  }

  redo() {
    const { future, next } = this.draft;
    if (future.length || !next || !isOpenable(next)) this.draft.redo();
    else this.open(next);
    this.redraw();
  }
}

/**
 * New letters may arrive in the middle of a word, whose other keys were meant for the old ones.
 * @param {string} parts a selector for the parts of the page that have changed
 */
function stopTypingIn(parts) {
  const field = document.activeElement;
  const takesKeys = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (takesKeys && field.closest(parts) && !field.closest("[data-own-undo]")) field.blur();
}

/** @type {(draft: Draft | undefined) => boolean} */
const isOpenable = (draft) => draft !== undefined && draft.status !== "deleted";

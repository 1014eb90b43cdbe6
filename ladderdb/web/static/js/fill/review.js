/** What the server makes of the grid in hand. It is asked again when the letters or clues change. */

import { call } from "../api.js";
import { turns } from "../panel.js";
import { entriesOf } from "./model/entries.js";
import { gridOf, searchIn } from "./model/puzzle.js";

/** @import {Desk} from "./desk.js" */
/** @import {Cell} from "./model/entries.js" */
/** @import {Puzzle} from "./model/puzzle.js" */

/** @typedef {{code: string, slot: string | null, message: string, cells: Cell[]}} Finding */
/** @typedef {{name: string, cells: Cell[], answer: string, count: number | null, suggestion?: string}} Slot */

const PAUSE_MS = 200;

export class Review {
  /** @type {Finding[]} */
  findings = [];
  /** @type {Map<string, string>} the word book's clues, by their answers */
  suggestions = new Map();
  /** @type {number | null} */
  meanScore = null;
  /** @type {"waiting" | "done" | "failed"} */
  status = "waiting";
  failure = "";
  /** @type {{search: string, slots: Slot[]}} kept, since typing a clue changes no slot */
  #listed = { search: "", slots: [] };
  #desk;
  #nextTurn;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#nextTurn = turns(desk.leaving);
    let { draft } = desk;
    /** @type {Puzzle | undefined} */
    let asked;
    desk.watch(() => {
      if (desk.draft !== draft) Object.assign(this, { findings: [], meanScore: null });
      if (desk.puzzle !== asked) this.refresh();
      [draft, asked] = [desk.draft, desk.puzzle];
    });
  }

  /** The cells of the entries that no word fits. */
  get deadCells() {
    return this.findings.filter(({ code }) => code === "dead").flatMap(({ cells }) => cells);
  }

  async refresh() {
    const [{ puzzle }, signal] = [this.#desk, this.#nextTurn()];
    this.status = "waiting";
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    try {
      await this.#ask(puzzle, signal);
      this.status = "done";
    } catch (error) {
      if (signal.aborted) return;
      const failure = /** @type {Error} */ (error).message;
      Object.assign(this, { status: "failed", failure, findings: [], meanScore: null });
    }
    this.#desk.redraw();
  }

  /** @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<void>} */
  async #ask(puzzle, signal) {
    const slots = await this.#slotsOf(puzzle, signal);
    const grid = JSON.stringify({ ...gridOf(puzzle), original: null });
    const asked = { grid, min_score: puzzle.minScore, spelling: puzzle.spelling };
    const { result } = await call("grid/check", asked, signal);
    for (const { answer, suggestion } of slots) {
      if (suggestion) this.suggestions.set(answer.toLowerCase(), suggestion);
    }
    this.findings = [...deadIn(slots), ...bannedIn(puzzle), ...gathered(result.problems)];
    this.meanScore = result.mean_score;
  }

  /** @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<Slot[]>} */
  async #slotsOf(puzzle, signal) {
    const search = JSON.stringify(searchIn(puzzle));
    if (search !== this.#listed.search) {
      const { result } = await call("grid", { ...searchIn(puzzle), suggest: true }, signal);
      this.#listed = { search, slots: result.slots };
    }
    return this.#listed.slots;
  }
}

/** @type {(slots: Slot[]) => Finding[]} */
const deadIn = (slots) =>
  slots
    .filter(({ count }) => count === 0)
    .map(({ name, cells }) => ({
      code: "dead",
      slot: name,
      cells,
      message: `No word fits ${name}.`,
    }));

/** @type {(puzzle: Puzzle) => Finding[]} */
const bannedIn = (puzzle) =>
  entriesOf(puzzle)
    .filter(({ answer }) => puzzle.bans.includes(answer))
    .map(({ name, answer, cells }) => {
      const message = `${name} ${answer.toUpperCase()} is banned.`;
      return { code: "banned", slot: name, cells, message };
    });

/** @type {(problems: Finding[]) => Finding[]} with the missing clues as one, so they bury no other */
function gathered(problems) {
  const unclued = problems.filter(({ code }) => code === "no_clue");
  if (unclued.length < 2) return problems;
  const message = `${unclued.length} entries have no clue. The first is ${unclued[0].slot}.`;
  return [...problems.filter(({ code }) => code !== "no_clue"), { ...unclued[0], message }];
}

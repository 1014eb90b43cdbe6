/** A game's moves and its first result, kept in the browser and shared by all its tabs. */

import { today } from "./days.js";
import { Shelf } from "./shelf.js";
import { onChangeElsewhere } from "./storage.js";

/**
 * @typedef {object} Result
 * @property {boolean} won
 * @property {string} summary a sentence for the player
 * @property {string} share lines that spoil nothing
 * @property {boolean} [canImprove] the game is won, and the player may still add to the score
 * @property {string} [day] the local date on which the game was decided, which `finish` adds
 */
/** @typedef {{result: Result, isReplay: boolean}} Outcome */

/**
 * Moves are dropped, oldest first, so that storage never fills. Results are small, and stay.
 * @type {Shelf<{moves: any}>}
 */
export const MOVES = new Shelf("game.moves", { most: 200, onDrop: markAsReplay });
/** @type {Shelf<Outcome>} */
export const OUTCOMES = new Shelf("game.outcome");

/** @type {(name: string) => Result | null} the first result of a game, if it has ended */
export const resultOf = (name) => OUTCOMES.get(name)?.result ?? null;

/** @type {(name: string) => boolean} */
export const isBegun = (name) => Boolean(MOVES.get(name));

/** @param {string} name of a game whose moves are being cleared */
function markAsReplay(name) {
  const result = resultOf(name);
  if (result) OUTCOMES.update(name, () => ({ result, isReplay: true }));
}

/** @template [Moves=any] */
export class SavedGame {
  #name;
  #lastDrawn;
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * @param {string} name
   * @param {AbortSignal} signal ends with the game
   */
  constructor(name, signal) {
    this.#name = name;
    this.#lastDrawn = this.#state();
    onChangeElsewhere(() => {
      if (this.#state() !== this.#lastDrawn) this.#redraw();
    }, signal);
  }

  /** @returns {Moves | null} the latest moves, or null if the game is new */
  get moves() {
    return MOVES.get(this.#name)?.moves ?? null;
  }

  /** The result of the first attempt, or null until that has ended. */
  get result() {
    return resultOf(this.#name);
  }

  /** Whether the moves belong to a later attempt than the result. */
  get isReplay() {
    return OUTCOMES.get(this.#name)?.isReplay ?? false;
  }

  /** @param {(moves: Moves | null) => Moves} change given the latest moves of any tab */
  update(change) {
    MOVES.update(this.#name, (latest) => ({ moves: change(latest?.moves ?? null) }));
    this.#redraw();
  }

  /** @param {() => void} draw called after every change, in this tab or another */
  watch(draw) {
    this.#watchers.push(draw);
  }

  /**
   * Record the first attempt's result. Later calls do nothing, so a player may call this whenever
   * it draws an ended game.
   * Only a result that can improve is replaced, and only during the first attempt.
   * @param {Result} result
   */
  finish(result) {
    const earlier = this.result;
    if (earlier && (!earlier.canImprove || this.isReplay)) return;
    const latest = { ...result, day: earlier?.day ?? today() };
    if (JSON.stringify(latest) === JSON.stringify(earlier)) return;
    OUTCOMES.update(this.#name, () => ({ result: latest, isReplay: false }));
    this.#redraw();
  }

  /** Clear the moves and keep the result. */
  restart() {
    MOVES.delete(this.#name);
    markAsReplay(this.#name);
    this.#redraw();
  }

  #state() {
    return JSON.stringify([this.moves, this.result, this.isReplay]);
  }

  #redraw() {
    this.#lastDrawn = this.#state();
    for (const draw of this.#watchers) draw();
  }
}

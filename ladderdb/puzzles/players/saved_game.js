/** A game's moves and its first result, kept in the browser and shared by all its tabs. */

import { today } from "./days.js";
import { onChangeElsewhere, recall, remember } from "./storage.js";

/**
 * @typedef {object} Result
 * @property {boolean} won
 * @property {string} summary a sentence for the player
 * @property {string} share lines that spoil nothing
 * @property {boolean} [canImprove] the game is won, and the player may still add to the score
 * @property {string} [day] the local date on which the game was decided, which `finish` adds
 */
/** @typedef {{result: Result | null, isReplay: boolean}} Outcome */

// Moves are dropped, oldest first, so that storage never fills. Results are small, and stay.
const GAMES_KEPT = 200;

/** @type {() => Record<string, any>} */
const allMoves = () => recall("games", {});

/** @type {(name: string) => Outcome} */
const outcomeOf = (name) => recall(`outcome ${name}`, { result: null, isReplay: false });

/** @type {(name: string) => Result | null} the first result of a game, if it has ended */
export const resultOf = (name) => outcomeOf(name).result;

/** @type {(name: string) => boolean} */
export const isBegun = (name) => name in allMoves();

/** @param {string} name of a game whose moves are being cleared */
function markAsReplay(name) {
  const result = resultOf(name);
  if (result) remember(`outcome ${name}`, { result, isReplay: true });
}

/** @type {(name: string, moves: unknown) => void} */
const storeMoves = (name, moves) => {
  const games = Object.entries(allMoves()).filter(([other]) => other !== name);
  if (moves !== null) games.push([name, moves]);
  for (const [dropped] of games.slice(0, -GAMES_KEPT)) markAsReplay(dropped);
  remember("games", Object.fromEntries(games.slice(-GAMES_KEPT)));
};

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
    return allMoves()[this.#name] ?? null;
  }

  /** The result of the first attempt, or null until that has ended. */
  get result() {
    return resultOf(this.#name);
  }

  /** Whether the moves belong to a later attempt than the result. */
  get isReplay() {
    return outcomeOf(this.#name).isReplay;
  }

  /** @param {(moves: Moves | null) => Moves | null} change given the latest moves of any tab */
  update(change) {
    storeMoves(this.#name, change(this.moves));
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
    remember(`outcome ${this.#name}`, { result: latest, isReplay: false });
    this.#redraw();
  }

  /** Clear the moves and keep the result. */
  restart() {
    storeMoves(this.#name, null);
    markAsReplay(this.#name);
    this.#redraw();
  }

  #state() {
    return JSON.stringify([this.moves, outcomeOf(this.#name)]);
  }

  #redraw() {
    this.#lastDrawn = this.#state();
    for (const draw of this.#watchers) draw();
  }
}

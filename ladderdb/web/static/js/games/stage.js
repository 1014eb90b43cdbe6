/** The place where any game is played: it fetches the game, and runs its player. */

import { GAMES } from "../../../puzzles/players/catalogue.js";
import { onNewDay, today } from "../../../puzzles/players/days.js";
import { loadPlayer } from "../../../puzzles/players/players.js";
import { SavedGame } from "../../../puzzles/players/saved_game.js";
import { onChangeElsewhere } from "../../../puzzles/players/storage.js";
import { keepStreak, streakLine } from "../../../puzzles/players/streaks.js";
import { call, currentList } from "../api.js";
import { carryOverGame } from "../carry_over.js";
import { h, put } from "../dom.js";
import { row } from "../forms.js";
import { loaded, notes, nothing, Panel, turns } from "../panel.js";
import { link } from "../url.js";

/**
 * @typedef {object} Wanted a game that the address asks for
 * @property {import("../api.js").Values} [values] for the route; without them it is today's
 * @property {string} [label]
 * @property {number} [seconds]
 */

/** @type {(word: string, signal: AbortSignal) => Promise<string | null>} */
async function define(word, signal) {
  const { result } = await call("define", { word }, signal).catch(() => ({ result: null }));
  return result?.meaning ?? null;
}

/**
 * The name under which a puzzle's moves are saved. On another list or timer it is another game.
 * @type {(game: string, identity: string[], wanted: Wanted) => string}
 */
const savedName = (game, identity, { seconds }) =>
  [game, currentList(), ...identity, seconds].filter(Boolean).join(" ");

export class Stage {
  #game;
  #panel;
  #nextGame;
  #streak = h("p", { class: "quiet" });
  #toToday = row(h("a", { class: "button", href: link({}) }, "Play today’s puzzle"));
  #newDay = h("div", { role: "status" });
  #rules = h("ul", { class: "rules" });

  /**
   * @param {string} game a key of GAMES
   * @param {HTMLElement} root
   * @param {AbortSignal} leaving
   * @param {HTMLElement[]} cards the game's own ways to choose a puzzle
   */
  constructor(game, root, leaving, cards) {
    this.#game = game;
    this.#panel = new Panel(leaving);
    this.#nextGame = turns(leaving);
    const card = { class: "card fields" };
    const daily = h("div", card, h("h2", {}, "Every day"), this.#streak, this.#toToday);
    const rules = h("details", { class: "card" }, h("summary", {}, "How to play"), this.#rules);
    put(
      root,
      h("div", { class: "stage" }, this.#newDay, this.#panel.element),
      h("div", { class: "choices" }, daily, cards, rules),
    );
    onNewDay(() => this.#drawStreak(), leaving);
    onChangeElsewhere(() => this.#drawStreak(), leaving);
  }

  /** @param {Wanted} wanted */
  show(wanted) {
    const over = this.#nextGame();
    const day = wanted.values ? null : today();
    const values = { game: this.#game, ...(wanted.values ?? { date: day ?? undefined }) };
    this.#toToday.hidden = Boolean(day);
    put(this.#newDay);
    this.#drawStreak();
    scrollTo(0, 0);
    this.#panel.load("Setting the puzzle…", async (signal) => {
      const [reply, player] = await Promise.all([
        call("game", values, signal),
        loaded(loadPlayer(this.#game)),
      ]);
      if (over.aborted) return null;
      const game = reply.result;
      const rules = player.RULES.map((rule) => h("li", {}, rule));
      put(this.#rules, rules);
      const name = savedName(this.#game, game.identity, wanted);
      carryOverGame(name, { game: this.#game, puzzle: game.puzzle, wanted });
      const nextDrawing = turns(over);

      /** @param {string | undefined} label */
      const play = (label) => {
        const signal = nextDrawing();
        const saved = new SavedGame(name, signal);
        if (day) keepStreak(this.#game, day, saved);
        saved.watch(() => this.#drawStreak());
        this.#drawStreak();
        return player.play(game, saved, {
          signal,
          label,
          shareHeading: [`ladderdb: ${GAMES[this.#game].title}`, day].filter(Boolean).join(", "),
          seconds: wanted.seconds,
          define: (word) => define(word, signal),
        });
      };

      if (!day) return [...notes(reply), play(wanted.label)];
      onNewDay(() => {
        this.#offerToday();
        this.#panel.show(play(`The puzzle of ${day}`));
      }, over);
      return play("Today’s puzzle");
    });
  }

  /** @param {string} reason why there is no game to show */
  explain(reason) {
    this.#nextGame();
    this.#drawStreak();
    this.#panel.show(nothing(reason));
  }

  #offerToday() {
    const offer = h("a", { class: "button", href: link({}) }, "Play the new puzzle");
    const words = h("p", {}, "It is a new day, with a new puzzle.");
    put(
      this.#newDay,
      h("div", { class: "notice" }, h("div", { class: "row spread" }, words, offer)),
    );
  }

  #drawStreak() {
    put(this.#streak, streakLine(this.#game));
  }
}

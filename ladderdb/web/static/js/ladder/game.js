/** One ladder game. The server judges every move; this keeps the words and draws them. */

import { call } from "../api.js";
import { announce, button, catchTyping, counted, h, put } from "../dom.js";
import { row, VERBATIM } from "../forms.js";
import { savedGame, saveGame } from "../saved.js";
import { question } from "../url.js";
import { tiles } from "../words.js";
import { ending } from "./ending.js";
import { keyboard } from "./keyboard.js";
import { recordWin } from "./streak.js";

/** @typedef {{ladder: string[], hints: number, gaveUp: boolean}} Moves */
/**
 * @typedef {object} Game
 * @property {string} start
 * @property {string} end
 * @property {number} par
 * @property {string} rule
 * @property {string} alphabet
 * @property {string[]} ladder
 * @property {boolean} won
 * @property {{message: string} | null} fault
 * @property {string | null} warning
 * @property {string | null} hint
 * @property {import("./ending.js").Ending | null} ending
 */

/** @type {Moves} */
const FRESH = { ladder: [], hints: 0, gaveUp: false };

/** @type {(word: string, end: string, label: string) => HTMLElement} */
function rung(word, end, label) {
  const matches = /** @type {(letter: string, at: number) => boolean} */ (
    (letter, at) => letter === [...end][at]
  );
  const right = [...word].filter(matches).join(", ");
  const said = `${label}: ${word}${right && word !== end ? `, with ${right} in place` : ""}`;
  const shown = tiles(word, (letter, at) => matches(letter, at) && "right");
  return h("li", {}, shown, h("span", { class: "unseen" }, said));
}

/**
 * @param {{start: string, end: string}} ends
 * @param {string | null} day the date, for a daily puzzle
 * @param {AbortSignal} signal ends with the game
 * @param {() => void} onEnd
 */
export async function startGame(ends, day, signal, onEnd) {
  const name = ["ladder", question().db, ends.start, ends.end].join(" ");
  /** @type {(moves: Moves, hint?: boolean) => Promise<Game>} */
  const judge = async ({ ladder, hints, gaveUp }, hint = false) => {
    const values = { ...ends, ladder: ladder.join(), hints, hint, give_up: gaveUp };
    return (await call("play", values, signal)).result;
  };
  let moves = savedGame(name, FRESH);
  let game = await judge(moves);

  const size = [...game.start].length;
  const input = h("input", { "aria-label": "Next word", maxlength: size, ...VERBATIM });
  const [typed, rungs, below] = [h("div"), h("ol", { class: "rungs" }), h("div")];
  const message = h("p", { class: "message", role: "status" });
  const counter = h("p", { class: "quiet" });
  const entry = h("form", { class: "entry" }, typed, input);
  const goal = h(
    "div",
    { class: "goal" },
    tiles(game.end),
    h("span", { class: "unseen" }, `End: ${game.end}`),
  );
  const undo = button("Undo", () => play(() => ({ ladder: moves.ladder.slice(0, -1) })));
  const controls = [
    keyboard(game.alphabet, input),
    row(
      undo,
      button("Hint", () => play(() => ({ hints: moves.hints + 1 }), true)),
      button("Give up", () => play(() => ({ gaveUp: true }))),
    ),
  ];
  const again = () => play(() => FRESH);

  function drawTyped() {
    const word = input.value.toLowerCase();
    const padded = word + " ".repeat(Math.max(0, size - [...word].length));
    put(
      typed,
      tiles(padded, (_, at) => (at === [...word].length ? "empty next" : "empty")),
    );
  }

  function draw() {
    const steps = game.ladder.length - 1;
    put(
      rungs,
      game.ladder.map((word, at) => rung(word, game.end, at ? `Step ${at}` : "Start")),
    );
    put(
      counter,
      `${day ? "Today’s puzzle · " : ""}Par ${game.par} · ${counted(steps, "step")} taken`,
    );
    const opening = !steps && !game.ending && `At each step, ${game.rule}.`;
    put(message, game.fault?.message ?? game.hint ?? game.warning ?? opening);
    message.classList.toggle("refused", Boolean(game.fault));
    entry.hidden = Boolean(game.ending);
    goal.hidden = game.won;
    undo.disabled = !steps;
    if (game.ending) put(below, ending(game.ending, game.ladder, again));
    else if (!below.contains(undo)) put(below, controls);
    if (game.won && day) recordWin(day);
    if (game.ending) onEnd();
  }

  let turns = Promise.resolve();
  /**
   * Turns wait for each other, so that quick typing loses none.
   * @param {() => Partial<Moves>} change
   */
  function play(change, hint = false) {
    turns = turns
      .then(async () => {
        const tried = { ...moves, ...change() };
        game = await judge(tried, hint);
        moves = { ...tried, ladder: game.ladder.slice(1) };
        saveGame(name, moves);
        draw();
        if (game.ending) below.querySelector("h2")?.focus();
        else {
          input.focus({ preventScroll: true });
          below.scrollIntoView({ block: "nearest" });
          if (!message.textContent)
            announce(rungs.lastElementChild?.lastElementChild?.textContent ?? "");
        }
      })
      .catch((error) => put(message, error.message));
  }

  input.addEventListener("input", drawTyped);
  entry.addEventListener("submit", (event) => {
    event.preventDefault();
    const word = input.value.replace(/[\s,]/g, "");
    input.value = "";
    drawTyped();
    if (word) play(() => (game.ending ? {} : { ladder: [...moves.ladder, word] }));
  });
  catchTyping(input, signal);
  moves.ladder = game.ladder.slice(1);
  drawTyped();
  draw();
  return h("div", { class: "game" }, counter, rungs, entry, goal, message, below);
}

/** The ladder's player. It draws all that it shows from the saved moves. */

import { announce, button, catchTyping, counted, h, put } from "../../players/dom.js";
import { confirmed, ending } from "../../players/ending.js";
import { tiles } from "../../players/pieces.js";
import { answers } from "./answers.js";
import { rungEntry } from "./entry.js";
import { climbed, deadEnd, faultOf, hint, inPlace, lastOf, result } from "./rules.js";
import { WordList } from "./word_list.js";

/**
 * @typedef {object} Moves
 * @property {string[]} ladder the words after the start
 * @property {number} hints how many have been charged
 * @property {string[]} hinted the words from which a hint has been paid for
 * @property {boolean} gaveUp
 */

export const RULES = [
  "Get from the first word to the last by changing exactly one letter at each step.",
  "Every step must make a real word: cold, cord, card, ward, warm.",
  "A letter turns green when it matches the last word’s.",
  "Par is the fewest steps that are possible. You win by reaching the end, even over par.",
  "Undo is free. A hint gives the next word, and your result says how many you took.",
];

/** @type {Moves} */
const FRESH = { ladder: [], hints: 0, hinted: [], gaveUp: false };

/** @type {(word: string, end: string, step: number) => string} a rung, for a screen reader */
function spoken(word, end, step) {
  const right = [...word].filter((_, at) => inPlace(word, end)[at]).join(", ");
  const placed = right && word !== end ? `, with ${right} in place` : "";
  return `${step ? `Step ${step}` : "Start"}: ${word}${placed}`;
}

/** @type {(word: string, end: string, step: number) => HTMLElement} */
function rung(word, end, step) {
  const shown = tiles(word, (_, at) => inPlace(word, end)[at] && "right");
  return h("li", {}, shown, h("span", { class: "unseen" }, spoken(word, end, step)));
}

/** @type {import("../../players/players.js").Player["play"]} */
export function play(game, saved, host) {
  /** @type {import("./rules.js").Puzzle} */
  const puzzle = game.puzzle;
  const list = new WordList(game.words);
  const { form, input, keys } = rungEntry(puzzle, step);
  const [counter, rungs] = [h("p", { class: "quiet" }), h("ol", { class: "rungs" })];
  const message = h("p", { class: "message", role: "status" });
  const unseenEnd = h("span", { class: "unseen" }, `End: ${puzzle.end}`);
  const goal = h("div", { class: "goal" }, tiles(puzzle.end), unseenEnd);
  const undo = button("Undo", () => move(({ ladder }) => ({ ladder: ladder.slice(0, -1) })));
  const giveUp = confirmed("Give up", "Give up, and see the answers?", () =>
    move(() => ({ gaveUp: true })),
  );
  const buttons = h("div", { class: "row" }, undo, button("Hint", takeHint), giveUp);
  const controls = h("div", { class: "below" }, keys, buttons);
  const after = h("div", { class: "below" });

  /** The latest moves, the whole ladder that they make, and whether they end the game. */
  function state() {
    /** @type {Moves} */
    const stored = { ...FRESH, ...saved.moves };
    const ladder = climbed(puzzle, list, stored.ladder);
    const moves = { ...stored, ladder: ladder.slice(1) };
    return { moves, ladder, isOver: moves.gaveUp || lastOf(ladder) === puzzle.end };
  }

  /** @param {(moves: Moves) => Partial<Moves>} change ignored once any tab has ended the game */
  function move(change) {
    const { moves, isOver } = state();
    saved.update(() => (isOver ? moves : { ...moves, ...change(moves) }));
    if (state().isOver) after.querySelector("h2")?.focus();
    else {
      input.focus({ preventScroll: true });
      message.scrollIntoView({ block: "nearest" });
      keys?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {string} word */
  function step(word) {
    const { ladder } = state();
    const fault = faultOf(list, lastOf(ladder), word);
    if (fault) return say(fault.message, true);
    move((moves) => ({ ladder: [...moves.ladder, word] }));
    if (!message.textContent) announce(spoken(word, puzzle.end, ladder.length));
  }

  /** A rung's hint is charged once, and only if it gives a word. */
  function takeHint() {
    const { ladder } = state();
    const [here, given] = [lastOf(ladder), hint(puzzle, list, ladder)];
    move(({ hints, hinted }) =>
      given.word && !hinted.includes(here) ? { hints: hints + 1, hinted: [...hinted, here] } : {},
    );
    say(given.message);
  }

  /** @type {(text: string | null, isRefusal?: boolean) => void} */
  function say(text, isRefusal = false) {
    if (message.textContent !== (text ?? "")) put(message, text);
    message.classList.toggle("refused", isRefusal);
  }

  /** What stays under the ladder: this rung's hint, a warning, or at the start the rule. */
  function advise() {
    const { moves, ladder, isOver } = state();
    if (isOver) say(null);
    else if (moves.hinted.includes(lastOf(ladder))) say(hint(puzzle, list, ladder).message);
    else if (moves.ladder.length) say(deadEnd(puzzle, list, ladder));
    else say("At each step, change exactly one letter.");
  }

  function draw() {
    const { moves, ladder, isOver } = state();
    const outcome = result(puzzle, ladder, moves.hints);
    // Recording the result draws again.
    if (isOver && !saved.result) return saved.finish(outcome);
    const taken = `${counted(moves.ladder.length, "step")} taken`;
    const hints = moves.hints && counted(moves.hints, "hint");
    put(counter, [host.label, `Par ${puzzle.par}`, taken, hints].filter(Boolean).join(" · "));
    put(
      rungs,
      ladder.map((word, at) => rung(word, puzzle.end, at)),
    );
    advise();
    const wasOver = form.hidden;
    form.hidden = controls.hidden = message.hidden = isOver;
    after.hidden = !isOver;
    goal.hidden = outcome.won;
    undo.disabled = !moves.ladder.length;
    const thisTime = saved.isReplay && h("p", { class: "quiet" }, `This time: ${outcome.summary}`);
    put(after, isOver && ending(saved, host, thisTime, answers(puzzle, ladder, host)));
    if (wasOver && !isOver) input.focus();
  }

  input.addEventListener("input", () => message.classList.contains("refused") && advise());
  catchTyping(input, host.signal);
  saved.watch(draw);
  draw();
  const ends = `${puzzle.start} and ${puzzle.end}`;
  const relation = puzzle.relation && h("p", { class: "relation" }, `${ends}: ${puzzle.relation}`);
  const parts = [counter, relation, rungs, form, goal, message, controls, after];
  return h("div", { class: "ladder-game card" }, parts);
}

/** Boggle's player. It draws all that it shows from the saved moves. */

import { button, catchTyping, counted, h, put, sized } from "../../players/dom.js";
import { confirmed, ending } from "../../players/ending.js";
import { chip, chips } from "../../players/pieces.js";
import { clock, isTimeUp, minutes } from "./clock.js";
import { wordEntry } from "./entry.js";
import * as rules from "./rules.js";

/** @typedef {{words: string[], finished: boolean, began: number}} Moves */

export const RULES = [
  "Make words of 3 or more letters from tiles that touch, diagonals included.",
  "Drag across the tiles, tap them and then tap the last one again, or type the word.",
  "A word uses each tile once, and counts once. Names and abbreviations do not count.",
  "Up to 4 letters score 1 point; 5 score 2; 6 score 3; 7 score 5; 8 or more score 11.",
  "You win by reaching the target: a third of the points in the board’s familiar words, and never more than 20.",
  "When you finish, or any timer runs out, the computer shows the familiar words that you missed.",
];

const FINISHING = "End the game and see the words that you missed?";

/** @type {import("../../players/players.js").Player["play"]} */
export function play(game, saved, host) {
  /** @type {rules.Puzzle} */
  const puzzle = game.puzzle;
  const seconds = host.seconds ?? 0;
  const { board, form, input, clear } = wordEntry(game, enter, () => state().words);
  const message = h("p", { class: "message", role: "status" });
  const [score, target] = [h("h2"), h("p", { class: "quiet" })];
  const meter = h("div", { class: "meter" });
  const timer = clock(seconds, () => saved.moves, finish, host.signal);
  const progress = h("div", { class: "progress" }, score, timer.element, meter, target);
  const start = button("Start", begin, { class: "primary" });
  const aim = counted(puzzle.target, "point");
  const allowance = h("p", {}, `You have ${minutes(seconds)} to reach ${aim}.`);
  const cover = h("div", { class: "cover" }, allowance, start);
  const listHeading = h("div", { class: "row spread" });
  const reminders = RULES.slice(0, 4).map((rule) => h("p", { class: "quiet" }, rule));
  const lists = h("div", { class: "fields" });

  /** @returns {Moves} the latest moves, or those of a game that begins now */
  function state() {
    const moves = { words: [], finished: false, began: Date.now(), ...saved.moves };
    const words = moves.words.filter((/** @type {string} */ word) => game.words.includes(word));
    return { ...moves, words };
  }

  function begin() {
    saved.update(state);
    board.element.focus({ preventScroll: true });
  }

  function finish() {
    saved.update(() => ({ ...state(), finished: true }));
    lists.querySelector("h2")?.focus();
  }

  /** @param {string} word */
  function enter(word) {
    const moves = state();
    if (moves.finished || isTimeUp(seconds, moves)) return finish();
    const refusal = rules.refusalOf(game, moves.words, word);
    if (refusal) return say([refusal.message], true);
    const words = [...moves.words, word];
    saved.update(() => ({ ...moves, words }));
    board.show(rules.pathOf(puzzle, word) ?? []);
    const wins = !rules.result(puzzle, moves.words).won && rules.result(puzzle, words).won;
    const points = counted(rules.pointsOf(puzzle, word), "point");
    say([`${word}: ${points}`, wins && ". You have reached the target!"]);
  }

  /** @type {(parts: import("../../players/dom.js").Child[], isRefusal?: boolean) => void} */
  function say(parts, isRefusal = false) {
    put(message, parts);
    message.classList.toggle("refused", isRefusal);
  }

  /** @param {string} word */
  async function showPath(word) {
    const path = rules.pathOf(puzzle, word) ?? [];
    clear();
    board.show(path);
    const cells = path.map(([r, c]) => `row ${r + 1} column ${c + 1}`).join(", ");
    const name = h("strong", {}, word);
    say([name, h("span", { class: "unseen" }, `. At ${cells}.`)]);
    bringIntoView();
    // If the message has changed meanwhile, the name is no longer on the page.
    const meaning = await host.define?.(word).catch(() => null);
    if (!meaning || !name.isConnected) return;
    name.after(`: ${meaning}`);
    bringIntoView();
  }

  /** Where the board and the message under it do not both fit, the message wins. */
  function bringIntoView() {
    for (const part of [board.element, message]) part.scrollIntoView({ block: "nearest" });
  }

  /** @param {string[]} words */
  const wordList = (words) =>
    chips(words.map((word) => chip(word, () => showPath(word), rules.pointsOf(puzzle, word))));

  /** @param {string[]} words */
  function bothSides(words) {
    const missed = rules.computersWords(puzzle, words).sort((a, b) => b.length - a.length);
    const isAhead = rules.totalOf(puzzle, words) > rules.totalOf(puzzle, missed);
    return [
      isAhead && h("p", { class: "quiet" }, "You beat the computer, too."),
      h("h3", {}, `You: ${rules.scoreLine(puzzle, words)}.`),
      wordList([...words].reverse()),
      h("h3", {}, `Computer: ${rules.scoreLine(puzzle, missed)}.`),
      wordList(missed),
    ];
  }

  /** @param {string[]} words */
  function drawProgress(words) {
    const points = rules.totalOf(puzzle, words);
    const cheer = state().finished ? "Reached!" : "Reached! Finish when you like.";
    const reached = points >= puzzle.target && cheer;
    put(score, rules.scoreLine(puzzle, words));
    put(target, [host.label, `Target: ${aim}`, reached].filter(Boolean).join(" · "));
    sized(meter, { filled: Math.min(1, points / puzzle.target) });
  }

  function draw() {
    const { words, finished } = state();
    const result = rules.result(puzzle, words);
    // A win counts at once, so that nobody loses a streak by not pressing Finish.
    if (finished || result.won) saved.finish({ ...result, canImprove: !finished });
    const isWaiting = Boolean(seconds) && !saved.moves;
    const wasOver = board.isLocked;
    if (finished !== wasOver) {
      clear();
      say([finished && "Choose a word to see its path."]);
    }
    board.isLocked = finished;
    cover.hidden = !isWaiting;
    board.element.hidden = isWaiting;
    form.hidden = listHeading.hidden = isWaiting || finished;
    // The button is made afresh, since the time may have run out while it was asking.
    put(listHeading, h("h2", {}, "Your words"), confirmed("Finish", FINISHING, finish));
    drawProgress(words);
    timer.draw();
    if (finished) put(lists, ending(saved, host, bothSides(words)));
    else if (words.length) put(lists, wordList([...words].reverse()));
    else put(lists, reminders);
    if (wasOver && !finished) (isWaiting ? start : board.element).focus();
  }

  catchTyping(input, host.signal);
  saved.watch(draw);
  draw();
  return h(
    "div",
    { class: "boggle-game" },
    h("div", { class: "card fields" }, progress, cover, board.element, form, message),
    h("div", { class: "card fields" }, listHeading, lists),
  );
}

/** Playing the word builder. */

import { button, catchTyping, h, put } from "../../players/dom.js";
import { confirmed, ending } from "../../players/ending.js";
import { progress, standing, wordList } from "./progress.js";
import {
  judge,
  missedWords,
  NO_MOVES,
  rankOf,
  resultOf,
  shown,
  tilesTyped,
  usesEveryLetter,
} from "./rules.js";
import { Wheel } from "./wheel.js";

/** @import {Host} from "../../players/players.js" */
/** @import {SavedGame} from "../../players/saved_game.js" */
/** @import {Game, Moves, Puzzle} from "./rules.js" */

export const RULES = [
  "Make words from the letters on the wheel. Tap them or type them, and then press Enter.",
  "Every word needs the centre letter, and can use each tile only once.",
  "Words need four letters or more, or three on a small wheel. Names do not count.",
  "At least one word uses every letter.",
  "Reach Good to win, and play on for Excellent. Finish shows the words that you missed.",
];

/** @type {(puzzle: Puzzle, word: string, count: number) => string} */
function praise(puzzle, word, count) {
  const isLongest = usesEveryLetter(puzzle, word);
  const found = isLongest
    ? `★ ${shown(puzzle, word)} uses every letter!`
    : `${shown(puzzle, word)} counts.`;
  if (count === puzzle.excellent) return `${found} You have reached Excellent!`;
  if (count === puzzle.good) return `${found} That is Good, so you have won!`;
  return count > puzzle.excellent ? found : `${found} ${standing(puzzle, count)}.`;
}

/** @type {(game: Game, saved: SavedGame, host: Host) => HTMLElement} */
export function play(game, saved, host) {
  const { puzzle } = game;
  /** @type {() => Moves} */
  const moves = () => saved.moves ?? NO_MOVES;
  const reminder = `Use ${puzzle.shortest} letters or more, always with ${shown(puzzle, puzzle.centre)}.`;
  const wheel = new Wheel(puzzle, type);
  const input = h("input", {
    "aria-label": "Your word",
    placeholder: "Tap or type",
    maxlength: 30,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "enter",
    dir: "auto",
  });
  input.addEventListener("input", () => wheel.show(tilesTyped(puzzle, input.value)));
  const message = h("p", { class: "message", role: "status" });
  const controls = h(
    "div",
    { class: "controls" },
    button("Delete", () => type([...input.value].slice(0, -1).join(""))),
    button("Shuffle", () => wheel.shuffle()),
    h("button", { class: "primary" }, "Enter"),
  );
  const form = h("form", { onsubmit: submit }, input, message, wheel.element, controls);
  const score = h("div", { class: "progress" });
  const board = h("div", { class: "card playing" }, score, form);
  const side = h("div", { class: "card found" });
  const finishing = confirmed("Finish", "End the game and see the words that you missed?", finish);

  /** @param {string} text */
  function type(text) {
    input.value = shown(puzzle, text);
    wheel.show(tilesTyped(puzzle, text));
  }

  /** @type {(text: string, tone?: string) => void} */
  function say(text, tone = "") {
    message.className = `message ${tone}`;
    put(message, h("span", {}, text));
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (!input.value.trim() || moves().finished) return;
    const verdict = judge(game, moves().words, input.value);
    type("");
    if (verdict.fault) return say(verdict.message, "refused");
    const { word } = verdict;
    saved.update(() => ({ ...moves(), words: [...moves().words, word] }));
    const isLongest = usesEveryLetter(puzzle, word);
    say(praise(puzzle, word, moves().words.length), isLongest ? "flourish" : "accepted");
    wheel.element.classList.toggle("flourish", isLongest);
  }

  function finish() {
    saved.update(() => ({ ...moves(), finished: true }));
    side.querySelector("h2")?.focus();
  }

  /** @param {string[]} words */
  function drawPlaying(words) {
    const size = [...puzzle.letters].length;
    const { hint } = puzzle;
    put(
      side,
      h("h2", {}, "Your words"),
      words.length > 0 && wordList(puzzle, words, host),
      !words.some((word) => usesEveryLetter(puzzle, word)) &&
        h("p", { class: "quiet" }, `Can you find a word that uses all ${size} letters?`),
      hint && h("p", { class: "quiet" }, `A clue to the long word: ${hint.clue}`),
      rankOf(puzzle, words.length) &&
        h("p", { class: "won" }, "You have won. Play on, or finish to share your result."),
      finishing,
    );
  }

  /** @param {string[]} words */
  function drawEnding(words) {
    const missed = missedWords(puzzle, words);
    /** @type {(title: string, list: string[]) => HTMLElement[]} */
    const section = (title, list) =>
      list.length ? [h("h3", {}, `${title} (${list.length})`), wordList(puzzle, list, host)] : [];
    const lists = [...section("Words you missed", missed), ...section("Words you found", words)];
    const thisTime =
      saved.isReplay && h("p", { class: "quiet" }, `This time: ${resultOf(puzzle, words).summary}`);
    put(side, ending(saved, host, thisTime, lists));
  }

  function draw() {
    const { words, finished } = moves();
    const result = resultOf(puzzle, words);
    // A win counts at once, so that nobody loses a streak by not pressing Finish.
    if (finished || result.won) saved.finish({ ...result, canImprove: !finished });
    if (finished) type("");
    if (!words.length) say(reminder);
    put(score, progress(puzzle, words.length));
    board.classList.toggle("over", finished);
    for (const control of form.elements) control.toggleAttribute("disabled", finished);
    if (finished) drawEnding(words);
    else drawPlaying(words);
  }

  // A click leaves the focus where it was, so that Enter then sends the word, not the same tile.
  form.addEventListener("mousedown", (event) => event.target === input || event.preventDefault());
  /** @param {KeyboardEvent} event */
  const catchEnter = (event) => {
    const isTaken = /** @type {Element} */ (event.target).closest("a, button, input, select");
    if (event.key === "Enter" && !isTaken && input.value) submit(event);
  };
  document.addEventListener("keydown", catchEnter, { signal: host.signal });
  catchTyping(input, host.signal);
  saved.watch(draw);
  say(reminder);
  draw();
  const label = host.label && h("p", { class: "quiet" }, host.label);
  return h("div", { class: "builder-player" }, label, board, side);
}

/** Playing a crossword: a mini, or any finished grid. */

import { button, h, put } from "../../players/dom.js";
import { confirmed, ending } from "../../players/ending.js";
import { Board } from "./board.js";
import { ClueBar } from "./clue_bar.js";
import { ClueLists } from "./clues.js";
import * as rules from "./rules.js";
import { Solver } from "./solver.js";
import { readTyping, resetField } from "./typing.js";

/** @import {Host} from "../../players/players.js" */
/** @import {SavedGame} from "../../players/saved_game.js" */
/** @import {Cell, Direction, Puzzle} from "./rules.js" */
/** @typedef {"letter" | "word" | "puzzle"} Part */

export const RULES = [
  "Answer each clue, across or down, with one letter in each white square.",
  "Tap a square or a clue, and type. Tap the square again, or press Space, to change direction.",
  "Type the whole word, or only its missing letters. You stay on it until you move or type on.",
  "The arrow keys move. Tab and Enter go to the next clue, and Escape leaves the grid.",
  "Check ticks a right letter and strikes out a wrong one. Reveal puts a corner on what it gives.",
  "Your result counts both. Revealing the puzzle, or over half of its letters, is not a win.",
];

const FULL_BUT_WRONG = "The grid is full, but something is not right yet.";

/** @type {Record<string, [Direction, number]>} */
const ARROWS = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};

/** @type {(puzzle: Puzzle, host: Host) => HTMLElement | false} */
function heading({ title, author, copyright, notes }, { label }) {
  const credits = [label, author, copyright].filter(Boolean).join(" · ");
  const lines = [
    title && h("h2", { dir: "auto" }, title),
    credits && h("p", { class: "quiet", dir: "auto" }, credits),
    notes && h("p", { class: "quiet", dir: "auto" }, notes),
  ];
  return lines.some(Boolean) && h("div", { class: "about" }, lines);
}

/** @type {(solver: Solver, say: (text: string) => void) => HTMLElement} */
function helpButtons(solver, say) {
  const cellsOf = {
    letter: () => [solver.cursor.cell],
    word: () => solver.cursor.entry.cells,
    puzzle: () => solver.crossword.cells,
  };
  /** @type {(verb: string, part: Part, act: (cells: Cell[]) => string) => HTMLElement} */
  const helper = (verb, part, act) =>
    button(part, () => say(act(cellsOf[part]())), { "aria-label": `${verb} ${part}` });
  /** @param {Part} part */
  const check = (part) => helper("Check", part, (cells) => solver.check(cells));
  /** @param {Part} part */
  const reveal = (part) => helper("Reveal", part, (cells) => solver.reveal(cells));
  const question = "Show every answer? That ends the game, and is not a win.";
  const giveUp = confirmed("Reveal puzzle", question, () => solver.giveUp());
  const opener = /** @type {HTMLElement} */ (giveUp.firstElementChild);
  opener.setAttribute("aria-label", "Reveal puzzle");
  put(opener, "puzzle");
  return h(
    "div",
    { class: "help" },
    h("div", {}, h("span", {}, "Check"), check("letter"), check("word"), check("puzzle")),
    h("div", {}, h("span", {}, "Reveal"), reveal("letter"), reveal("word")),
    giveUp,
  );
}

/**
 * Act on a key that writes no letter, and say whether it was one of ours.
 * @type {(solver: Solver, event: KeyboardEvent) => boolean}
 */
function press(solver, { key, shiftKey }) {
  const step = shiftKey ? -1 : 1;
  if (key === "Tab") return solver.stepToNeighbour(step);
  if (key in ARROWS) solver.arrow(...ARROWS[key]);
  else if (key === "Enter") solver.stepToUnfinished(step);
  else if (key === " ") solver.turn();
  else if (key === "Backspace") solver.backspace();
  else if (key === "Delete") solver.clear();
  else if (key === "Home") solver.goTo(solver.cursor.entry.cells[0]);
  else if (key === "End") solver.goTo(solver.cursor.entry.cells.slice(-1)[0]);
  else return false;
  return true;
}

/** @type {(game: {puzzle: Puzzle}, saved: SavedGame, host: Host) => HTMLElement} */
export function play({ puzzle }, saved, host) {
  const { signal } = host;
  const crossword = rules.crosswordOf(puzzle);
  const solver = new Solver(crossword, saved, followCursor);
  const board = new Board(puzzle, crossword, { onTap, onFocus });
  const lists = new ClueLists(crossword, (entry) => solver.choose(entry));
  const bar = new ClueBar(
    {
      step: (step) => solver.stepToUnfinished(step),
      turn: () => solver.turn(),
      isTyping: () => board.hasFocus(),
    },
    signal,
  );
  const message = h("p", { class: "message", role: "status" });
  const help = helpButtons(solver, say);
  const end = h("div", { class: "end" });
  const scroller = h("div", { class: "scroller" }, board.element);
  const main = h("div", { class: "card solving" }, scroller, bar.element, message, help);
  const side = h("div", { class: "card reading" }, end, lists.element);
  const element = h("div", { class: "mini-player" }, heading(puzzle, host), main, side);

  /** @param {string} text */
  function say(text) {
    if (!solver.isOver) put(message, text);
  }

  /** @param {Cell} cell */
  function onTap(cell) {
    if (cell === solver.cursor.cell && board.hasFocus()) solver.turn();
    else solver.goTo(cell);
  }

  /** @param {Cell} cell where a screen reader may have put the focus */
  function onFocus(cell) {
    resetField(board.inputOf(cell));
    if (cell !== solver.cursor.cell) solver.goTo(cell);
  }

  function drawCursor() {
    const { moves, cursor, isOver } = solver;
    const warning = !isOver && rules.isFull(crossword.cells, moves) ? FULL_BUT_WRONG : "";
    // A screen reader would repeat the same words if they were put there again.
    if (message.textContent !== warning) put(message, warning);
    board.draw(moves, cursor, isOver);
    lists.draw(moves, cursor);
    bar.draw(cursor.entry);
  }

  function followCursor() {
    drawCursor();
    const input = board.inputOf(solver.cursor.cell);
    input.focus({ preventScroll: true });
    bar.keepClear(input);
  }

  function result() {
    const { summary } = rules.resultOf(crossword, solver.moves);
    return ending(
      saved,
      host,
      saved.isReplay && h("p", { class: "quiet" }, `This time: ${summary}`),
    );
  }

  function draw() {
    const { moves, isOver } = solver;
    if (isOver) saved.finish(rules.resultOf(crossword, moves));
    const wasPlaying = !help.hidden && main.contains(document.activeElement);
    help.hidden = message.hidden = isOver;
    end.hidden = !isOver;
    // A result is drawn once, so that a second drawing cannot take the focus from it.
    if (isOver !== end.hasChildNodes()) put(end, isOver && result());
    drawCursor();
    if (isOver && wasPlaying) end.querySelector("h2")?.focus();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const target = /** @type {Element} */ (event.target);
    if (board.element.contains(target)) {
      if (event.key === "Escape") (solver.isOver ? end : help).querySelector("button")?.focus();
      else if (press(solver, event)) event.preventDefault();
    } else if (/^\p{L}$/u.test(event.key) && !target.closest("input, select, textarea")) {
      if (!solver.isOver) followCursor();
    }
  }

  readTyping(board.element, {
    letter: (letter) => solver.write(letter),
    backspace: () => solver.backspace(),
    space: () => solver.turn(),
  });
  document.addEventListener("keydown", onKey, { signal });
  // A phone's keyboard rises after the tap that called it, and may cover the cell.
  const keepInSight = () => board.hasFocus() && bar.keepClear(board.inputOf(solver.cursor.cell));
  window.visualViewport?.addEventListener("resize", keepInSight, { signal });
  // A tap on a button leaves the focus in the grid, so that a phone's keyboard stays up.
  for (const part of [bar.element, help, lists.element]) {
    part.addEventListener("mousedown", (event) => {
      if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
    });
  }
  saved.watch(draw);
  draw();
  return element;
}

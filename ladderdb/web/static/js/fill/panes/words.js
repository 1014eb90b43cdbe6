/** The words for the entry at the cursor, and the settings that choose them. */

import { chip, chips } from "../../../../puzzles/players/pieces.js";
import { call } from "../../api.js";
import { field } from "../../commands.js";
import { button, h, put } from "../../dom.js";
import { Panel } from "../../panel.js";
import { banning, cleared, marked, replaceable, sourceAt, withWord } from "../model/edits.js";
import { entryNamed, isComplete } from "../model/entries.js";
import { searchIn } from "../model/puzzle.js";
import { bans } from "./bans.js";
import { bound, whenChanged } from "./parts.js";

/** @import {Desk} from "../desk.js" */
/** @import {Entry} from "../model/entries.js" */

const WORDS_SHOWN = 60;
const PAUSE_MS = 120;
const BANNED = "This word is banned. It stays until you replace it.";
const HELP = `Type letters. # or a full stop makes a block, Space turns, and Enter goes to the next
  entry. Drag, or use Shift and the arrows, to select a corner.`;

/** @param {Desk} desk */
export function wordsPane(desk) {
  const [heading, found] = [h("h2"), new Panel(desk.leaving)];
  const lettered = () => (desk.entry?.cells ?? []).filter((cell) => sourceAt(desk.puzzle, cell));
  const isLocked = () => lettered().every((cell) => sourceAt(desk.puzzle, cell) === "typed");
  const lock = button(
    "Lock",
    () => desk.change((puzzle) => marked(puzzle, lettered(), isLocked() ? "kept" : "typed")),
    { class: "small", title: "No fill replaces locked or typed letters" },
  );
  const ban = button(
    "Ban",
    () => desk.change((puzzle) => banning(puzzle, desk.entry ? [desk.entry.answer] : [])),
    { class: "small", title: "Leave this word out of every later fill" },
  );
  const reminder = h("p", { class: "notice" }, BANNED);
  const pane = h(
    "div",
    { class: "fields" },
    h("div", { class: "row spread" }, heading, h("div", { class: "buttons" }, lock, ban)),
    reminder,
    h("div", { class: "candidates" }, found.element),
    bans(desk),
    bound(desk, "minScore", field("fill", "min_score")),
    bound(desk, "spelling", field("fill", "spelling")),
    bound(desk, "prefer", field("fill", "prefer", { placeholder: "sundae, ice cream" })),
    h("p", { class: "quiet" }, HELP),
  );

  desk.watch(() => {
    const { entry, puzzle } = desk;
    put(heading, entry ? `${entry.name} ${entry.answer.toUpperCase()}` : "No entry here");
    put(lock, isLocked() ? "Unlock" : "Lock");
    lock.hidden = !lettered().length;
    ban.hidden = !entry || !isComplete(entry);
    ban.disabled = puzzle.bans.includes(entry?.answer ?? "");
    reminder.hidden = !ban.disabled;
  });
  whenChanged(
    desk,
    () => {
      const { puzzle, entry } = desk;
      return [searchIn(puzzle), puzzle.prefer, puzzle.clued, entry?.name, isLocked(), pane.hidden];
    },
    () => {
      const { entry } = desk;
      found.show();
      if (entry && !pane.hidden) found.load("Finding words…", (end) => wordsFor(desk, entry, end));
    },
  );
  return pane;
}

/**
 * The words that fit an entry. For a complete one, they are those that could take its place.
 * @type {(desk: Desk, entry: Entry, signal: AbortSignal) => Promise<HTMLElement>}
 */
async function wordsFor(desk, entry, signal) {
  const { puzzle } = desk;
  const loose = isComplete(entry) ? replaceable(puzzle, entry.cells) : [];
  await new Promise((done) => setTimeout(done, PAUSE_MS));
  const { prefer, clued } = puzzle;
  const asked = { slot: entry.name, prefer, clued, limit: WORDS_SHOWN };
  /** @type {{word: string, score: number | null}[]} */
  const words = (await call("fill", { ...searchIn(cleared(puzzle, loose)), ...asked }, signal))
    .result;
  /** @param {string} word */
  const choose = (word) =>
    desk.change((now) => (entryNamed(now, entry.name) ? withWord(now, entry, word) : now));
  if (words.length)
    return chips(words.map(({ word, score }) => chip(word, () => choose(word), score)));
  const advice = loose.length ? " Select its corner to replace more letters at once." : "";
  return h("p", { class: "quiet" }, `No word leaves all its crossings possible.${advice}`);
}

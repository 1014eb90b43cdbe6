/** Laying out a theme, or a themeless puzzle, as a new grid. */

import { call } from "../../api.js";
import { field } from "../../commands.js";
import { h } from "../../dom.js";
import { area, mirror, row, submit, values } from "../../forms.js";
import { OtherWork } from "../../other_work.js";
import { notes, Panel } from "../../panel.js";
import { newDraft } from "../drafts.js";
import { withStockClues } from "../model/clues.js";
import { marked } from "../model/edits.js";
import { entriesOf, isComplete } from "../model/entries.js";
import { puzzleFrom } from "../model/puzzle.js";
import { keepTheme, openTheme, otherThemes, theme, themes } from "../themes.js";
import { stillToClue } from "./parts.js";

/** @import {Question} from "../../url.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Puzzle} from "../model/puzzle.js" */

/** @typedef {{rows: string[], entries: {number: number, direction: string, given: boolean}[]}} Layout */

const EXAMPLE = "apple turnover\ncherry picking\nbanana boat\nlemon drops";
const HELP = `Entries pair off by length, and one of odd length may take the middle row. With no
  entries, the puzzle is themeless. The layout opens as a new grid, so the one in hand stays as it is.`;

/** @param {Desk} desk */
export function themePane(desk) {
  const outcome = new Panel(desk.leaving);
  const open = (/** @type {string} */ id) => {
    mirror(pane, openTheme(themes.get(id)?.typed ?? theme()));
    others.update();
  };
  const others = new OtherWork("Your other themes", { others: otherThemes, open }, desk.leaving);
  const pane = h(
    "form",
    { class: "fields", "data-own-undo": true },
    area("Theme entries, one a line", "entries", { placeholder: EXAMPLE }),
    row(field("grid/layout", "size"), submit("Lay out")),
    outcome.element,
    others.element,
    h("p", { class: "quiet" }, HELP),
  );
  mirror(pane, theme());
  pane.addEventListener("input", () => {
    keepTheme(values(pane));
    others.update();
  });
  pane.addEventListener("submit", (event) => {
    event.preventDefault();
    outcome.load("Laying it out…", (signal) => layOut(desk, values(pane), signal));
  });
  return pane;
}

/** @type {(desk: Desk, typed: Question, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function layOut(desk, typed, signal) {
  const { bans, minScore, spelling, clued } = desk.puzzle;
  const carried = { bans, minScore, spelling, clued, ...ownWork(desk.puzzle) };
  // The route would take a comma for the end of an entry.
  const entries = typed.entries.replace(/, ?/g, " ");
  const asked = { ...typed, entries, min_score: minScore, spelling, clued, avoid: bans.join() };
  const reply = await call("grid/layout", asked, signal);
  if (reply.result.status !== "filled") {
    return [h("p", { class: "summary" }, "No layout was found."), ...notes(reply)];
  }
  const name = typed.entries.trim().split("\n")[0] || "Themeless";
  const unclued = { ...laidOut(reply.result, name), ...carried, hasStockName: true };
  const puzzle = withStockClues(unclued, reply.result.clues);
  desk.begin(newDraft(puzzle));
  const summary = h("p", { class: "summary" }, reply.result.summary[0]);
  return [summary, ...stillToClue(puzzle), ...notes(reply)];
}

/** @type {(puzzle: Puzzle) => Partial<Puzzle>} What came in a file may be someone else's. */
const ownWork = ({ original, author, clues }) =>
  original ? {} : { author, clues: clues.filter(isComplete) };

/** @type {(layout: Layout, name: string) => Puzzle} with the theme as if typed */
function laidOut({ rows, entries }, name) {
  const puzzle = puzzleFrom({ rows }, name, "filled");
  const given = entries.filter((entry) => entry.given);
  const themed = entriesOf(puzzle).filter(({ number, direction }) =>
    given.some((entry) => entry.number === number && entry.direction === direction),
  );
  const cells = themed.flatMap((entry) => entry.cells);
  return marked(puzzle, cells, "typed");
}

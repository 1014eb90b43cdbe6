/** Which grid an address means: one that is saved, or one that it spells out. */

import { recall } from "../../../puzzles/players/storage.js";
import { allDrafts, draftAt, newDraft } from "./drafts.js";
import { cleared, filledFrom, replaceable } from "./model/edits.js";
import { cellsOf } from "./model/entries.js";
import { puzzleFrom, rowsOf } from "./model/puzzle.js";
import { STARTERS } from "./starters.js";

/** @import {Question} from "../url.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Puzzle} from "./model/puzzle.js" */

const LONGEST_SIDE = 50;
const NOT_SAVED = "The grid at that address is not saved in this browser, or has been deleted.";
const NOT_A_GRID = `That address has no grid in it. A grid is rows of one length, up to
  ${LONGEST_SIDE} by ${LONGEST_SIDE}, with # for a block, a full stop for an empty cell, and letters.`;

/** @type {(text: string) => string[] | undefined} the rows of a text, if it is a grid */
function rowsIn(text) {
  const signs = text.normalize().replace(/[?_-]/g, ".").replace(/ /g, "");
  const rows = signs.split(/[/\r\n]/).filter(Boolean);
  const widths = rows.map((row) => [...row].length);
  const isRectangle = new Set(widths).size === 1;
  const fits = Math.max(rows.length, widths[0]) <= LONGEST_SIDE;
  return isRectangle && fits && /^[\p{L}#.]+$/u.test(rows.join("")) ? rows : undefined;
}

/** @type {(rows: string[]) => string} */
const shapeOf = (rows) => rows.join("/").replace(/[^#/]/gu, ".");

/** @type {(asked: Question) => Draft | undefined} */
function spelledOut(asked) {
  const { grid, fill = "", title = "", min_score = "", prefer = "" } = asked;
  const [rows, filled] = [rowsIn(grid), rowsIn(fill)];
  if (!rows) return undefined;
  const name = title || STARTERS.find(([starter]) => starter === grid)?.[1] || "Untitled";
  const settings = { minScore: min_score, prefer, hasStockName: !title };
  const puzzle = { ...puzzleFrom({ rows, title }, name), ...settings };
  const hasFill = filled && shapeOf(filled) === shapeOf(rows);
  return newDraft(hasFill ? filledFrom(puzzle, filled) : puzzle, asked);
}

/** @type {(asked: Question) => Draft | undefined} */
export function draftFor(asked) {
  if (asked.saved) return draftAt({ saved: asked.saved });
  return asked.grid ? (draftAt(asked) ?? spelledOut(asked)) : undefined;
}

/** The grid that this tab last showed, or else the latest in the browser, or else a starter. */
export function usualDraft() {
  const shown = draftFor(recall("fill.address", {}, "sessionStorage"));
  return shown ?? allDrafts()[0] ?? /** @type {Draft} */ (draftFor({ grid: STARTERS[0][0] }));
}

/** @type {(asked: Question) => string} why an address that gives no grid gives none */
export function faultIn(asked) {
  if (asked.saved) return NOT_SAVED;
  return asked.grid ? NOT_A_GRID : "";
}

/** @type {(puzzle: Puzzle) => Question} the address that gives its letters in any browser */
export function spelling(puzzle) {
  const own = cleared(puzzle, replaceable(puzzle, cellsOf(puzzle)));
  const [grid, fill] = [own, puzzle].map((one) => rowsOf(one).join("/"));
  return { grid, fill: fill === grid ? "" : fill, title: puzzle.title };
}

/** All the grids as one file, and back again. */

import { freshId } from "../../../puzzles/players/shelf.js";
import { grids } from "./draft.js";
import { allDrafts, freeName } from "./drafts.js";

/** @import {Puzzle} from "./model/puzzle.js" */

/** @typedef {{id: string, time: number, puzzle: Puzzle}} Kept */
/** @typedef {(value: any) => boolean} Test */

const FORMAT = "ladderdb grids";
const VERSION = 1;

/** The text of a file that has every grid. */
export function backup() {
  const kept = allDrafts().map(({ id, time, puzzle }) => ({ id, time, puzzle }));
  return JSON.stringify({ format: FORMAT, version: VERSION, grids: kept });
}

/**
 * Add the grids of a file that this browser lacks. One that differs here is added beside it.
 * @param {File} file
 */
export async function restore(file) {
  const all = gridsIn(await file.text(), file.name);
  const added = lacking(all).map(({ id, time, puzzle }) => {
    const hasRival = Boolean(grids.get(id));
    const name = freeName(hasRival ? `${puzzle.name} (restored)` : puzzle.name);
    const saved = grids.update(
      hasRival ? freshId() : id,
      () => ({ puzzle: { ...puzzle, name } }),
      time,
    );
    return { name, hasRival, isUnsaved: grids.isUnsaved(saved.id) };
  });
  return { added, alreadyHere: all.length - added.length };
}

/** @type {(puzzle: Puzzle) => string} all but its name, which restoring may have changed */
const workIn = (puzzle) => JSON.stringify({ ...puzzle, name: "", hasStockName: undefined });

/** @type {(kept: Kept[]) => Kept[]} Each grid that is here stands for only one of them. */
function lacking(kept) {
  const here = allDrafts().map(({ puzzle }) => puzzle);
  /** @type {(puzzle: Puzzle, describe: (puzzle: Puzzle) => string) => boolean} */
  function takeTwin(puzzle, describe) {
    const wanted = describe(puzzle);
    const at = here.findIndex((other) => describe(other) === wanted);
    if (at >= 0) here.splice(at, 1);
    return at >= 0;
  }
  return kept
    .filter(({ puzzle }) => !takeTwin(puzzle, JSON.stringify))
    .filter(({ puzzle }) => !takeTwin(puzzle, workIn));
}

/** @type {(text: string, name: string) => Kept[]} */
function gridsIn(text, name) {
  const read = parsed(text);
  /** @param {string} fault */
  const refusal = (fault) => new Error(`Nothing was restored, because ${name} ${fault}`);
  if (!read && text.includes(`"${FORMAT}"`)) throw refusal("is damaged or cut short.");
  if (read?.format !== FORMAT || !Array.isArray(read.grids)) {
    throw refusal("was not made by “Save all grids”. For one crossword, choose “Open a file”.");
  }
  if (read.version > VERSION) throw refusal("needs a later release of ladderdb.");
  const at = read.grids.findIndex((/** @type {unknown} */ one) => !isKept(one));
  if (at >= 0) throw refusal(`is damaged at grid ${at + 1}.`);
  return read.grids;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @type {Test} */
const isText = (value) => typeof value === "string";

/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);

/** @type {Test} */
const isMark = (mark) => isText(mark?.place) && isText(mark.answer);

/** @type {Test} */
const isClue = (clue) =>
  isMark(clue) && isText(clue.text) && Object.values(clue.mentions ?? {}).every(isMark);

/** @type {Test} */
const isKept = (kept) =>
  isText(kept?.id) &&
  kept.id !== "" &&
  Number.isFinite(kept.time) &&
  !Number.isNaN(new Date(kept.time).getTime()) &&
  isPuzzle(kept.puzzle ?? {});

/** @type {Test} whether the page can show it */
function isPuzzle(puzzle) {
  const { name, title, author, copyright, notes, minScore, prefer, spelling, original } = puzzle;
  const { signs, sources, clues, bans, circles, voids, bars, rebus } = puzzle;
  const texts = [name, title, author, copyright, notes, minScore, prefer];
  /** @type {Test} */
  const isTable = (rows) =>
    listOf(listOf(isText))(rows) &&
    rows.length === signs.length &&
    rows.every((/** @type {string[]} */ row) => row.length === signs[0].length);
  /** @type {Test} */
  const isCell = (cell) => Array.isArray(cell) && isText(signs[cell[0]]?.[cell[1]]);
  return (
    [...texts, spelling ?? "", original ?? ""].every(isText) &&
    [signs, sources].every(isTable) &&
    isCell([0, 0]) &&
    [circles, voids].every(listOf(isCell)) &&
    [bars, rebus].every(listOf((item) => isCell(item) && isText(item[2]))) &&
    listOf(isText)(bans) &&
    listOf(isClue)(clues)
  );
}

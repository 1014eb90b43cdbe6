/** Moving what earlier releases of the web app saved to the names under which it is now read. */

import { shelveOlderGames } from "../../puzzles/players/older_games.js";
import { MOVES, OUTCOMES } from "../../puzzles/players/saved_game.js";
import { freshId } from "../../puzzles/players/shelf.js";
import { forget, recall, remember } from "../../puzzles/players/storage.js";
import { currentList, defaultList } from "./api.js";
import { pairFiles, pastedPairs, runId, sqlDrafts, sqlHistory, unsentTyping } from "./shelves.js";

/** @import {Shelf} from "../../puzzles/players/shelf.js" */
/** @import {Puzzle} from "./fill/model/puzzle.js" */
/** @import {Wanted} from "./games/stage.js" */
/** @import {Question} from "./url.js" */

/** @type {Record<string, (puzzle: any, seconds: number) => unknown[]>} a name's end, up to 0.3.0 */
const FORMER_MARKS = {
  ladder: ({ start, end }) => [start, end],
  boggle: ({ board }, seconds) => [board, seconds],
  builder: ({ letters, centre }) => [[...letters].sort().join(""), centre],
  mini: ({ rows }) => [rows.join("/")],
};

/**
 * Called once as the app starts, before any page reads what is saved. A page's own modules are
 * fetched only if there is something of that page's to move.
 */
export async function carryOver() {
  carryOverQuestions();
  carryOverStreak();
  shelveOlderGames((name) => !name.startsWith("site "));
  await carryOverSheets();
  await carryOverGridSteps();
  await carryOverTheme();
}

/** Up to 0.3.0, the Fill page kept one theme for the browser. */
async function carryOverTheme() {
  if (!recall("fill.theme", null)) return;
  const { themes } = await import("./fill/themes.js");
  shelveList("fill.theme", "localStorage", ([typed]) => [
    { shelf: themes, id: freshId(), fields: { typed } },
  ]);
}

/** Up to 0.3.0, a tab kept one grid's steps to undo as whole puzzles, less the grid's file. */
async function carryOverGridSteps() {
  const former = /** @type {any} */ (recall("fill.steps", null, "sessionStorage"));
  if (!former) return;
  const { gridSteps, grids } = await import("./fill/draft.js");
  const { stepBetween } = await import("./fill/steps.js");
  forget("fill.steps", "sessionStorage");
  const grid = grids.all().find(({ revision }) => revision === former.revision);
  if (!grid) return;
  const present = { ...grid.puzzle, original: null };
  /** @param {Puzzle[]} puzzles the nearest last */
  const stepsTo = (puzzles) =>
    puzzles.map((puzzle, at) => stepBetween(puzzles[at + 1] ?? present, puzzle));
  gridSteps.update(grid.id, () => ({ past: stepsTo(former.past), future: stepsTo(former.future) }));
}

/** The ladder's streak had no name in 0.3.0 and before, since it was once the only one. */
function carryOverStreak() {
  move("streak", "streak ladder");
}

/**
 * Give a puzzle any moves and any result that it has under a former name.
 * @param {string} name its name now
 * @param {{game: string, puzzle: any, wanted: Wanted}} opened
 */
export function carryOverGame(name, { game, puzzle, wanted }) {
  const former = formerNames(game, puzzle, wanted).filter((other) => other !== name);
  for (const other of former) {
    renameItem(OUTCOMES, [other, name], (older, latest) => latest ?? older);
    renameItem(MOVES, [other, name], (older, latest) =>
      latest && progress(latest.moves, puzzle) >= progress(older.moves, puzzle) ? latest : older,
    );
  }
}

/**
 * @template {object} Fields
 * @param {Shelf<Fields>} shelf
 * @param {[string, string]} ids the former and the present
 * @param {(older: Fields, latest: Fields | undefined) => Fields} choose
 */
function renameItem(shelf, [from, to], choose) {
  const older = shelf.get(from);
  if (!older) return;
  shelf.delete(from);
  shelf.update(to, (latest) => choose(older, latest));
}

/** @type {(game: string, puzzle: any, wanted: Wanted) => string[]} */
function formerNames(game, puzzle, { values, seconds = 0 }) {
  if (!(game in FORMER_MARKS)) return [];
  // 0.2.0 took the list, the ends and the board just as the address had them.
  const lists = currentList() === defaultList() ? [currentList(), ""] : [currentList()];
  return [puzzle, { ...puzzle, ...values }].flatMap((spelling) =>
    lists.map((list) => [game, list, ...FORMER_MARKS[game](spelling, seconds)].join(" ")),
  );
}

/** @type {(moves: any, puzzle: any) => number} an ended game is the furthest on */
const progress = ({ ladder = [], words = [], gaveUp, finished }, { end }) =>
  gaveUp || finished || ladder.includes(end)
    ? Number.MAX_SAFE_INTEGER
    : ladder.length + words.length;

/** @type {(from: string, to: string) => void} What is already under the new key stays. */
function move(from, to) {
  const value = recall(from, null);
  if (value === null) return;
  remember(to, recall(to, value));
  forget(from);
}

/** Up to 0.3.0, SQL's drafts, its history, the pairs and the unsent typing each had a single key. */
function carryOverQuestions() {
  shelveList("sql.drafts", "localStorage", (drafts) =>
    drafts.map(({ id, ...fields }) => ({ shelf: sqlDrafts, id, fields })),
  );
  shelveList("sql.history", "localStorage", (runs) =>
    runs.map((fields) => ({ shelf: sqlHistory, id: runId(fields), fields })),
  );
  shelveList("pairs", "sessionStorage", ([{ id, ...fields }]) => [
    { shelf: fields.name ? pairFiles : pastedPairs, id, fields },
  ]);
  shelveList("drafts", "sessionStorage", (drafts) =>
    drafts.reverse().map(({ key, typed }) => ({ shelf: unsentTyping, id: key, fields: { typed } })),
  );
}

/**
 * Shelve what one key holds. If storage has no room for it, the key stays for the next visit.
 * @param {string} key
 * @param {import("../../puzzles/players/storage.js").Store} store
 * @param {(saved: any[]) => {shelf: import("../../puzzles/players/shelf.js").Shelf<any>, id: string, fields: object}[]} itemsOf the latest first
 */
function shelveList(key, store, itemsOf) {
  const saved = recall(key, null, store);
  if (!saved) return;
  const items = itemsOf([saved].flat());
  const now = Date.now();
  for (const [age, { shelf, id, fields }] of items.entries()) {
    if (!shelf.get(id)) shelf.update(id, () => fields, now - age);
  }
  if (!items.some(({ shelf, id }) => shelf.isUnsaved(id))) forget(key, store);
}

/** Up to 0.3.0, the Print page kept one list for the browser, and a copy of it in each tab. */
async function carryOverSheets() {
  for (const store of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    const keys = ["print.typed", "print.edits", "print.replacements"];
    if (!keys.some((key) => recall(key, null, store))) continue;
    const { openDraft, drafts: sheetDrafts } = await import("./print/draft.js");
    const { originOf, replacements } = await import("./print/kept_replacements.js");
    shelveList("print.replacements", store, (steps) =>
      steps.reverse().map(({ id, setFrom, puzzles }) => {
        const [kind, db, wanted] = JSON.parse(setFrom);
        const origins = asAskedToday(wanted).map((asked) =>
          originOf({ kind, db, wanted: asked, puzzles: Object.values(puzzles) }),
        );
        return { shelf: replacements, id, fields: { origins, puzzles } };
      }),
    );
    const [typed, edits] = [recall("print.typed", {}, store), recall("print.edits", {}, store)];
    if (!Object.keys({ ...typed, ...edits }).length) continue;
    const saved = sheetDrafts.save({ typed, edits });
    if (store === "sessionStorage") openDraft(saved);
    if (sheetDrafts.isUnsaved(saved.id)) continue;
    for (const key of ["print.typed", "print.edits"]) forget(key, store);
  }
}

/**
 * The questions that a sheet's address may now give. Up to 0.3.0, Boggle's fewest words were 30
 * whether the address said so or not, and now they are left unset unless it does.
 * @type {(wanted: Question) => Question[]}
 */
const asAskedToday = (wanted) =>
  wanted.min_words === "30" ? [wanted, { ...wanted, min_words: "" }] : [wanted];

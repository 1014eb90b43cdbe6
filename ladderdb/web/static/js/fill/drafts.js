/** All the grids that this tab knows. They outlast the page, and so do their steps to undo. */

import { Draft, grids } from "./draft.js";

/** @import {Question} from "../url.js" */
/** @import {Puzzle} from "./model/puzzle.js" */

/** @type {Draft[]} */
const drafts = [];

addEventListener("beforeunload", (event) => {
  if (!drafts.some(({ status }) => status === "unsaved")) return;
  event.preventDefault();
  event.returnValue = "A grid is not saved.";
});

/** @type {(address: Question) => Draft | undefined} */
export function draftAt(address) {
  const known = drafts.find((draft) => JSON.stringify(draft.address) === JSON.stringify(address));
  known?.catchUp();
  if (known) return known.status === "deleted" ? undefined : known;
  const saved = grids.get(address.saved);
  if (!saved?.puzzle?.signs) return undefined;
  drafts.unshift(Draft.from(saved));
  return drafts[0];
}

/** The grids that have been worked on, the latest first. */
export function allDrafts() {
  const ids = new Set([...grids.all(), ...drafts].map(({ id }) => id));
  const found = [...ids].flatMap((saved) => draftAt({ saved }) ?? []);
  return found.sort((one, other) => other.time - one.time);
}

/** @type {(wanted: string, own?: Draft) => string} a name that no other grid has */
export function freeName(wanted, own) {
  const others = allDrafts().filter((draft) => draft !== own);
  const taken = new Set(others.map(({ puzzle }) => puzzle.name));
  const stem = wanted.trim() || "Untitled";
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  return name;
}

/**
 * A draft of a new grid. It is saved at once, unless it has an address that gives it again.
 * @type {(puzzle: Puzzle, address?: Question) => Draft}
 */
export function newDraft(puzzle, address) {
  const draft = new Draft({ ...puzzle, name: freeName(puzzle.name) }, address);
  drafts.unshift(draft);
  if (!address) draft.save();
  return draft;
}

/** @type {(draft: Draft, wanted: string, field?: string) => void} An empty name changes nothing. */
export function rename(draft, wanted, field) {
  if (!wanted.trim()) return;
  const name = freeName(wanted, draft);
  draft.change((puzzle) => ({ ...puzzle, name, hasStockName: false }), field);
}

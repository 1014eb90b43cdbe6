/** The grid's name, whether it is saved, the ways to begin another, and Play. */

import { VERBATIM } from "../../../../puzzles/players/pieces.js";
import { remember } from "../../../../puzzles/players/storage.js";
import { call } from "../../api.js";
import { announce, button, counted, h, put } from "../../dom.js";
import { failure, notes } from "../../panel.js";
import { go, link } from "../../url.js";
import { draftFor } from "../address.js";
import { newDraft, rename } from "../drafts.js";
import { EMPTY } from "../model/entries.js";
import { puzzleFrom } from "../model/puzzle.js";
import { STARTERS } from "../starters.js";
import { dismissible, notices, whenChanged } from "./parts.js";

/** @import {Panel} from "../../panel.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Grid} from "../model/puzzle.js" */

const STATUS = { new: "", saved: "Saved", unsaved: "Not saved", deleted: "Deleted" };
/** @type {Record<string, string>} */
const WARNINGS = {
  unsaved: `This grid is not saved, because the browser’s storage is off or full. Download it from
    the File tab before you leave, or delete some grids to make room.`,
  deleted: "This grid was deleted in another tab. Any change here will save it again.",
};

/** @type {(desk: Desk, outcome: Panel) => HTMLElement[]} */
export function header(desk, outcome) {
  const name = h("input", {
    "aria-label": "Name of this grid",
    "data-own-undo": true,
    ...VERBATIM,
  });
  name.addEventListener("change", () => {
    rename(desk.draft, name.value);
    name.value = desk.puzzle.name;
    desk.redraw();
  });
  const status = h("span", { class: "quiet save-status" });
  const warning = h("p", { class: "notice error", role: "alert" });
  whenChanged(
    desk,
    () => [desk.draft.id, desk.puzzle.name],
    () => (name.value = desk.puzzle.name),
  );
  whenChanged(
    desk,
    () => desk.draft.status,
    () => {
      put(status, STATUS[desk.draft.status]);
      put(warning, WARNINGS[desk.draft.status]);
      warning.hidden = !WARNINGS[desk.draft.status];
    },
  );
  const starts = h(
    "div",
    { class: "buttons" },
    starter(desk),
    opener(desk, outcome),
    player(desk, outcome),
  );
  return [h("div", { class: "grid-header" }, name, status, starts), warning];
}

/** @type {(desk: Desk, outcome: Panel) => HTMLElement} a button that opens the grid as a game */
const player = (desk, outcome) =>
  button("Play", () => {
    const grid = desk.currentGrid();
    const empty = [...grid.rows.join("")].filter((sign) => sign === EMPTY).length;
    if (empty) {
      const reason = `This grid still has ${counted(empty, "empty cell")}. Fill it, and then you can play it.`;
      outcome.show(dismissible(outcome, notices(reason)));
      announce(reason);
      return;
    }
    remember("fill.played", grid, "sessionStorage");
    go(link({ from: "fill" }, "/mini"));
  });

/** @param {Desk} desk */
function starter(desk) {
  const options = [["", "Start from…"], ...STARTERS].map(([grid, name]) => new Option(name, grid));
  const select = h("select", { "aria-label": "Start from" }, options);
  select.addEventListener("change", () => {
    const draft = draftFor({ grid: select.value });
    select.value = "";
    if (draft) desk.begin(draft);
  });
  return select;
}

/** @type {(desk: Desk, outcome: Panel) => HTMLElement[]} */
function opener(desk, outcome) {
  const picker = h("input", { type: "file", accept: ".puz,.ipuz,.txt", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    outcome.load("Reading it…", async (signal) =>
      dismissible(outcome, await open(desk, file, signal).catch((error) => [failure(error)])),
    );
  });
  return [button("Open a file", () => picker.click()), picker];
}

/** @type {(desk: Desk, file: File, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function open(desk, file, signal) {
  if (!file.size) throw new Error(`${file.name} is empty.`);
  const reply = await call("grid", {}, signal, new File([file], file.name));
  /** @type {Grid} */
  const grid = reply.result.grid;
  // An unfinished grid's letters are its theme. A finished one's are mostly fill, to be reworked.
  const source = grid.rows.join("").includes(EMPTY) ? "typed" : "kept";
  desk.begin(newDraft(puzzleFrom(grid, grid.title || file.name.replace(/\.\w+$/, ""), source)));
  announce(`Opened ${file.name}.`);
  return notes(reply);
}

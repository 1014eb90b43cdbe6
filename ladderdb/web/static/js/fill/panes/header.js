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
import { dismissible, fileButton, notices, whenChanged } from "./parts.js";

/** @import {Panel} from "../../panel.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Draft} from "../draft.js" */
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
  const status = h("span", { class: "quiet save-status" });
  const warning = h("p", { class: "notice error", role: "alert" });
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
  return [h("div", { class: "grid-header" }, nameField(desk), status, starts), warning];
}

/** @param {Desk} desk The name is saved at each key, as the rest of the grid is. */
function nameField(desk) {
  const input = h("input", { "aria-label": "Name of this grid", ...VERBATIM });
  /** What the grid was called before the typing, and is called again while the field is empty. */
  let former = desk.puzzle;
  let isTyping = false;
  function settle() {
    former = desk.puzzle;
    input.value = former.name;
  }
  input.addEventListener("input", () => {
    const { name, hasStockName } = former;
    if (input.value.trim()) rename(desk.draft, input.value, "name");
    else desk.draft.change((puzzle) => ({ ...puzzle, name, hasStockName }), "name");
    // The saved name may be trimmed or numbered, which must not disturb the typing.
    isTyping = true;
    desk.redraw();
    isTyping = false;
  });
  input.addEventListener("change", () => {
    desk.draft.endStep();
    settle();
  });
  whenChanged(
    desk,
    () => [desk.draft.id, desk.puzzle.name],
    () => isTyping || settle(),
  );
  return input;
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
  /** @type {Draft | undefined} Each arrow key makes a choice, so the menu stays at the last. */
  let chosen;
  function reset() {
    chosen = undefined;
    select.value = "";
  }
  select.addEventListener("change", () => {
    const [passed, draft] = [chosen, draftFor({ grid: select.value })];
    if (!draft || draft === desk.draft) return;
    chosen = draft;
    if (!passed) return desk.begin(draft);
    // Undo and Back skip the choices that were only passed on the way.
    if (draft !== passed.previous) draft.previous = passed.previous;
    desk.show(draft);
  });
  select.addEventListener("blur", reset);
  desk.watch(() => {
    if (chosen && (chosen !== desk.draft || chosen.status !== "new")) reset();
  });
  return select;
}

/** @type {(desk: Desk, outcome: Panel) => HTMLElement[]} */
const opener = (desk, outcome) =>
  fileButton("Open a file", ".puz,.ipuz,.txt", (file) =>
    outcome.load("Reading it…", async (signal) =>
      dismissible(outcome, await open(desk, file, signal).catch((error) => [failure(error)])),
    ),
  );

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

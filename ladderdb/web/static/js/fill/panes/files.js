/** The puzzle's title and credits, and downloading and printing it. The server writes the formats. */

import { call, callAtOnce } from "../../api.js";
import { button, counted, download, h } from "../../dom.js";
import { area, text } from "../../forms.js";
import { notes, Panel } from "../../panel.js";
import { Paper } from "../../paper.js";
import { link } from "../../url.js";
import { spelling } from "../address.js";
import { bound, notices, whenChanged } from "./parts.js";

/** @import {Reply, Values} from "../../api.js" */
/** @import {Desk} from "../desk.js" */
/** @import {Grid, Puzzle} from "../model/puzzle.js" */

const SUFFIXES = { puz: "puz", ipuz: "ipuz", text: "txt" };
const PROSE = { autocapitalize: "sentences", spellcheck: "true" };

/** @param {Desk} desk */
export function filesPane(desk) {
  const outcome = new Panel(desk.leaving);
  const downloads = Object.entries(SUFFIXES).map(([file, suffix]) => {
    const write = () => outcome.load("Writing it…", (signal) => save(desk, file, suffix, signal));
    return button(`.${suffix}`, write, { "aria-label": `Download .${suffix}`, title: "Download" });
  });
  const paper = h("div", { class: "unseen", "aria-hidden": "true" });
  const printer = button("Print", () =>
    outcome.load("Setting the page…", (signal) => print(desk, paper, signal)),
  );
  serveBrowsersMenu(desk);
  const share = h("a", { class: "quiet" }, "A link to these letters, without the clues");
  const title = text("Title", "title", PROSE);
  desk.watch(() => title.lastElementChild?.setAttribute("placeholder", printedTitle(desk.puzzle)));
  desk.watch(() => share.setAttribute("href", link(spelling(desk.puzzle))));
  whenChanged(
    desk,
    () => desk.draft.id,
    () => outcome.show(),
  );
  return h(
    "div",
    { class: "fields" },
    h("h2", {}, "Download or print"),
    h("div", { class: "buttons" }, downloads, printer),
    outcome.element,
    bound(desk, "title", title),
    bound(desk, "author", text("Author", "author", PROSE)),
    bound(desk, "copyright", text("Copyright", "copyright", PROSE)),
    bound(desk, "notes", area("Notes", "notes", { ...PROSE, rows: 2 })),
    share,
    paper,
  );
}

/** @type {(puzzle: Puzzle) => string} A layout's stock name would give away an answer. */
const printedTitle = ({ title, name, hasStockName }) => title.trim() || (hasStockName ? "" : name);

/** @type {(grid: Grid, file: string) => Values} an export with only the clues that the page shows */
const exportOf = (grid, file) => ({ grid: JSON.stringify(grid), file, book: false });

/** @type {(desk: Desk) => Values} */
const pageToPrint = (desk) =>
  exportOf({ ...desk.currentGrid(), title: printedTitle(desk.puzzle) }, "html");

/**
 * Have the browser's own Print menu print the puzzle, or the editor if the server does not answer.
 * @param {Desk} desk
 */
function serveBrowsersMenu(desk) {
  const paper = new Paper(desk.leaving);
  const setPage = () => {
    const html = callAtOnce("grid/export", pageToPrint(desk))?.result.html;
    if (html) paper.copy(new DOMParser().parseFromString(html, "text/html"));
    else paper.clear();
  };
  addEventListener("beforeprint", setPage, { signal: desk.leaving });
}

/** @type {(desk: Desk, file: string, suffix: string, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function save(desk, file, suffix, signal) {
  const name = `${desk.puzzle.title || desk.puzzle.name}.${suffix}`;
  const reply = await call("grid/export", exportOf(desk.currentGrid(), file), signal);
  const bytes = Uint8Array.from(atob(reply.result.base64), (byte) => byte.charCodeAt(0));
  download(new Blob([bytes]), name);
  return [h("p", { class: "summary" }, `Downloaded ${name}.`), ...remarks(reply, file)];
}

/** @type {(desk: Desk, paper: HTMLElement, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function print(desk, paper, signal) {
  const reply = await call("grid/export", pageToPrint(desk), signal);
  // A new frame each time, since a second load of one would be a step in the browser's history.
  const frame = h("iframe", { title: "The puzzle on paper", tabindex: -1 });
  frame.srcdoc = reply.result.html;
  frame.addEventListener("load", () => frame.contentWindow?.print());
  paper.replaceChildren(frame);
  return remarks(reply, "html");
}

/** @type {(reply: Reply, file: string) => HTMLElement[]} what the file dropped, and what it lacks */
function remarks(reply, file) {
  const { length } = reply.result.unclued;
  const lack = `It still needs ${counted(length, "clue")}.`;
  return [...notes(reply), ...notices(length > 0 && file !== "text" && lack)];
}

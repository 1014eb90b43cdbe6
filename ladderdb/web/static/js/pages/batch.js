/** Solving a list of pairs, pasted or from a file. */

import { call, Refusal } from "../api.js";
import { field, ruleFields } from "../commands.js";
import { csvButton } from "../csv.js";
import { button, counted, h, put } from "../dom.js";
import { choice, form, mirror, moreOptions, row, submit, values } from "../forms.js";
import { failure, notes, nothing, Panel } from "../panel.js";
import { keepFile, keepText, kept } from "../solve/kept_pairs.js";
import { isSolved, pairTable, ROWS_SHOWN } from "../solve/pair_table.js";
import { ask, go, link, question } from "../url.js";

/** @import {Page, Question} from "../url.js" */

// A longer list would make an address that the server refuses.
const LONGEST_IN_A_URL = 2000;
// The server's limit on a request.
const LARGEST_FILE = 2 ** 20;
const HEADER_CHOICES = [
  ["", "Work it out"],
  ["true", "Yes"],
  ["false", "No"],
];

/** @param {Question} typed asked about; with no pairs typed, a file that is open stays open */
function askOrKeep(typed) {
  const { kept: id } = question();
  if (!typed.pairs.trim() && kept(id).file) return ask({ ...typed, pairs: "", kept: id });
  if (typed.pairs.length <= LONGEST_IN_A_URL) return ask(typed);
  ask({ ...typed, pairs: "", kept: keepText(typed.pairs) });
}

/** @type {(file: File, typed: Question) => Promise<void>} */
async function askAboutFile(file, typed) {
  if (!file.size) throw new Error(`${file.name} is empty.`);
  if (file.size > LARGEST_FILE) {
    throw new Error(
      `${file.name} is over 1 MiB, which is too much for this page. The command ladderdb batch takes larger files.`,
    );
  }
  // The sheet, columns and header that suited the last pairs would be wrong for these.
  const fresh = { pairs: "", sheet: "", columns: "", header: "" };
  // Not `ask`, which would forget any pasted pairs. Back returns to them.
  go(link({ ...typed, ...fresh, kept: await keepFile(file) }));
}

/** @type {(open: (file: File) => unknown) => HTMLElement[]} */
function fileButton(open) {
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) open(file);
  });
  return [button("Open a file…", () => picker.click()), picker];
}

/** @type {(typed: Question, file: File | undefined, signal: AbortSignal, leaving: AbortSignal) => Promise<HTMLElement>} */
async function solved(typed, file, signal, leaving) {
  const request = { ...typed, keep_columns: true, reasons: ROWS_SHOWN };
  const reply = await call("batch", { ...request, as_table: true }, signal, file);
  const { rows } = reply.result;
  const tally = `${rows.filter(isSolved).length.toLocaleString("en")} of ${counted(rows.length, "pair")} solved`;
  const summary = h("h2", { class: "summary" }, file && `${file.name}: `, tally);
  return h(
    "section",
    { class: "card fields pairs" },
    h("div", { class: "row spread" }, summary, csvButton("batch", request, leaving, file)),
    notes(reply),
    pairTable(reply),
  );
}

/** @type {Page} */
export function batch(root, leaving) {
  const panel = new Panel(leaving);
  /** @param {File} file */
  const open = (file) =>
    askAboutFile(file, values(fields)).catch((error) => panel.show(failure(error)));
  const fields = form(
    askOrKeep,
    field("batch", "pairs", { rows: 4, required: false, placeholder: "cold, warm\nhead, tail" }),
    row(submit("Solve them"), fileButton(open)),
    moreOptions(
      row(ruleFields("batch"), field("batch", "easiest")),
      row(
        field("batch", "columns", { placeholder: "from, to" }),
        choice("Header", "header", HEADER_CHOICES),
        field("batch", "sheet", { placeholder: "name or number" }),
      ),
    ),
  );
  put(root, fields, panel.element);

  /** @type {(error: Error) => HTMLElement} with the field at fault in view */
  function refused(error) {
    if (
      error instanceof Refusal &&
      ["columns", "header", "sheet"].includes(error.parameter ?? "")
    ) {
      fields.querySelector("details")?.setAttribute("open", "");
    }
    return failure(error);
  }

  return (asked) => {
    const { text = "", file } = kept(asked.kept);
    const typed = mirror(fields, { ...asked, pairs: asked.pairs ?? text });
    if (file || typed.pairs.trim()) {
      return panel.load("Solving…", (signal) =>
        solved(typed, file, signal, leaving).catch(refused),
      );
    }
    const lead = asked.kept
      ? "Those pairs are no longer kept. Paste them or open their file again."
      : "Paste pairs of words, or open a CSV file, a text file or a workbook.";
    panel.show(nothing(lead));
  };
}

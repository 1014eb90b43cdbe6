/** Read-only SQL, with the schema and the cookbook at hand. */

import { call, offered } from "../api.js";
import { field } from "../commands.js";
import { csvButton } from "../csv.js";
import { counted, h, put } from "../dom.js";
import { form, mirror, moreOptions, row, send, submit, values } from "../forms.js";
import { notes, nothing, Panel } from "../panel.js";
import { Notebook } from "../sql/notebook.js";
import { rowTable } from "../sql/rows.js";
import { ask, link } from "../url.js";

const ROWS_SHOWN = 500;

/** @param {AbortSignal} signal */
async function reference(signal) {
  const [schema, cookbook] = await Promise.all(
    ["schema", "cookbook"].map((route) => call(route, {}, signal)),
  );
  /** @type {{name: string, type: string, sql: string}[]} */
  const items = schema.result.items;
  const tables = items
    .filter(({ type }) => type === "table" || type === "view")
    .map(({ name, sql }) => h("details", {}, h("summary", {}, name), h("pre", {}, sql)));
  /** @param {{title: string, query: string, attach: string}} recipe */
  const recipe = ({ title, query, attach }) =>
    h("li", {}, h("a", { href: link({ query, attach }) }, title));
  return h(
    "section",
    { class: "card fields" },
    h("h2", {}, "Schema"),
    h("div", {}, tables),
    h("h2", {}, "Cookbook"),
    h("ul", { class: "examples" }, cookbook.result.map(recipe)),
  );
}

/** @type {(run: import("../shelves.js").Query, signal: AbortSignal, leaving: AbortSignal) => Promise<HTMLElement>} */
async function result(run, signal, leaving) {
  const request = { ...run, limit: ROWS_SHOWN, as_table: true, typed: true };
  const reply = await call("sql", request, signal);
  const { columns, rows } = reply.result;
  const summary = h(
    "h2",
    { class: "summary" },
    reply.cut ? "The first " : "",
    rows.length ? counted(rows.length, "row") : "No rows",
  );
  return h(
    "section",
    { class: "card fields" },
    h("div", { class: "row spread" }, summary, csvButton("sql", { ...run, limit: 0 }, leaving)),
    notes(reply),
    rowTable(columns, rows),
  );
}

/** @type {import("../url.js").Page} */
export function sql(root, leaving) {
  const [panel, side] = [new Panel(leaving), new Panel(leaving)];
  const notebook = new Notebook(leaving);
  const outdated = h(
    "p",
    { class: "quiet", hidden: true },
    "This result is from before your changes.",
  );
  const outcome = h("div", { class: "fields sql-outcome" }, outdated, panel.element);
  let hasResult = false;
  let wasChosen = false;
  const fields = form(
    (written) => {
      notebook.finishDraft();
      ask(written);
    },
    field("sql", "query", {
      rows: 6,
      class: "code",
      placeholder: "SELECT word FROM words LIMIT 5",
    }),
    row(submit("Run"), h("span", { class: "quiet" }, "or Ctrl+Enter")),
    moreOptions(field("sql", "attach", { placeholder: "old=web2" })),
    notebook.element,
  );
  fields.addEventListener("input", (event) => {
    // The frame would keep this typing too, and put it back over a recipe that is chosen again.
    event.stopPropagation();
    notebook.keepDraft(values(fields));
    outdated.hidden = !hasResult;
  });
  fields.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) send(fields);
  });
  put(
    root,
    h("div", { class: "beside" }, h("div", { class: "page" }, fields, outcome), side.element),
  );
  side.load("Reading the schema…", async (signal) => {
    if ((await offered()).sql) return reference(signal);
    put(
      root,
      nothing("SQL is off on this server.", h("p", {}, "Whoever starts it can turn SQL on.")),
    );
  });

  root.addEventListener("click", (event) => {
    wasChosen = Boolean(/** @type {Element} */ (event.target).closest("a"));
    if (wasChosen && event.detail > 1) {
      // The first click of a double click has scrolled another link under the pointer.
      event.preventDefault();
      event.stopPropagation();
    }
  });

  /** @type {(run: import("../shelves.js").Query, inView: boolean) => Promise<void>} */
  async function showResult(run, inView) {
    notebook.recordRun(run);
    // Once for Cancel, and once more for the rows, which change the page's height.
    if (inView) outcome.scrollIntoView();
    await panel.load("Running…", (signal) => result(run, signal, leaving));
    if (inView) outcome.scrollIntoView();
  }

  return ({ query = "", attach = "", draft: id }) => {
    const inView = wasChosen;
    wasChosen = false;
    // Starting a draft changes the address, and the last result stays for reference.
    if (notebook.isEditing(id)) return;
    const draft = notebook.openDraft(id);
    if (id && !draft) return ask({ query, attach }, true);
    mirror(fields, draft ?? { query, attach });
    outdated.hidden = true;
    hasResult = Boolean(query) && !draft;
    if (hasResult) return showResult({ query, attach }, inView);
    const lead = draft
      ? "This draft has not been run."
      : "Write a query, or choose one from the cookbook.";
    panel.show(nothing(lead));
  };
}

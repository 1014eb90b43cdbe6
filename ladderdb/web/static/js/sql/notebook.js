/** The SQL tab's drafts, and the history of the queries that were run. The browser keeps both. */

import { onChangeElsewhere } from "../../../puzzles/players/storage.js";
import { button, counted, h, put } from "../dom.js";
import { runId, sqlDrafts, sqlHistory } from "../shelves.js";
import { ask, link, question } from "../url.js";

/** @import {Question} from "../url.js" */
/** @import {Query} from "../shelves.js" */

/** @type {(draft: Query) => boolean} */
const hasText = ({ query }) => Boolean(query.trim());

/** @type {(query: string, href: string) => HTMLElement} */
const queryLink = (query, href) => h("a", { href, title: query }, query);

function clearHistory() {
  for (const { id } of sqlHistory.all()) sqlHistory.delete(id);
}

export class Notebook {
  #summary = h("summary");
  #lists = h("div", { class: "fields" });
  /** @type {ReturnType<typeof sqlDrafts.get>} the draft in the editor, as this tab last saw it */
  #editing;
  element = h("details", { class: "notebook" }, this.#summary, this.#lists);

  /** @param {AbortSignal} page ends when the page is left */
  constructor(page) {
    onChangeElsewhere(() => this.#draw(), page);
    this.#draw();
  }

  /** @param {string} [id] */
  isEditing(id) {
    return Boolean(id) && id === this.#editing?.id;
  }

  /** @param {string} [id] of the draft to go on with, which is given back if it is still kept */
  openDraft(id) {
    if (this.#editing && !hasText(this.#editing)) this.finishDraft();
    this.#editing = sqlDrafts.get(id);
    return this.#editing && { query: this.#editing.query, attach: this.#editing.attach };
  }

  /** @param {Question} written what the editor holds */
  keepDraft({ query, attach }) {
    this.#editing = sqlDrafts.save({ query, attach }, this.#editing);
    this.#draw();
    // With its id in the address, the draft comes back after Back, a reload or a change of list.
    const { id } = this.#editing;
    if (id !== question().draft) ask({ ...question(), draft: id }, true);
  }

  /** Drop the draft in the editor, unless another tab has since written something else in it. */
  finishDraft() {
    const latest = sqlDrafts.get(this.#editing?.id);
    if (latest && latest.revision === this.#editing?.revision) sqlDrafts.delete(latest.id);
    this.#editing = undefined;
  }

  /** @param {Query} run */
  recordRun(run) {
    sqlHistory.update(runId(run), () => run);
    this.#draw();
  }

  /** @type {(label: string, act: () => void) => HTMLElement} a button that its own act removes */
  #remover(label, act) {
    return button(label, () => {
      act();
      this.#draw();
      this.#summary.focus();
    });
  }

  #draw() {
    const written = sqlDrafts
      .all()
      .filter(hasText)
      .map(({ id, query }) =>
        h(
          "li",
          {},
          queryLink(query, link({ draft: id })),
          this.#remover("Delete", () => sqlDrafts.delete(id)),
        ),
      );
    const ran = sqlHistory
      .all()
      .map(({ query, attach }) => h("li", {}, queryLink(query, link({ query, attach }))));
    put(this.#summary, `${counted(written.length, "draft")}, ${ran.length} in the history`);
    put(
      this.#lists,
      h("h2", {}, "Drafts"),
      written.length
        ? h("ul", {}, written)
        : h("p", { class: "quiet" }, "What you type is kept here until you run it."),
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, "History"),
        ran.length > 0 && this.#remover("Clear", clearHistory),
      ),
      ran.length
        ? h("ul", {}, ran)
        : h("p", { class: "quiet" }, "Each query that you run is kept here."),
    );
  }
}

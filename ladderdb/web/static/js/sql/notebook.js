/** The SQL tab's drafts, and the history of the queries that were run. The browser keeps both. */

import { onChangeElsewhere, recall, remember } from "../../../puzzles/players/storage.js";
import { button, counted, h, put } from "../dom.js";
import { ask, link, question } from "../url.js";

/** @import {Question} from "../url.js" */
/** @typedef {{query: string, attach: string}} Run */
/** @typedef {Run & {id: string}} Draft */

const [DRAFTS, RUNS] = ["sql.drafts", "sql.history"];
const MOST_KEPT = 50;

/** @type {() => Draft[]} newest first */
const drafts = () => recall(DRAFTS, []);
/** @type {() => Run[]} newest first */
const runs = () => recall(RUNS, []);

/** @type {(draft: Draft) => boolean} */
const hasText = ({ query }) => Boolean(query.trim());

/** @type {(query: string, href: string) => HTMLElement} */
const queryLink = (query, href) => h("a", { href, title: query }, query);

export class Notebook {
  #summary = h("summary");
  #lists = h("div", { class: "fields" });
  /** The id of the draft in the editor, if it has one. */
  #editing = "";
  element = h("details", { class: "notebook" }, this.#summary, this.#lists);

  /** @param {AbortSignal} page ends when the page is left */
  constructor(page) {
    onChangeElsewhere(() => this.#draw(), page);
    this.#draw();
  }

  /** @param {string} [id] of the draft to go on with, which is given back if it is still kept */
  openDraft(id) {
    const draft = drafts().find((one) => one.id === id);
    this.#editing = draft?.id ?? "";
    return draft;
  }

  /** @param {Question} written what the editor holds */
  keepDraft({ query, attach }) {
    const id = this.#editing || String(Date.now());
    const others = drafts().filter((one) => one.id !== id && hasText(one));
    this.#save(DRAFTS, [{ id, query, attach }, ...others]);
    if (this.#editing) return;
    this.#editing = id;
    // With its id in the address, the draft comes back after Back, a reload or a change of list.
    ask({ ...question(), draft: id }, true);
  }

  /** Drop the draft in the editor, since it is being run and so goes into the history. */
  finishDraft() {
    this.#deleteDraft(this.#editing);
  }

  /** @param {Run} run */
  recordRun(run) {
    const others = runs().filter(
      ({ query, attach }) => query !== run.query || attach !== run.attach,
    );
    this.#save(RUNS, [run, ...others]);
  }

  /** @param {string} unwanted */
  #deleteDraft(unwanted) {
    this.#save(
      DRAFTS,
      drafts().filter(({ id }) => id !== unwanted),
    );
  }

  /** @type {(key: string, queries: (Run | Draft)[]) => void} */
  #save(key, queries) {
    remember(key, queries.slice(0, MOST_KEPT));
    this.#draw();
  }

  /** @type {(label: string, act: () => void) => HTMLElement} a button that its own act removes */
  #remover(label, act) {
    return button(label, () => {
      act();
      this.#summary.focus();
    });
  }

  #draw() {
    const written = drafts()
      .filter(hasText)
      .map(({ id, query }) =>
        h(
          "li",
          {},
          queryLink(query, link({ draft: id })),
          this.#remover("Delete", () => this.#deleteDraft(id)),
        ),
      );
    const ran = runs().map((run) => h("li", {}, queryLink(run.query, link(run))));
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
        ran.length > 0 && this.#remover("Clear", () => this.#save(RUNS, [])),
      ),
      ran.length
        ? h("ul", {}, ran)
        : h("p", { class: "quiet" }, "Each query that you run is kept here."),
    );
  }
}

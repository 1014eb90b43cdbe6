/** What the searches that answer as one types have in common: a form, examples and results. */

import { chip, chips } from "../../../puzzles/players/pieces.js";
import { call } from "../api.js";
import { counted, h, put } from "../dom.js";
import { liveForm, mirror, row } from "../forms.js";
import { notes, nothing, Panel } from "../panel.js";
import { link } from "../url.js";
import { openCard } from "../words.js";

/** @import {Child} from "../dom.js" */
/** @import {Page, Question} from "../url.js" */
/** @import {Reply, Values} from "../api.js" */
/** @import {Remark} from "../reading.js" */
/**
 * @typedef {object} Result
 * @property {string} [word]
 * @property {string[]} [words]
 * @property {string | string[]} [display]
 * @property {string} [sense]
 * @property {string} [blanks] the letters that blanks stood for
 */

const [FIRST_RESULTS, MORE_RESULTS] = [200, 2000];
export const BIG = { class: "big", type: "search", required: false };

/** @type {(result: Result, between: string) => HTMLElement} */
function item({ word = "", words = [word], display = words, sense, blanks }, between) {
  const played = blanks && `? = ${[...blanks].join(", ")}`;
  const element = chip([display].flat().join(between), () => openCard(words[0]), played);
  if (sense) element.append(h("span", { class: "quiet" }, sense));
  return element;
}

/** @type {(between: string) => (results: Result[], question: Question) => HTMLElement} */
export const wordList = (between) => (results, question) => {
  const list = chips(results.map((one) => item(one, between)));
  list.classList.toggle("explained", Boolean(question.clue));
  return list;
};

/** @type {(remark: Remark, question: Question) => HTMLElement} */
const remarked = ({ says, other }, question) =>
  h(
    "span",
    {},
    `${says} `,
    other && [h("a", { href: link({ ...question, ...other.typed }) }, other.label), ". "],
  );

/**
 * @param {object} search
 * @param {() => HTMLElement[]} search.fields the first holds the question
 * @param {(values: Question) => [string, Values, Remark[]?] | null} search.request gives a route,
 *   its values, and remarks on how the question was read
 * @param {[string, Question][]} search.examples
 * @param {(results: any[], question: Question) => Child | Child[]} [search.list] draws the results
 * @param {string} [search.noun] what one result is called
 * @param {(results: any[], question: Question) => Child} [search.legend] explains the list's marks
 * @returns {Page}
 */
export const searchPage =
  ({ fields, request, examples, list = wordList(" "), noun = "result", legend }) =>
  (root, leaving) => {
    const [panel, form] = [new Panel(leaving), liveForm(leaving, fields())];
    const tries = examples.map(([what, values]) =>
      h(
        "li",
        {},
        h(
          "a",
          { href: link(values) },
          h("code", {}, Object.values(values)[0]),
          h("span", {}, what),
        ),
      ),
    );
    const side = h(
      "section",
      { class: "card fields" },
      h("h2", {}, "Try"),
      h("ul", { class: "examples" }, tries),
    );
    const reading = h("p", { class: "reading quiet", role: "status", hidden: true });
    put(root, h("div", { class: "page" }, form, reading, panel.element), side);

    /** @type {(reply: Reply, question: Question) => HTMLElement} */
    const results = (reply, question) => {
      const { result, cut } = reply;
      if (!result.length) return nothing("Nothing fits.", notes(reply));
      const more = cut?.reason === "limit" && !question.more && link({ ...question, more: "true" });
      const summary = h(
        "h2",
        { class: "summary" },
        cut && "The first ",
        counted(result.length, noun),
      );
      return h(
        "section",
        { class: "card fields" },
        h("div", { class: "row spread" }, summary, legend?.(result, question)),
        notes(reply),
        list(result, question),
        more && row(h("a", { class: "button", href: more }, "Show more")),
      );
    };

    return (question) => {
      const values = mirror(form, question);
      const asked = request(values);
      const remarks = asked?.[2] ?? [];
      put(
        reading,
        remarks.map((remark) => remarked(remark, question)),
      );
      reading.hidden = !remarks.length;
      if (!asked) return panel.show(nothing("Results appear as you type."));
      const limit = question.more ? MORE_RESULTS : FIRST_RESULTS;
      panel.load("Searching…", async (signal) =>
        results(await call(asked[0], { ...asked[1], limit }, signal), { ...question, ...values }),
      );
    };
  };

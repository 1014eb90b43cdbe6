/** The table of solved pairs: each ladder or the reason for none, then the user's own columns. */

import { counted, h } from "../dom.js";
import { table } from "../tables.js";
import { question } from "../url.js";
import { linked, partsOf } from "../wording.js";

/** @import {Reply} from "../api.js" */
/** @typedef {[start: string, end: string, status: string, steps: number | null, ladder: string[] | null, ...more: any[]]} Row */

export const ROWS_SHOWN = 200;
// After these come any further figures, then the reason, and then the user's own columns.
const FIXED_COLUMNS = 5;

/** @type {(row: Row) => boolean} */
export const isSolved = ([, , status]) => status === "ok";

/** @type {(row: Row, reason: string | null, reply: Reply) => HTMLElement} a near spelling in it leads to the Ladder tab */
function whyNot([start, end, status], reason, reply) {
  const { moves = "", min_score = "", avoid = "", any_ends = "", easiest = "" } = question();
  const asked = { tab: "", start, end, moves, min_score, avoid, any_ends, easiest };
  return linked(partsOf(reason ?? status.replace("_", " "), reply), { asked });
}

/** @type {(reply: Reply) => HTMLElement[]} */
export function pairTable(reply) {
  /** @type {{columns: string[], rows: Row[]}} */
  const { columns, rows } = reply.result;
  const reasonAt = columns.indexOf("reason");
  /** @type {(row: any[], outcome: unknown) => any[]} the headings or one row, in the order shown */
  const arranged = (row, outcome) => {
    const [start, end, , steps] = row;
    const figures = row.slice(FIXED_COLUMNS, reasonAt);
    return [start, end, steps, ...figures, outcome, ...row.slice(reasonAt + 1)];
  };
  /** @param {Row} row */
  const outcomeOf = (row) => {
    const [, , , , ladder] = row;
    return ladder
      ? h("span", { class: "outcome" }, ladder.join(" → "))
      : h("span", { class: "outcome failed" }, whyNot(row, row[reasonAt], reply));
  };
  const headings = arranged(columns, "ladder");
  const first = rows.slice(0, ROWS_SHOWN).map((row) => arranged(row, outcomeOf(row)));
  const shown = table("Results", headings, first);
  if (rows.length <= ROWS_SHOWN) return [shown];
  const more = `These are the first ${ROWS_SHOWN} of ${counted(rows.length, "row")}. The CSV has them all.`;
  return [shown, h("p", { class: "quiet" }, more)];
}

/** A query's rows as a table, in which no value can be taken for another. */

import { h } from "../dom.js";
import { table } from "../tables.js";

/** @typedef {{type: "null" | "integer" | "real" | "text" | "blob", text: string}} Value */

const EMPTY_OR_PADDED = /^$|^\s|\s$/;
// Control characters besides a tab and a line feed, and the marks that have no width.
const INVISIBLE = /(?![\t\n])[\p{Cc}\u00ad\u200b\u2060\ufeff]/gu;

/** @type {(character: string) => string} */
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** @type {(value: Value) => string} */
function spelled({ type, text }) {
  if (type === "null") return "NULL";
  if (type === "blob") return `x'${text}'`;
  const visible = text.replace(INVISIBLE, escaped);
  return visible !== text || EMPTY_OR_PADDED.test(text) ? `'${visible}'` : text;
}

/** @type {(value: Value) => HTMLElement} set apart if what shows is not the value's own text */
function cell(value) {
  const shown = spelled(value);
  const kind = shown === value.text ? "value" : "value spelled";
  return h("span", { class: kind, title: value.type }, shown);
}

/** @type {(value: Value) => boolean} */
const isNumber = ({ type }) => type === "integer" || type === "real";

/** @type {(columns: string[], rows: Value[][]) => HTMLElement} */
export const rowTable = (columns, rows) =>
  table(
    "Rows",
    columns,
    rows.map((row) => row.map(cell)),
    (at) => rows.some((row) => isNumber(row[at])),
  );

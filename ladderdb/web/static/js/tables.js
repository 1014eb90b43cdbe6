/** Tables and bar charts. */

import { h, sized } from "./dom.js";

/**
 * @param {string} label
 * @param {string[]} columns
 * @param {unknown[][]} rows
 * @param {(column: number) => boolean} [hasNumbers] such a column is set to the right
 */
export const table = (
  label,
  columns,
  rows,
  hasNumbers = (at) => rows.some((row) => typeof row[at] === "number"),
) => {
  const kinds = columns.map((_, at) => hasNumbers(at) && "number");
  /** @type {(value: unknown, at: number) => HTMLElement} */
  const cell = (value, at) =>
    h("td", { class: kinds[at] }, value instanceof Node ? value : String(value ?? ""));
  const head = columns.map((name, at) => h("th", { scope: "col", class: kinds[at] }, name));
  const body = rows.map((row) => h("tr", {}, row.map(cell)));
  const whole = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
  const frame = scrolling(label, whole);
  frame.classList.add("tabular");
  return frame;
};

/** @type {(label: string, content: Element) => HTMLElement} */
export const scrolling = (label, content) =>
  h("div", { class: "scrolling", role: "group", "aria-label": label, tabindex: 0 }, content);

/** @type {(label: string, bars: [string | number, number][], largest?: number) => HTMLElement} */
export const chart = (label, bars, largest = Math.max(...bars.map(([, value]) => value))) =>
  h(
    "ul",
    { class: "chart", "aria-label": label },
    bars.map(([name, value]) =>
      h(
        "li",
        {},
        h("span", {}, name),
        h("span", {}, sized(h("i"), { share: value / (largest || 1) }), value.toLocaleString("en")),
      ),
    ),
  );

/** Each game's small picture, drawn on a square of 48 in the game's colour. */

import { svg } from "../../players/dom.js";

/** @type {(x: number, y: number, size: number, shade: string) => SVGElement} */
const square = (x, y, size, shade) =>
  svg("rect", { x, y, width: size, height: size, rx: 2, class: shade });

/** @type {(cx: number, cy: number, r: number, shade: string) => SVGElement} */
const disc = (cx, cy, r, shade) => svg("circle", { cx, cy, r, class: shade });

/** @type {(d: string) => SVGElement} */
const line = (d) => svg("path", { d, class: "stroke" });

/** @type {(rows: string[], size: number, step: number) => SVGElement[]} "#" is a solid square */
const squares = (rows, size, step) => {
  const margin = (48 - size - step * (rows.length - 1)) / 2;
  return rows.flatMap((row, down) =>
    [...row].map((mark, across) =>
      square(margin + across * step, margin + down * step, size, mark === "#" ? "solid" : "faint"),
    ),
  );
};

const wheel = () =>
  [0, 1, 2, 3, 4, 5].map((sixth) => {
    const angle = (sixth * Math.PI) / 3;
    return disc(24 + 14 * Math.sin(angle), 24 + 14 * Math.cos(angle), 5.8, "faint");
  });

/** @type {Record<string, () => SVGElement[]>} */
const DRAWINGS = {
  ladder: () => [line("M14 6v36M34 6v36M14 14h20M14 24h20M14 34h20")],
  boggle: () => [...squares(["##.", ".#.", "..#"], 10.5, 14), line("M10 10h14v14l14 14")],
  builder: () => [...wheel(), disc(24, 24, 6.6, "solid")],
  mini: () => squares(["#...", "....", "....", "...#"], 8.5, 9.6),
};

/** @type {(name: string) => SVGElement} */
export const icon = (name) =>
  svg(
    "svg",
    { viewBox: "0 0 48 48", class: `site-icon hue-${name}`, "aria-hidden": "true" },
    DRAWINGS[name](),
  );

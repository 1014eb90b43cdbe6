/** All the shortest ladders as a graph: a row of words for each step. */

import { button, h, sized, svg } from "../dom.js";
import { scrolling } from "../tables.js";

/** @typedef {{word: string, obscure: boolean, next: string[]}} Rung */

const MOST_WORDS = 600;
const [ROW, BOX, LETTER, PADDING] = [58, 30, 9, 30];

/** @type {(layers: Rung[][], best: string[], pick: (word: string) => void) => HTMLElement[]} */
export const graph = (layers, best, pick) => {
  const rungs = layers.flatMap((layer, step) => layer.map((rung) => ({ ...rung, step })));
  if (rungs.length > MOST_WORDS) {
    return [h("p", {}, `They have ${rungs.length} words, too many to draw. Try commoner words.`)];
  }
  const column = Math.max(...rungs.map(({ word }) => word.length)) * LETTER + PADDING;
  const width = Math.max(...layers.map((layer) => layer.length)) * column;
  const height = (layers.length - 1) * ROW + BOX + 8;
  const places = layers.map(
    (layer, step) =>
      new Map(
        layer.map(({ word }, at) => [
          word,
          { x: width / 2 + (at - (layer.length - 1) / 2) * column, y: step * ROW + 4 },
        ]),
      ),
  );
  /** @type {(step: number, word: string) => {x: number, y: number}} */
  const place = (step, word) => places[step].get(word) ?? { x: 0, y: 0 };

  /** @type {(step: number, word: string, next: string) => SVGElement} */
  const line = (step, word, next) => {
    const [from, to] = [place(step, word), place(step + 1, next)];
    const middle = (from.y + BOX + to.y) / 2;
    return svg("path", {
      d: `M${from.x} ${from.y + BOX}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`,
      class: best[step] === word && best[step + 1] === next && "best",
    });
  };
  const nodes = rungs.map(({ step, word, obscure, next }) => {
    const node = button(word, () => pick(word), {
      class: `${best[step] === word ? "best" : ""} ${obscure ? "obscure" : ""}`,
      "aria-label": `${word}${obscure ? ", obscure" : ""}${next.length ? `, to ${next.join(" or ")}` : ""}`,
    });
    return sized(node, { x: `${place(step, word).x}px`, y: `${place(step, word).y}px` });
  });
  const lines = rungs.flatMap(({ step, word, next }) =>
    next.map((other) => line(step, word, other)),
  );
  const drawing = h(
    "div",
    { class: "graph" },
    svg("svg", { width, height, "aria-hidden": "true" }, lines),
    nodes,
  );
  const frame = scrolling("The shortest ladders", sized(drawing, { box: `${column - 8}px` }));
  setTimeout(() => frame.scrollTo((width - frame.clientWidth) / 2, 0));
  const key = rungs.some(({ obscure }) => obscure) ? " Dashed words are obscure." : "";
  return [
    frame,
    h("p", { class: "quiet" }, `Choose a word to see its meaning, or to avoid it.${key}`),
  ];
};

/** The work of a forward, a backward and a bidirectional search, on one scale. */

import { h } from "../dom.js";
import { chart } from "../tables.js";

/**
 * @typedef {object} Cost
 * @property {string} direction
 * @property {number} expanded
 * @property {number} discovered
 * @property {number} seconds
 * @property {{origin: string, level: number, size: number}[]} frontiers
 */

/** @param {Record<string, Cost>} explained */
export function comparison(explained) {
  const costs = Object.values(explained);
  const largest = Math.max(...costs.flatMap(({ frontiers }) => frontiers.map(({ size }) => size)));
  const columns = costs.map(({ direction, expanded, discovered, seconds, frontiers }) => {
    const [some, more] = [expanded, discovered].map((count) => count.toLocaleString("en"));
    return h(
      "div",
      { class: "fields" },
      h("h3", {}, direction),
      h(
        "p",
        { class: "quiet" },
        `${some} expanded, ${more} discovered, ${Math.ceil(seconds * 1000)} ms`,
      ),
      chart(
        `Words discovered at each level, ${direction}`,
        frontiers.map(({ origin, level, size }) => [`${origin} +${level}`, size]),
        largest,
      ),
    );
  });
  return h(
    "section",
    { class: "card fields" },
    h("h2", { class: "summary" }, "Words discovered at each level of three searches"),
    h("div", { class: "costs" }, columns),
  );
}

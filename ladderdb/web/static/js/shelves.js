/** The shelves of the frame, the Pairs tab and the SQL tab. */

import { Shelf } from "../../puzzles/players/shelf.js";

/** @typedef {{query: string, attach: string}} Query */

/** @type {Shelf<{typed: Record<string, string | boolean>}>} by the question that was typed over */
export const unsentTyping = new Shelf("unsent", { store: "sessionStorage", most: 30 });

/** @type {Shelf<{text: string}>} */
export const pastedPairs = new Shelf("pairs.pasted", { store: "sessionStorage", most: 30 });

/** @type {Shelf<{name: string, base64: string}>} */
export const pairFiles = new Shelf("pairs.file", { store: "sessionStorage" });

/** @type {Shelf<Query>} */
export const sqlDrafts = new Shelf("sql.draft");

/** @type {Shelf<Query>} */
export const sqlHistory = new Shelf("sql.run", { most: 50 });

/** @type {(query: Query) => string} its id in the history, which holds each query once */
export const runId = ({ query, attach }) => JSON.stringify([query, attach]);

/** The table of pages. A page's modules are fetched only when it is opened. */

import { PLAYERS } from "../../puzzles/players/players.js";

/** @import {Page} from "./url.js" */
/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {() => Promise<Record<string, Page>>} load gives its tabs
 * @property {boolean} [resumes] the frame keeps its questions and typing; others keep their own
 */

/** @type {(name: "ladder" | "boggle" | "builder" | "mini") => Entry} */
const game = (name) => ({
  title: PLAYERS[name].title,
  load: async () => ({ [name]: (await import("./pages/games.js"))[name] }),
});

/** @type {Record<string, Entry>} */
export const PAGES = {
  "/ladder": game("ladder"),
  "/boggle": game("boggle"),
  "/builder": game("builder"),
  "/mini": game("mini"),
  "/solve": {
    title: "Solve a ladder",
    resumes: true,
    load: async () => ({
      ladder: (await import("./pages/solve.js")).solve,
      pairs: (await import("./pages/batch.js")).batch,
    }),
  },
  "/search": {
    title: "Find words",
    resumes: true,
    load: async () => {
      const { patterns } = await import("./pages/patterns.js");
      const { anagrams } = await import("./pages/anagrams.js");
      const { racks } = await import("./pages/racks.js");
      const { wordle } = await import("./pages/wordle.js");
      return { patterns, anagrams, racks, wordle };
    },
  },
  "/fill": {
    title: "Fill a crossword",
    load: async () => ({ fill: (await import("./pages/fill.js")).fill }),
  },
  "/print": {
    title: "Print a worksheet",
    load: async () => (await import("./pages/print.js")).worksheets,
  },
  "/data": {
    title: "Explore the data",
    resumes: true,
    load: async () => ({
      statistics: (await import("./pages/statistics.js")).statistics,
      SQL: (await import("./pages/sql.js")).sql,
    }),
  },
};

/** @type {Record<string, string[]>} the navigation; a section's several pages become its tabs */
export const SECTIONS = {
  Play: ["/ladder", "/boggle", "/builder", "/mini"],
  Solve: ["/solve"],
  Search: ["/search"],
  Fill: ["/fill"],
  Print: ["/print"],
  Data: ["/data"],
};

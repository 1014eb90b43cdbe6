/** The table of pages. A page's modules are fetched only when it is opened. */

import { GAMES } from "../../puzzles/players/catalogue.js";

/** @import {Page} from "./url.js" */
/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {() => Promise<Record<string, Page>>} load gives its tabs
 * @property {boolean} [resumes] the frame keeps its questions and typing; others keep their own
 */

/** @type {Record<string, Entry>} */
const GAME_PAGES = Object.fromEntries(
  Object.entries(GAMES).map(([name, { title }]) => {
    const load = async () => ({ [name]: (await import("./pages/games.js")).gamePage(name) });
    return [`/${name}`, { title, load }];
  }),
);

/** @type {Record<string, Entry>} */
export const PAGES = {
  ...GAME_PAGES,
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
  Play: Object.keys(GAME_PAGES),
  Solve: ["/solve"],
  Search: ["/search"],
  Fill: ["/fill"],
  Print: ["/print"],
  Data: ["/data"],
};

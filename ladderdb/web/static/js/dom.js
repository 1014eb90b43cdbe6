export * from "../../puzzles/players/dom.js";

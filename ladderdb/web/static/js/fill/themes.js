/**
 * The theme that is typed for a layout. A browser tab starts from the latest on the shelf, and its
 * first change makes one of its own, so two tabs can hold two themes and both outlast their tabs.
 */

import { Shelf } from "../../../puzzles/players/shelf.js";
import { recall, remember } from "../../../puzzles/players/storage.js";

/** @import {Label} from "../../../puzzles/players/shelf.js" */
/** @import {Question} from "../url.js" */

const IN_HAND = "fill.typed-theme";

/** @type {Shelf<{typed: Question}>} */
export const themes = new Shelf("fill.themes", { most: 50 });

/** @type {() => {typed: Question, saved?: Label} | undefined} `saved` is there if this tab made it */
const inHand = () => recall(IN_HAND, undefined, "sessionStorage");

/** The fields of the theme that this tab is working on. */
export const theme = () => inHand()?.typed ?? openTheme(themes.all()[0]?.typed ?? {});

/** @type {(typed: Question) => Question} Work on a copy of a theme. The last stays on the shelf. */
export function openTheme(typed) {
  remember(IN_HAND, { typed }, "sessionStorage");
  return typed;
}

/** @param {Question} typed */
export function keepTheme(typed) {
  const saved = themes.save({ typed }, inHand()?.saved);
  remember(IN_HAND, { typed, saved }, "sessionStorage");
}

/** The themes that have other entries than this tab's, the latest first. */
export function otherThemes() {
  const all = themes.all().map(({ id, time, typed }) => ({ id, time, name: entriesIn(typed) }));
  const firsts = all.filter(({ name }, at) => all.findIndex((one) => one.name === name) === at);
  return firsts.filter(({ name }) => name && name !== entriesIn(theme()));
}

/** @type {(typed: Question) => string} */
const entriesIn = ({ entries = "" }) => entries.trim().replace(/\s*\n\s*/g, ", ");

/** What `analyse` found for one length, or how to run it. */

import { chip, chips } from "../../../puzzles/players/pieces.js";
import { call } from "../api.js";
import { counted, h } from "../dom.js";
import { notes } from "../panel.js";
import { openCard } from "../words.js";

/** @import {Child} from "../dom.js" */
/** @typedef {{radius: number, centre: string[], cut_words: number, chief_cut_words: string[], bridges: number}} Structure */

const CENTRE_SHOWN = 20;

/** @type {(title: string, meaning: string, words?: string[]) => HTMLElement} */
const finding = (title, meaning, words = []) =>
  h(
    "div",
    { class: "finding" },
    h("h3", {}, title),
    h("p", { class: "quiet" }, meaning),
    words.length > 0 && chips(words.map((word) => chip(word, () => openCard(word)))),
  );

/** @type {(found: Structure) => Child[]} */
function findings({ radius, centre, cut_words, chief_cut_words, bridges }) {
  const shown = centre.length > CENTRE_SHOWN ? ` These are the ${CENTRE_SHOWN} most central.` : "";
  const chief = cut_words > chief_cut_words.length ? " These carry the most ladders." : "";
  return [
    centre.length > 0 &&
      finding(
        `${counted(centre.length, "word")} at the centre`,
        `From the centre, every word of the largest component is within ${counted(radius, "step")}.${shown}`,
        centre.slice(0, CENTRE_SHOWN),
      ),
    finding(
      counted(cut_words, "cut word"),
      `Without a cut word, some other words would have no ladder between them.${chief}`,
      chief_cut_words,
    ),
    finding(
      counted(bridges, "bridge"),
      "A bridge is a step that is the only way between its two sides.",
    ),
  ];
}

/** @type {(reply: import("../api.js").Reply) => Child[]} */
const howToAnalyse = (reply) => [
  h(
    "p",
    {},
    "This length has not been analysed. To find its centre, cut words and bridges, run this on the computer that serves this page, and then reload.",
  ),
  h("pre", { class: "command" }, reply.result.analyse_command),
  ...notes(reply),
];

/** @type {(length: string, signal: AbortSignal) => Promise<HTMLElement>} */
export async function structure(length, signal) {
  const reply = await call("stats", { length }, signal);
  const { lengths, structure: found } = reply.result;
  if (!lengths.length)
    return h("p", {}, `The graph has no word of ${counted(Number(length), "letter")}.`);
  return h("div", { class: "fields" }, found ? findings(found) : howToAnalyse(reply));
}

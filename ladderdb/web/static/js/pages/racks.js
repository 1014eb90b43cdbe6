/** The words that a rack makes, answered as one types. */

import { chip, chips } from "../../../puzzles/players/pieces.js";
import { field } from "../commands.js";
import { counted, h } from "../dom.js";
import { moreOptions, row } from "../forms.js";
import { link } from "../url.js";
import { openCard } from "../words.js";
import { BIG, searchPage } from "./search.js";

/** @import {Child} from "../dom.js" */
/** @import {Question} from "../url.js" */
/**
 * @typedef {object} RackWord
 * @property {string} word
 * @property {string} display
 * @property {string} blanks
 * @property {number[]} blank_places
 * @property {boolean} pangram
 * @property {number} points
 */

/** @type {(question: Question) => boolean} */
const isBee = (question) => question.points === "bee";

/** @type {(built: RackWord, question: Question) => HTMLElement} */
function wordChip({ word, display, blanks, blank_places, pangram, points }, question) {
  const letters = [...display].map((letter, at) =>
    blank_places.includes(at) ? h("mark", { class: "blank" }, letter) : letter,
  );
  const written = h("span", {}, pangram && "★ ", letters);
  const item = chip(written, () => openCard(word), points);
  const spoken = [
    display,
    counted(points, "point"),
    blanks && `blank as ${[...blanks].join(" and ")}`,
    pangram && (isBee(question) ? "pangram" : "uses every tile"),
  ];
  item.firstElementChild?.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
  item.classList.toggle("pangram", pangram);
  return item;
}

/** @type {(words: RackWord[], question: Question) => Child} what the marks in some results mean */
function legend(words, question) {
  const star = isBee(question) ? "★ is a pangram: it uses every letter." : "★ uses every tile.";
  const meanings = [
    words.some(({ blanks }) => blanks) && "A boxed letter is a blank.",
    words.some(({ pangram }) => pangram) && star,
  ].filter(Boolean);
  return meanings.length > 0 && h("p", { class: "quiet" }, meanings.join(" "));
}

/** @type {(question: Question) => HTMLElement[]} a link for each letter that could be the centre */
function centreChoices(question) {
  const letters = [...new Set(question.rack.toLowerCase().match(/\p{L}/gu))];
  const links = letters.map((letter) => {
    const href = link({ ...question, require: letter });
    return h("li", {}, h("a", { class: "chip", href }, letter));
  });
  return [h("h3", {}, "Choose the centre letter"), h("ul", { class: "chips centres" }, links)];
}

/** @type {(words: RackWord[], question: Question) => HTMLElement[]} */
function wordLists(words, question) {
  /** @param {RackWord[]} some */
  const listOf = (some) => chips(some.map((built) => wordChip(built, question)));
  if (!question.by_length) return [listOf(words)];
  /** @param {RackWord} built */
  const lengthOf = (built) => [...built.word].length;
  return [...new Set(words.map(lengthOf))].flatMap((length) => [
    h("h3", {}, counted(length, "letter")),
    listOf(words.filter((built) => lengthOf(built) === length)),
  ]);
}

export const racks = searchPage({
  fields: () => [
    field("builder", "rack", BIG),
    moreOptions(
      row(["points", "min_score", "require"].map((name) => field("builder", name))),
      row(field("builder", "pattern", { placeholder: "??e*" }), field("builder", "by_length")),
    ),
  ],
  request: (values) => (values.rack.trim() ? ["builder", { ...values, sort: "points" }] : null),
  noun: "word",
  legend,
  list: (words, question) => [
    ...(isBee(question) && !question.require?.trim() ? centreChoices(question) : []),
    ...wordLists(words, question),
  ],
  examples: [
    ["a Scrabble rack", { rack: "quizte?" }],
    ["grouped by length", { rack: "retains", by_length: "true" }],
    ["ending in s", { rack: "planets", pattern: "*s" }],
    ["a Spelling Bee, around r", { rack: "aeginrt", require: "r", points: "bee", min_score: "50" }],
  ],
});

/** Patterns and queries, answered as one types. */

import { field } from "../commands.js";
import { h } from "../dom.js";
import { moreOptions, row } from "../forms.js";
import { readPattern } from "../reading.js";
import { BIG, searchPage, wordList } from "./search.js";

export const patterns = searchPage({
  fields: () => [
    h(
      "div",
      { class: "row paired" },
      field("find", "query", { ...BIG, placeholder: "c?o??wo*" }),
      field("find", "clue", { ...BIG, class: "big prose", placeholder: "what it means" }),
    ),
    moreOptions(row(field("find", "min_score"), field("find", "regex"))),
  ],
  request: readPattern,
  list: wordList(" · "),
  examples: [
    ["? is one letter", { query: "?r?ss????" }],
    ["* is any run", { query: "*ology" }],
    ["with a clue", { query: "?l??h???", clue: "large African mammal" }],
    ["a clue alone", { clue: "Young swan (6)" }],
    ["a space parts words", { query: "i?? c????" }],
    ["a phrase of 3 and 4", { query: "n* (3,4)" }],
    ["an anagram", { query: "/triangle" }],
    ["an anagram and one more", { query: "/retain." }],
    ["one letter is wrong", { query: "`bonge" }],
    ["equal digits, equal letters", { query: "12321" }],
    ["7 letters, none a vowel", { query: "7:!*@*" }],
    ["words that reverse", { query: "A;~A;|A|=6" }],
    ["halves that swap", { query: "AB;BA;|A|=4;|B|=4" }],
  ],
});

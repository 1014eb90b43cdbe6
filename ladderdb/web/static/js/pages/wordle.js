/** Wordle's helper: guesses whose tiles are coloured by tapping, and what they leave. */

import { chip, chips } from "../../../puzzles/players/pieces.js";
import { call } from "../api.js";
import { field } from "../commands.js";
import { button, counted, h, put, sized } from "../dom.js";
import { form, mirror, moreOptions, row, submit, text, values } from "../forms.js";
import { notes, nothing, Panel } from "../panel.js";
import { table } from "../tables.js";
import { ask } from "../url.js";

/** @type {Record<string, {colour: string, kind: string, next: string}>} */
const MARKS = {
  ".": { colour: "grey", kind: "wrong", next: "y" },
  y: { colour: "yellow", kind: "near", next: "g" },
  g: { colour: "green", kind: "right", next: "." },
};
const CANDIDATES_SHOWN = 150;
const USUAL_LENGTH = 5;
const FIGURES =
  "Bits are what a guess tells you. On average, each bit halves the words left. " +
  "“Most left” is how many words could remain if the colours are as unhelpful as can be. " +
  "A guess that cannot be the answer may still rule out the most.";

/** @typedef {{word: string, bits: number, worst: number, possible: boolean}} Guess */

/** @type {(guess: string) => number} the letters of a guess, with or without its marks */
const lengthOf = (guess) => [...guess.split("=")[0]].length;

/**
 * Why a word cannot be the next guess, or "" if it can.
 * @param {string} word
 * @param {string[]} guesses those already made, which settle the game's length
 * @param {number} chosenLength
 */
function refusal(word, guesses, chosenLength) {
  if (!/^[\p{L}\p{M}]+$/u.test(word)) return "Type only the letters of your guess.";
  const length = guesses.length ? lengthOf(guesses[0]) : chosenLength;
  if (lengthOf(word) === length) return "";
  const cause = `“${word}” has ${counted(lengthOf(word), "letter")}, but this game has ${length}.`;
  return guesses.length ? cause : `${cause} For another game, set Word length under More options.`;
}

/** @type {(best: Guess[], written: (word: string) => string) => HTMLElement[]} */
function bestGuesses(best, written) {
  const columns = ["Guess", "Could be the answer", "Bits", "Most left"];
  const rows = best.map(({ word, possible, bits, worst }) => [
    written(word),
    possible ? "Yes" : "No",
    Number(bits.toFixed(2)),
    worst,
  ]);
  return [
    h("h3", {}, "The best guesses"),
    table("The best guesses", columns, rows),
    h("p", { class: "quiet" }, FIGURES),
  ];
}

/** @type {import("../url.js").Page} */
export function wordle(root, leaving) {
  /** @type {string[]} each as crane=..g.y */
  let guesses = [];
  const [panel, rows] = [new Panel(leaving), h("div", { class: "guesses" })];

  /** @type {(changed: string[], replace?: boolean) => void} */
  const update = (changed, replace) =>
    ask({ ...values(fields), guesses: changed.join(" ") }, replace);
  const entry = text("Your guess", "guess", {
    class: "big",
    required: true,
    "aria-describedby": "guess-refusal",
    oninput: () => refuse(""),
  });
  const refused = h("p", { id: "guess-refusal", class: "notice error", role: "alert" });
  /** @param {string} reason shown at the field; "" takes it away */
  const refuse = (reason) => {
    put(refused, reason);
    refused.hidden = !reason;
    entry.querySelector("input")?.setAttribute("aria-invalid", String(Boolean(reason)));
  };
  /** @param {string} word */
  const add = (word) => {
    const longer = [...guesses, `${word}=${".".repeat(lengthOf(word))}`];
    ask({ ...values(fields), guess: "", guesses: longer.join(" ") });
  };
  /** @param {import("../url.js").Question} typed */
  const addTyped = ({ guess, length }) => {
    const word = guess.trim().toLowerCase().normalize();
    const reason = refusal(word, guesses, Number(length) || USUAL_LENGTH);
    if (reason) refuse(reason);
    else add(word);
  };

  const lengthField = field("wordle", "length", { placeholder: USUAL_LENGTH, min: 1 });
  const options = moreOptions(
    row(lengthField, field("wordle", "min_score"), field("wordle", "hard")),
  );
  options.addEventListener("change", () => update(guesses));
  const tapHint = h("p", { class: "quiet" }, "Tap a tile to turn it yellow, then green.");
  const fields = form(addTyped, rows, tapHint, row(entry, submit("Add")), refused, options);
  put(root, h("div", { class: "wordle" }, fields, panel.element));

  /** @type {(guess: string, number: number) => HTMLElement} */
  const guessRow = (guess, number) => {
    const [word, marks = ""] = guess.split("=");
    const tiles = [...word].map((letter, at) => {
      const { colour, kind, next } = MARKS[marks[at]] ?? MARKS["."];
      const changed = `${word}=${marks.slice(0, at)}${next}${marks.slice(at + 1)}`;
      const label = `${letter}, letter ${at + 1} of ${word}, ${colour}`;
      const props = { class: `tile ${kind}`, id: `mark-${number}-${at}`, "aria-label": label };
      const recoloured = guesses.map((other, place) => (place === number ? changed : other));
      return button(letter, () => update(recoloured, true), props);
    });
    const remove = () => update(guesses.filter((_, place) => place !== number));
    return row(
      sized(h("div", { class: "tiles" }, tiles), { count: tiles.length }),
      button("×", remove, { "aria-label": `Remove ${word}` }),
    );
  };

  return (question) => {
    const { hard, min_score, length } = mirror(fields, question);
    const focused = document.activeElement?.id;
    guesses = question.guesses?.split(" ") ?? [];
    put(rows, guesses.map(guessRow));
    refuse("");
    lengthField.hidden = guesses.length > 0;
    tapHint.hidden = guesses.length === 0;
    if (focused) document.getElementById(focused)?.focus();
    panel.load("Weighing every guess…", async (signal) => {
      const asked = {
        guesses: question.guesses,
        length: guesses.length ? "" : length,
        hard,
        min_score,
        best: 5,
        limit: CANDIDATES_SHOWN,
      };
      const reply = await call("wordle", asked, signal);
      const { result } = reply;
      if (!result.count) return nothing("No word fits those colours.", notes(reply));
      const displays = new Map(Object.entries(result.displays));
      /** @param {string} word */
      const written = (word) => displays.get(word) ?? word;
      return h(
        "section",
        { class: "card fields" },
        h("h2", { class: "summary" }, `${counted(result.count, "word")} possible`),
        notes(reply),
        (guesses.length > 0 || result.count === 1) &&
          chips(
            result.candidates.map(
              /** @param {string} word */ (word) => chip(written(word), () => add(word)),
            ),
          ),
        result.count > 1 && result.best.length > 0 && bestGuesses(result.best, written),
      );
    });
  };
}

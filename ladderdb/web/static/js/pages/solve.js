/** Solving one ladder. */

import { chip, chips, tiles } from "../../../puzzles/players/pieces.js";
import { call } from "../api.js";
import { field, ruleFields } from "../commands.js";
import { button, counted, h, put } from "../dom.js";
import { form, mirror, moreOptions, row, send, submit } from "../forms.js";
import { notes, nothing, Panel } from "../panel.js";
import { comparison } from "../solve/comparison.js";
import { graph } from "../solve/graph.js";
import { ask, go, link } from "../url.js";
import { openCard } from "../words.js";

/** @import {Question} from "../url.js" */

const EXAMPLES = [
  ["work", "play"],
  ["cold", "warm"],
  ["head", "tail"],
  ["black", "white"],
];

/** @type {(word: string, values: Question) => void} */
function choose(word, values) {
  const { start, end, via, easiest: _easiest, steps: _steps, ...rules } = values;
  openCard(word, async (close, signal) => {
    const { result } = await call("neighbours", { word, ...rules }, signal);
    /** @param {{word: string}} near */
    const other = (near) =>
      chip(near.word, () => {
        close();
        choose(near.word, values);
      });
    // It is a link's question, not the form's, so Back returns to anything that was half typed.
    const avoid = [rules.avoid, word].filter(Boolean).join(", ");
    const isEnd = [start, end, via].some((one) => one.trim().toLowerCase() === word);
    return [
      h("h3", {}, counted(result.length, "neighbour")),
      chips(result.map(other)),
      !isEnd &&
        row(button("Avoid this word", () => go(link({ ...values, avoid })), { class: "primary" })),
    ];
  });
}

/** @type {(ladder: string[], meanings: Record<string, string>, pick: (word: string) => void) => HTMLElement} */
const rungs = (ladder, meanings, pick) =>
  h(
    "ol",
    { class: "solution" },
    ladder.map((word, step) => {
      const before = [...(ladder[step - 1] ?? word)];
      const isNew = /** @type {(letter: string, at: number) => boolean} */ (
        (letter, at) =>
          before.length === [...word].length ? before[at] !== letter : !before.includes(letter)
      );
      const shown = tiles(word, (letter, at) => isNew(letter, at) && "right");
      const label = button(shown, () => pick(word), { class: "bare", "aria-label": word });
      return h("li", {}, label, h("span", { class: "quiet" }, meanings[word]));
    }),
  );

/** @returns {HTMLElement} the two other aims, of which choosing one clears the other */
function aimFields() {
  const labels = [
    field("solve", "steps", { min: 0, placeholder: "the fewest" }),
    field("solve", "easiest"),
  ];
  const [steps, easiest] = labels.map(
    (label) => /** @type {HTMLInputElement} */ (label.querySelector("input")),
  );
  steps.addEventListener("input", () => {
    easiest.checked = false;
  });
  easiest.addEventListener("input", () => {
    steps.value = "";
  });
  const aims = row(labels);
  aims.classList.add("aims");
  return aims;
}

/** @type {(result: {steps: number, par: number}, values: Question) => string} */
function againstPar({ steps, par }, { easiest }) {
  const length =
    steps > par ? `The shortest has ${counted(par, "step")}.` : "No ladder is shorter.";
  return easiest ? `It favours familiar words, even if that takes more steps. ${length}` : length;
}

/** @type {(reply: import("../api.js").Reply, values: Question) => HTMLElement} */
function otherLadder(reply, values) {
  const { result } = reply;
  const steps = counted(result.steps, "step");
  const shortest = link({ ...values, easiest: "", steps: "" });
  return h(
    "section",
    { class: "card fields" },
    h(
      "h2",
      { class: "summary" },
      values.easiest ? `The easiest ladder: ${steps}` : `A ladder of exactly ${steps}`,
    ),
    h("p", { class: "quiet" }, againstPar(result, values)),
    notes(reply),
    rungs(result.ladder, result.meanings, (word) => choose(word, values)),
    row(h("a", { class: "button", href: shortest }, "Show the shortest ladders")),
  );
}

/** @type {import("../url.js").Page} */
export function solve(root, leaving) {
  const [panel, costs] = [new Panel(leaving), new Panel(leaving)];
  const ends = [field("solve", "start"), field("solve", "end")];
  const fields = form(
    ask,
    row(ends, submit("Solve")),
    moreOptions(
      aimFields(),
      row(ruleFields("solve", field("solve", "via", { placeholder: "a word to pass" }))),
    ),
  );
  fields.addEventListener("change", ({ target }) => {
    const typed = target instanceof HTMLInputElement && target.type === "text";
    if (!typed && fields.checkValidity()) send(fields);
  });
  put(root, fields, panel.element, costs.element);

  return (question) => {
    const values = mirror(fields, question);
    costs.show();
    if (!values.start || !values.end) {
      const examples = EXAMPLES.map(([start, end]) =>
        h("a", { class: "chip", href: link({ start, end }) }, `${start} → ${end}`),
      );
      return panel.show(nothing("Give two words, or try one of these.", row(examples)));
    }
    /** @param {string} word */
    const pick = (word) => choose(word, values);
    const isShortest = !values.easiest && !values.steps;
    if (question.compare && isShortest) {
      costs.load("Running three searches…", async (signal) => {
        const { result } = await call("solve", { ...values, explain: true }, signal);
        const card = comparison(result.explain);
        setTimeout(() => card.scrollIntoView({ block: "nearest" }));
        return card;
      });
    }
    panel.load("Solving…", async (signal) => {
      const reply = await call("solve", { ...values, define: true, graph: isShortest }, signal);
      const { result } = reply;
      if (!result.ladder) {
        return nothing(
          `No ladder from ${result.start} to ${result.end}.`,
          h("p", {}, result.reason),
        );
      }
      if (!isShortest) return otherLadder(reply, values);
      const compare = link({ ...values, compare: "true" });
      return h(
        "div",
        { class: "solved" },
        h(
          "section",
          { class: "card fields" },
          h("h2", { class: "summary" }, `The friendliest ladder: ${counted(result.steps, "step")}`),
          notes(reply),
          rungs(result.ladder, result.meanings, pick),
          !(question.compare || values.via) &&
            row(h("a", { class: "button", href: compare }, "Compare the three searches")),
        ),
        h(
          "section",
          { class: "card fields" },
          h("h2", {}, counted(result.count, "shortest ladder")),
          graph(result.graph, result.ladder, pick),
        ),
      );
    });
  };
}

/** Worksheets: their options, a preview, and printing. */

import { call } from "../api.js";
import { button, download, h, put, sized } from "../dom.js";
import { area, choice, liveForm, mirror, numbers, row, text, tick, values } from "../forms.js";
import { notes, nothing, Panel } from "../panel.js";
import { ask, question } from "../url.js";

/** @import {Page} from "../url.js" */

const PAPER_PIXELS = 740;

const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/** @param {HTMLIFrameElement} frame */
function fitted(frame) {
  const box = h("div", { class: "preview" }, frame);
  new ResizeObserver(() =>
    sized(box, { scale: Math.min(1, box.clientWidth / PAPER_PIXELS) || 1 }),
  ).observe(box);
  return box;
}

/** @type {(route: string, fields: () => HTMLElement[]) => Page} */
const sheetPage = (route, fields) => (root, leaving) => {
  const panel = new Panel(leaving);
  const others = button("Other puzzles", () => ask({ ...values(form), seed: freshSeed() }));
  const form = liveForm(
    leaving,
    fields(),
    h("input", { type: "hidden", name: "seed" }),
    row(others),
  );
  put(root, form, panel.element);

  return (asked) => {
    if (!asked.seed) return ask({ ...question(), seed: freshSeed() }, true);
    const wanted = mirror(form, asked);
    panel.load("Setting the puzzles…", async (signal) => {
      const reply = await call(route, { ...wanted, sheet: true }, signal);
      const { html } = reply.result;
      if (!html) return nothing("There are no such puzzles.", notes(reply));
      const sandbox = "allow-same-origin allow-modals";
      const frame = h("iframe", { title: "The worksheet", sandbox, srcdoc: html });
      return h(
        "section",
        { class: "card fields" },
        h(
          "div",
          { class: "row spread" },
          h("h2", { class: "summary" }, "Preview"),
          row(
            button("Download", () =>
              download(new Blob([html], { type: "text/html" }), "worksheet.html"),
            ),
            button("Print", () => frame.contentWindow?.print(), { class: "primary" }),
          ),
        ),
        notes(reply),
        fitted(frame),
      );
    });
  };
};

export const ladderSheet = sheetPage("worksheet/ladders", () => [
  text("Title", "title", { placeholder: "Word ladders" }),
  row(
    choice("Puzzles", "count", numbers(1, 20), "6"),
    choice("Letters", "length", numbers(3, 6), "4"),
    choice("Steps", "steps", ["2-3", "3-5", "4-6", "5-8"], "3-5"),
  ),
  tick("Words that a nine-year-old knows", "kids"),
  tick("No clues", "no_clues"),
  area("Spelling words for the ends, if you like", "words", { rows: 3 }),
  area("Clues of your own", "clues", { rows: 3, placeholder: "cat, my pet" }),
]);

export const boggleSheet = sheetPage("worksheet/boggle", () => [
  text("Title", "title", { placeholder: "Boggle" }),
  row(
    choice("Boards", "count", numbers(1, 12), "3"),
    choice("Size", "size", ["4", "5"]),
    choice("Fewest words", "min_words", ["10", "20", "30", "40", "60"], "30"),
  ),
  tick("Words that a nine-year-old knows", "kids"),
]);

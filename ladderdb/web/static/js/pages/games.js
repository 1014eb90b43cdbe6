/** The games' pages: choosing today's puzzle, a new one, or one's own. */

import { recall } from "../../../puzzles/players/storage.js";
import { field, fields } from "../commands.js";
import { h } from "../dom.js";
import { choice, form, mirror, row, submit, text } from "../forms.js";
import { Stage } from "../games/stage.js";
import { ask, link } from "../url.js";

/** @import {Child} from "../dom.js" */
/** @import {Page} from "../url.js" */

const TIMERS = [
  ["", "None"],
  ["60", "1 minute"],
  ["180", "3 minutes"],
  ["300", "5 minutes"],
];
const LEVELS = [
  ["90", "Best known"],
  ["", "Everyday"],
  ["50", "Common"],
  ["0", "Any"],
];

const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/** @type {(...settings: Child[]) => HTMLFormElement} */
const newPuzzle = (...settings) =>
  form(
    (values) => ask({ ...values, seed: freshSeed() }),
    h("h2", {}, "A new puzzle"),
    row(settings, submit("New puzzle")),
  );

/** @type {Page} */
function ladder(root, leaving) {
  const fresh = newPuzzle(...fields("game", "length", "steps"));
  const ends = ["start", "end"].map((name) => field("game", name, { required: true }));
  const own = form(ask, h("h2", {}, "Your own"), row(ends), row(submit("Play")));
  const stage = new Stage("ladder", root, leaving, [fresh, own]);

  return (question) => {
    const [settings, given] = [mirror(fresh, question), mirror(own, question)];
    if (given.start) stage.show({ values: given });
    else if (question.seed) stage.show({ values: { ...settings, seed: question.seed } });
    else stage.show({});
  };
}

/** @type {Page} */
function boggle(root, leaving) {
  const setup = form(
    ({ board, ...values }) => ask({ ...values, board: board.trim() }),
    h("h2", {}, "A new game"),
    row(
      field("game", "size"),
      choice("Timer", "timer", TIMERS),
      choice("The computer’s words", "min_score", LEVELS, ""),
    ),
    row(
      text("Or your own board", "board", { placeholder: "pers/latg/sine/ters" }),
      field("game", "plain_q"),
      submit("New game"),
    ),
  );
  const stage = new Stage("boggle", root, leaving, [setup]);

  return (question) => {
    const { size, timer, min_score } = mirror(setup, { ...question, board: "" });
    const { board, plain_q, seed } = question;
    const seconds = Math.max(0, Number(timer) || 0);
    if (board) stage.show({ values: { board, plain_q, min_score }, seconds });
    else if (seed) stage.show({ values: { seed, size, min_score }, seconds });
    else if (question.size || timer || min_score) ask({ ...question, seed: freshSeed() }, true);
    else stage.show({});
  };
}

/** @type {Page} */
function mini(root, leaving) {
  const own = h(
    "div",
    { class: "card fields" },
    h("h2", {}, "Your own"),
    h("p", { class: "quiet" }, "Make a crossword or open a file, and then choose Play."),
    row(h("a", { class: "button", href: link({}, "/fill") }, "Go to the Fill page")),
  );
  const stage = new Stage("mini", root, leaving, [newPuzzle(), own]);

  return ({ seed, from }) => {
    const grid = recall("fill.played", null, "sessionStorage");
    if (from !== "fill") stage.show(seed ? { values: { seed } } : {});
    else if (grid) stage.show({ values: { grid: JSON.stringify(grid) }, label: "Your crossword" });
    else stage.explain("This tab has no crossword of yours. Choose Play on the Fill page.");
  };
}

/** @type {(name: string) => Page} */
const bySeedAlone = (name) => (root, leaving) => {
  const stage = new Stage(name, root, leaving, [newPuzzle()]);
  return ({ seed }) => stage.show(seed ? { values: { seed } } : {});
};

/** @type {Record<string, Page>} the pages that offer more than a new seed */
const WITH_CHOICES = { ladder, boggle, mini };

/** @type {(name: string) => Page} */
export const gamePage = (name) => WITH_CHOICES[name] ?? bySeedAlone(name);

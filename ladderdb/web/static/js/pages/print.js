/** Worksheets: paste a list, look at the preview, and print it. */

import { recall, remember } from "../../../puzzles/players/storage.js";
import { announce, counted, h, put } from "../dom.js";
import { notes, nothing, Panel } from "../panel.js";
import { draft, followList, keepTyped, SHARED_FIELDS } from "../print/draft.js";
import { SheetForm } from "../print/form.js";
import { keepReplacements, originOf, replacementsOf } from "../print/kept_replacements.js";
import { freshSeed, KINDS, setPuzzles } from "../print/puzzles.js";
import { anotherPuzzle, withReplacements } from "../print/replacing.js";
import { Sheet } from "../print/sheet.js";
import { ask, question } from "../url.js";

/** @import {Reply} from "../api.js" */
/** @import {Page, Question} from "../url.js" */
/** @import {Part} from "../wording.js" */
/** @import {List, Puzzle} from "../print/puzzles.js" */

/** @type {() => Record<string, Question>} each kind's last question, to which its tab returns */
const lastAsked = () => recall("print.asked", {}, "sessionStorage");

/**
 * The question that an address should have instead, if it needs another.
 * @param {string} kind
 * @param {Question} asked
 */
function redirection(kind, asked) {
  // A suggested spelling is a link that has the mended list in its address.
  if (SHARED_FIELDS.some((name) => name in asked)) return moveToDraft(asked);
  if (!Object.keys(asked).length && lastAsked()[kind]) return lastAsked()[kind];
  return asked.seed ? undefined : { ...asked, seed: freshSeed() };
}

/** @type {(asked: Question) => Question} Keep the shared fields as if typed, and give the rest. */
const moveToDraft = (asked) => {
  const given = Object.entries(asked);
  const shared = given.filter(([name]) => SHARED_FIELDS.includes(name));
  keepTyped(Object.fromEntries(shared));
  return Object.fromEntries(given.filter((pair) => !shared.includes(pair)));
};

/** @type {(refusal: Reply, wanted: Question) => HTMLElement} */
const noPuzzles = (refusal, wanted) =>
  nothing(
    "No puzzle could be set.",
    notes(refusal),
    Boolean(wanted.words) &&
      h("p", {}, "Your list is kept, so you can also try another kind of puzzle above."),
  );

/** @type {(kind: string) => Page} */
const sheetPage = (kind) => (root, leaving) => {
  const status = new Panel(leaving);
  const sheet = new Sheet(leaving, replace);
  const form = new SheetForm(kind, leaving, () => {
    status.show();
    sheet.outdate();
  });
  put(
    root,
    h("div", { class: "fields" }, form.element, sheet.report),
    h("div", { class: "output" }, status.element, sheet.element),
  );

  /**
   * The setter's last answer, which a new title or a replaced puzzle does not change.
   * @type {{key: string, puzzles: Puzzle[], notes: Part[][], list?: List, refusal?: Reply}}
   */
  let set = { key: "", puzzles: [], notes: [] };
  /** @type {{wanted: Question, setFrom: string, puzzles: Puzzle[]}} */
  let shown;

  /** @type {(wanted: Question, replaced: string, signal: AbortSignal) => Promise<HTMLElement | null>} */
  async function show(wanted, replaced, signal) {
    const key = JSON.stringify({ ...wanted, title: "" });
    if (key !== set.key) set = { key, ...(await setPuzzles(kind, wanted, signal)) };
    if (set.refusal) {
      sheet.hide();
      form.unfoldFieldsNamedIn(set.refusal.notes.join());
      return noPuzzles(set.refusal, wanted);
    }
    // A list that has been typed over in the meantime must not undo anything.
    if (set.list && wanted.words === draft().typed.words) followList(set.list);
    if (wanted.title && !draft().typed.title) {
      ask(question(), true); // the title has given way to the list's heading
      return null;
    }
    const setFrom = originOf({ kind, db: question().db, wanted, puzzles: set.puzzles });
    const puzzles = withReplacements(set.puzzles, replacementsOf(replaced, setFrom));
    shown = { wanted, setFrom, puzzles };
    await sheet.show({ kind, puzzles, notes: set.notes, wanted });
    announce(`The preview has ${counted(puzzles.length, "puzzle")}.`);
    return null;
  }

  /** @param {number} place */
  function replace(place) {
    const { wanted, setFrom, puzzles } = shown;
    status.load("Setting another puzzle…", async (signal) => {
      const another = await anotherPuzzle(puzzles, place, wanted, signal);
      if (!another) {
        const text = "No other puzzle of that kind could be set from these words, so it stays.";
        return h("p", { class: "notice summary" }, text);
      }
      const all = { ...replacementsOf(question().replaced, setFrom), [place]: another };
      ask({ ...question(), replaced: keepReplacements(all, setFrom) });
      return null;
    });
  }

  return (asked) => {
    const better = redirection(kind, asked);
    if (better) return ask(better, true);
    remember("print.asked", { ...lastAsked(), [kind]: asked }, "sessionStorage");
    const wanted = { ...form.show(asked), seed: asked.seed };
    sheet.outdate();
    status.load("Setting the puzzles…", (signal) =>
      show(wanted, asked.replaced, signal).catch((error) => {
        if (!signal.aborted) sheet.hide();
        throw error;
      }),
    );
  };
};

/** A tab for each kind of worksheet, under the name that its address has. */
export const worksheets = Object.fromEntries(KINDS.map((kind) => [kind, sheetPage(kind)]));

/** The form beside the preview: the list, a kind's own options, and the rarer ones folded away. */

import { field } from "../commands.js";
import { button, h } from "../dom.js";
import { form, mirror, row, values } from "../forms.js";
import { OtherWork } from "../other_work.js";
import { ask, question } from "../url.js";
import { draft, drafts, keepTyped, openDraft, otherDrafts, SHARED_FIELDS } from "./draft.js";
import { kindTicks, showKinds } from "./kind_ticks.js";
import { freshSeed, optionsOf, routeOf } from "./puzzles.js";

/** @import {Props} from "../dom.js" */
/** @import {Control} from "../forms.js" */
/** @import {Question} from "../url.js" */

const PAUSE_MS = 350;
const RARE = ["topic", "audience", "spelling", "min_score", "clues", "related", "moves", "rules"];

/** @type {Record<string, Props>} */
const LOOKS = {
  words: { rows: 7, placeholder: "Paste this week’s list here, or leave it empty." },
  title: { placeholder: "Your list’s heading" },
  topic: { placeholder: "animals, food, weather…" },
  clues: { rows: 3, placeholder: "cat, my pet" },
};

/**
 * A field whose menu, if it has one with no default, begins with a choice that leaves it unset.
 * @param {HTMLElement} drawn
 */
function withUsualChoice(drawn) {
  const menu = drawn.querySelector("select");
  if (menu && !menu.querySelector("[selected]")) menu.prepend(new Option("Automatic", "", true));
  return drawn;
}

/** @type {(kind: string) => (HTMLElement | HTMLElement[] | false)[]} */
const fieldsOf = (kind) => {
  const offered = optionsOf(kind);
  /** @type {(names: string[]) => HTMLElement[]} */
  const drawn = (names) =>
    names
      .filter((name) => offered.includes(name))
      .map((name) => withUsualChoice(field(routeOf(kind), name, LOOKS[name])));
  const notOwn = [...optionsOf("week"), ...RARE];
  const own = offered.filter((name) => !notOwn.includes(name));
  return [
    drawn(["words", "age", "kids", "title"]),
    offered.includes("kinds") && kindTicks(),
    own.length > 0 && row(drawn(own)),
    h("details", {}, h("summary", {}, "More options"), h("div", { class: "fields" }, drawn(RARE))),
  ];
};

/** @type {(all: Question) => Question} The shared fields are kept in the browser instead. */
const forAddress = (all) =>
  Object.fromEntries(Object.entries(all).filter(([name]) => !SHARED_FIELDS.includes(name)));

const otherLists = () =>
  otherDrafts().map(({ id, time, typed, read }) => {
    const name = typed.title || read?.heading || typed.words?.trim() || "No list";
    return { id, time, name };
  });

export class SheetForm {
  #timer = 0;
  #otherLists;

  /**
   * @param {string} kind
   * @param {AbortSignal} leaving
   * @param {() => void} onChange called at once, before the new question is asked
   */
  constructor(kind, leaving, onChange) {
    const open = (/** @type {string} */ id) => {
      openDraft(drafts.get(id) ?? draft());
      this.#ask();
    };
    this.#otherLists = new OtherWork("Your other lists", { others: otherLists, open }, leaving);
    this.element = form(
      () => this.#ask(),
      ...fieldsOf(kind),
      this.#otherLists.element,
      row(button("Other puzzles", ({ detail }) => detail < 2 && this.#askForOthers())),
      h("button", { hidden: true }),
    );
    this.element.addEventListener("input", ({ target }) => {
      const { name } = /** @type {Control} */ (target);
      if (SHARED_FIELDS.includes(name)) {
        keepTyped({ [name]: values(this.element)[name] ?? "" });
      }
      onChange();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#ask(), PAUSE_MS);
    });
    leaving.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  #askForOthers() {
    this.#ask({ seed: freshSeed(), replaced: "" });
  }

  /**
   * Show a question with what the teacher has typed, and give the values that count.
   * @param {Question} asked
   */
  show(asked) {
    clearTimeout(this.#timer);
    this.#otherLists.update();
    const shown = mirror(this.element, { ...draft().typed, ...forAddress(asked) });
    this.#overrule("topic", Boolean(shown.words?.trim()), "Your own words are used instead.");
    this.#overrule("kids", Boolean(shown.age), "");
    const decider = shown.age ? "The age" : "The tick for children";
    this.#overrule("audience", Boolean(shown.age || shown.kids), `${decider} decides this.`);
    showKinds(this.element);
    const wanted = values(this.element);
    // What is remembered from another day must not shape the sheet unseen.
    if (RARE.some((name) => SHARED_FIELDS.includes(name) && wanted[name])) {
      this.element.querySelector("details:not(.kinds)")?.setAttribute("open", "");
    }
    return wanted;
  }

  /** @param {string} advice which may name a field by its label, as in “Moves: change” */
  unfoldFieldsNamedIn(advice) {
    for (const label of this.element.querySelectorAll("details .field > span")) {
      if (advice.includes(`“${label.textContent}`))
        label.closest("details")?.setAttribute("open", "");
    }
  }

  /** @type {(name: string, overruled: boolean, why: string) => void} */
  #overrule(name, overruled, why) {
    const control = /** @type {Control | null} */ (this.element.elements.namedItem(name));
    if (!control) return;
    control.disabled = overruled;
    control.parentElement?.querySelector("small")?.remove();
    if (overruled && why) control.after(h("small", { class: "quiet" }, why));
  }

  /** @param {Question} [changes] */
  #ask(changes) {
    const { seed, replaced } = question();
    ask({ ...forAddress(values(this.element)), seed, replaced, ...changes });
  }
}

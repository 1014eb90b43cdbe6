/** The list of saved grids, each of which can be opened, renamed, copied and deleted. */

import { announce, button, h, put } from "../../dom.js";
import { usualDraft } from "../address.js";
import { allDrafts, newDraft, rename } from "../drafts.js";
import { allGrids } from "./all-grids.js";
import { whenChanged } from "./parts.js";

/** @import {Desk} from "../desk.js" */
/** @import {Draft} from "../draft.js" */

const HELP =
  "Grids are saved in this browser as they change. A browser may erase them, so save them all as a file now and then.";
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Desk} desk */
export function savedGridsPane(desk) {
  const list = h("ul", { class: "saved-grids" });
  const pane = h(
    "div",
    { class: "fields" },
    allGrids(desk),
    list,
    h("p", { class: "quiet" }, HELP),
  );
  const shown = () => (pane.hidden ? [] : allDrafts());
  whenChanged(
    desk,
    () => [desk.draft.id, shown().map((draft) => [draft.id, draft.puzzle.name, facts(draft)])],
    () => {
      const hadFocus = list.contains(document.activeElement);
      const items = shown().map((draft) => item(desk, draft));
      put(list, items);
      if (hadFocus) list.querySelector("button")?.focus();
    },
  );
  return pane;
}

/** @param {Draft} draft */
function facts({ puzzle: { signs }, time, status }) {
  const when = status === "saved" ? WHEN.format(time) : "not saved";
  return `${signs[0].length} × ${signs.length} · ${when}`;
}

/** @type {(desk: Desk, draft: Draft) => HTMLElement} */
function item(desk, draft) {
  const { name } = draft.puzzle;
  const actions = h("div", { class: "buttons" });
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const action = (label, act) =>
    button(label, act, { class: "small", "aria-label": `${label} ${name}` });
  const usual = [action("Rename", askForName), action("Copy", copy), action("Delete", askIfSure)];

  function rest() {
    put(actions, usual);
    usual[0].focus();
  }

  function askForName() {
    const input = h("input", { value: name, "aria-label": "New name", "data-own-undo": true });
    const form = h("form", { class: "buttons" }, input, h("button", { class: "small" }, "Save"));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      rename(draft, input.value);
      rest();
      desk.redraw();
    });
    input.addEventListener("keydown", ({ key }) => key === "Escape" && rest());
    put(actions, form);
    input.focus();
    input.select();
  }

  function copy() {
    draft.catchUp();
    desk.begin(newDraft({ ...draft.puzzle, name: `Copy of ${name}` }));
  }

  // Cancel takes the place of Delete, so that a double click deletes nothing.
  function askIfSure() {
    const cancel = button("Cancel", rest, { class: "small" });
    put(actions, button("Delete for good", remove, { class: "small danger" }), cancel);
    cancel.focus();
  }

  function remove() {
    draft.delete();
    announce(`Deleted ${name}.`);
    desk.show(draft === desk.draft ? usualDraft() : desk.draft);
  }

  put(actions, usual);
  const open = button(name, () => desk.open(draft), {
    class: "bare",
    "aria-label": `Open ${name}`,
  });
  const props = { "aria-current": draft === desk.draft && "true" };
  return h("li", props, open, h("p", { class: "quiet" }, facts(draft)), actions);
}

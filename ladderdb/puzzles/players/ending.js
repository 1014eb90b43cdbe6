/** The end of any game, and buttons for the acts that cannot be undone. */

import { announce, button, h, put } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @import {Host} from "./players.js" */
/** @import {SavedGame} from "./saved_game.js" */

/**
 * A row that the second half of a double click cannot reach, even if it appears under the pointer.
 * theme.css covers it for its first half second, which also stops a double tap.
 * @param {...Child} children
 */
function shielded(...children) {
  const row = h("div", { class: "shielded" }, children);
  /** @param {MouseEvent} event */
  const dropRepeat = (event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  row.addEventListener("mousedown", dropRepeat, { capture: true });
  row.addEventListener("click", dropRepeat, { capture: true });
  row.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  return row;
}

/**
 * A button that asks before it acts. "Give up" is answered by "Yes, give up" or "Cancel".
 * @param {string} label
 * @param {string} question
 * @param {() => unknown} act
 */
export function confirmed(label, question, act) {
  const opener = button(label, ask);
  const element = h("div", { class: "confirmed" }, opener);

  function close() {
    element.classList.remove("asking");
    put(element, opener);
    opener.focus({ preventScroll: true });
  }

  function ask() {
    const agree = () => {
      close();
      act();
    };
    const yes = button(`Yes, ${label.toLowerCase()}`, agree, { class: "primary" });
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => event.key === "Escape" && close();
    const answers = shielded(yes, button("Cancel", close));
    const group = { role: "group", "aria-label": question, onkeydown };
    // The page may move, so the second half of a double click can land anywhere and take the focus.
    /** @param {MouseEvent} event */
    const keepFocus = (event) => event.detail > 1 && event.preventDefault();
    document.addEventListener("mousedown", keepFocus, { capture: true, once: true });
    element.classList.add("asking");
    put(element, h("div", group, h("p", {}, question), answers));
    yes.focus();
  }

  return element;
}

/** @type {(text: string) => HTMLElement[]} Share, and the text itself in case it cannot copy */
export const sharing = (text) => {
  const byHand = h(
    "div",
    { hidden: true },
    h("p", { class: "quiet" }, "Copy this to share it:"),
    h("pre", { class: "share" }, text),
  );
  const share = button("Share", copy, { class: "primary" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      put(share, "Copied");
      announce("Your result is copied.");
    } catch {
      // Plain HTTP, as in a classroom, has no clipboard.
      byHand.hidden = false;
      getSelection()?.selectAllChildren(/** @type {Element} */ (byHand.lastElementChild));
      announce("Your result is selected, ready to copy.");
    }
  }

  return [shielded(share), byHand];
};

/**
 * The first attempt's result, with Share and Play again. Its `h2` can take the focus.
 * @param {SavedGame} saved
 * @param {Host} host
 * @param {...(Child | Child[])} children what the game itself has to show
 */
export function ending(saved, host, ...children) {
  const { summary, share } = saved.result ?? {};
  const text = [host.shareHeading, share, host.address].filter(Boolean).join("\n");
  const question = "Clear this game and start again? Only your first attempt counts.";
  return h(
    "div",
    { class: "ending" },
    saved.isReplay && h("p", { class: "quiet" }, "That was a replay. Your first attempt:"),
    h("h2", { tabindex: -1 }, summary),
    sharing(text),
    ...children,
    shielded(confirmed("Play again", question, () => saved.restart())),
  );
}

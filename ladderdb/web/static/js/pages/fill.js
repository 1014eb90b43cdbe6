/** The crossword editor. The URL names the grid in hand, which is saved in the browser. */

import { h, put } from "../dom.js";
import { draftFor, faultIn, usualDraft } from "../fill/address.js";
import { Board } from "../fill/board/board.js";
import { counts } from "../fill/board/counts.js";
import { toolbar } from "../fill/board/toolbar.js";
import { Desk } from "../fill/desk.js";
import { clueList } from "../fill/panes/clue-list.js";
import { filesPane } from "../fill/panes/files.js";
import { filling } from "../fill/panes/filling.js";
import { findingsBadge, findingsPane } from "../fill/panes/findings.js";
import { header } from "../fill/panes/header.js";
import { dismissible, notices, tabbed } from "../fill/panes/parts.js";
import { savedGridsPane } from "../fill/panes/saved-grids.js";
import { themePane } from "../fill/panes/theme.js";
import { wordsPane } from "../fill/panes/words.js";
import { Review } from "../fill/review.js";
import { Panel } from "../panel.js";

/** @type {import("../url.js").Page} */
export function fill(root, leaving) {
  const desk = new Desk(usualDraft(), leaving);
  const review = new Review(desk);
  const board = new Board(desk, review);
  const opening = new Panel(leaving);
  const panes = {
    Words: wordsPane(desk),
    Check: findingsPane(desk, review, () => board.focus()),
    Theme: themePane(desk),
    Grids: savedGridsPane(desk),
    File: filesPane(desk),
  };
  const tabs = tabbed(panes, () => desk.redraw());
  tabs.buttons.Check.append(findingsBadge(desk, review));
  put(
    root,
    header(desk, opening),
    opening.element,
    h(
      "div",
      { class: "workbench" },
      h(
        "div",
        { class: "card drawing" },
        toolbar(desk),
        board.element,
        board.notice,
        counts(desk, review),
      ),
      h("section", { class: "card tools", "aria-label": "Tools" }, filling(desk), tabs.elements),
      clueList(desk, review),
    ),
  );

  return (asked) => {
    const draft = draftFor(asked);
    desk.show(draft ?? usualDraft());
    opening.show(dismissible(opening, notices(!draft && faultIn(asked))));
  };
}

/** Saving all the grids as one file, and restoring them from it. */

import { button, counted, download, h } from "../../dom.js";
import { Panel } from "../../panel.js";
import { backup, restore } from "../backup.js";
import { allDrafts } from "../drafts.js";
import { fileButton, notices } from "./parts.js";

/** @import {Desk} from "../desk.js" */

const FILE_NAME = "ladderdb-grids.json";

/** @param {Desk} desk */
export function allGrids(desk) {
  const outcome = new Panel(desk.leaving);
  const saver = button("Save all grids", () => outcome.load("Saving them…", saveAll));
  const restorer = fileButton("Restore grids", ".json", (file) =>
    outcome.load("Reading it…", () => restoreAll(desk, file)),
  );
  return [h("div", { class: "buttons" }, saver, restorer), outcome.element];
}

async function saveAll() {
  const { length } = allDrafts();
  if (!length) return h("p", { class: "summary" }, "There are no grids to save yet.");
  download(new Blob([backup()], { type: "application/json" }), FILE_NAME);
  return h("p", { class: "summary" }, `Downloaded ${counted(length, "grid")} as ${FILE_NAME}.`);
}

/** @type {(desk: Desk, file: File) => Promise<HTMLElement[]>} */
async function restoreAll(desk, file) {
  const { added, alreadyHere } = await restore(file);
  desk.redraw();
  const known = alreadyHere ? ` This browser already had ${counted(alreadyHere, "grid")}.` : "";
  const beside = added.filter(({ hasRival }) => hasRival).map(({ name }) => `“${name}”`);
  const refused = added.filter(({ isUnsaved }) => isUnsaved).length;
  return [
    h("p", { class: "summary" }, `Restored ${counted(added.length, "grid")}.${known}`),
    ...notices(
      beside.length > 0 &&
        `Where a grid differs from the one here, you now have both. See ${beside.join(", ")}.`,
      refused > 0 &&
        `The browser’s storage is off or full, so it could not save ${counted(refused, "grid")}. Keep the file.`,
    ),
  ];
}

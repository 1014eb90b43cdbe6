/** A game's small picture, in the game's colour. */

import { svg } from "../../players/dom.js";
import { fileOf } from "../../players/players.js";

/** @type {(name: string) => SVGElement} */
export const icon = (name) =>
  svg(
    "svg",
    { viewBox: "0 0 48 48", class: `site-icon hue-${name}`, "aria-hidden": "true" },
    svg("use", { href: `${fileOf(name, "icon.svg")}#icon` }),
  );

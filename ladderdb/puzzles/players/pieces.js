/** Words on the page: as tiles, as buttons, and as they are typed. */

import { button, h, sized } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** The attributes of a field whose text the browser must leave as it is typed. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
};

/** @type {(word: string, kind?: (letter: string, at: number) => string | false) => HTMLElement} */
export const tiles = (word, kind = () => false) => {
  const letters = [...word];
  const each = letters.map((one, at) => h("span", { class: `tile ${kind(one, at) || ""}` }, one));
  const element = h("span", { class: "tiles", "aria-hidden": "true", dir: "auto" }, each);
  return sized(element, { count: letters.length });
};

/** @type {(label: Child, choose: () => unknown, aside?: Child) => HTMLElement} */
export const chip = (label, choose, aside) => {
  const element = button(label, choose, { class: "chip" });
  if (aside || aside === 0) element.append(" ", h("small", {}, aside));
  return h("li", {}, element);
};

/** @type {(items: HTMLElement[]) => HTMLElement} */
export const chips = (items) => h("ul", { class: "chips" }, items);

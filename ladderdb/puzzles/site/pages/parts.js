/** The pieces that several pages share. */

import { h } from "../../players/dom.js";

/** @import {Child} from "../../players/dom.js" */

/**
 * @typedef {object} Page
 * @property {string} title what goes before the site's name in the document's title
 * @property {(Child | Child[])[]} content
 * @property {(site: import("./schedule.js").Site) => void} [update] for a page that must not be
 *   drawn afresh when the day changes or another tab moves
 */

/** @type {(text: string) => HTMLElement} the heading that takes the focus when a page opens */
export const mainHeading = (text) => h("h1", { tabindex: -1 }, text);

/** @type {(title: string, above?: Child, below?: Child) => HTMLElement} */
export const masthead = (title, above, below) =>
  h(
    "div",
    { class: "site-masthead" },
    above && h("p", { class: "site-above" }, above),
    mainHeading(title),
    below && h("p", {}, below),
  );

/** @type {(label: string, href: string) => HTMLElement} */
export const linkButton = (label, href) => h("a", { class: "button", href }, label);

/** @type {(...children: (Child | Child[])[]) => HTMLElement} */
export const actions = (...children) => h("div", { class: "site-actions" }, ...children);

/** @type {(title: string, text: string, ...choices: Child[]) => Page} */
export const messagePage = (title, text, ...choices) => ({
  title,
  content: [masthead(title, null, text), actions(choices)],
});

/** @type {(rules: string[]) => HTMLElement} */
export const rulesList = (rules) =>
  h(
    "ul",
    { class: "site-rules" },
    rules.map((rule) => h("li", {}, rule)),
  );

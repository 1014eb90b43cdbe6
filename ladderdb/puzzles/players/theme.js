/** Light or dark: the system's choice, unless the player has made another. */

import { recall, remember } from "./storage.js";

/** @param {HTMLElement} toggle the button that switches between them */
export function startTheme(toggle) {
  const root = document.documentElement;
  root.dataset.theme = recall("theme", "");
  toggle.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme === system ? "" : root.dataset.theme);
  });
}

/** The frame around the pages: which one shows, the list picker and the theme. */

import { startTheme } from "../../puzzles/players/theme.js";
import { currentList, loadLists } from "./api.js";
import { carryOver } from "./carry_over.js";
import { loadCommands } from "./commands.js";
import { announce, h, put } from "./dom.js";
import { sectionLinks, tabInAddress, tabLinks, updateOwnLinks } from "./navigation.js";
import { PAGES } from "./pages.js";
import { failure, loaded, nothing } from "./panel.js";
import { keepQuestion, keepTab, Unsent } from "./saved.js";
import { go, link, question, typedQuestion } from "./url.js";

/** @import {Page, Question} from "./url.js" */
/** @import {Control} from "./forms.js" */
/** @import {Place} from "./saved.js" */
/** @typedef {{place: Place, show: (question: Question) => unknown}} Opened */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
const main = /** @type {HTMLElement} */ (byId("page"));
const picker = /** @type {HTMLSelectElement} */ (byId("list"));

/** @type {{key: string, leaving: AbortController, opened: Promise<Opened | null>} | undefined} */
let current;
/** @type {Unsent | undefined} */
let unsent;

/** @type {(message: HTMLElement) => Record<string, Page>} */
const onlySaying = (message) => ({ message: (root) => () => put(root, message) });

/** @type {(path: string) => Promise<Record<string, Page>>} */
const tabsAt = async (path) =>
  path in PAGES
    ? loaded(PAGES[path].load()).catch((error) => onlySaying(failure(error)))
    : onlySaying(nothing("There is nothing at this address. Choose a page above."));

/** @type {(path: string, signal: AbortSignal) => Promise<Opened | null>} */
async function open(path, signal) {
  const isFirst = !current;
  put(byId("pages"), sectionLinks(path));
  const tabs = await tabsAt(path);
  if (signal.aborted) return null;
  const title = PAGES[path]?.title ?? "No such page";
  const names = Object.keys(tabs);
  const chosen = names.find((name) => name.toLowerCase() === question().tab) ?? names[0];
  const links = tabLinks(path, names, chosen);
  const root = h("div", { class: `page ${path.slice(1)}-page` });
  const choices = links.length > 1 && h("nav", { class: "tabs", "aria-label": title }, links);
  const heading = h("div", { class: "heading" }, h("h1", {}, title), choices);
  heading.classList.toggle("tabbed", Boolean(choices));
  put(main, heading, root);
  document.title = `${title} · ladderdb`;
  if (!isFirst) {
    announce(title);
    if (document.activeElement !== picker) main.focus({ preventScroll: true });
  }
  const place = { path, tab: tabInAddress(names, chosen) };
  return { place, show: tabs[chosen](root, signal) };
}

/** @param {Opened} opened shows the address's question, with anything that was typed over it */
function showQuestion({ place, show }) {
  const asked = typedQuestion();
  keepTab(place);
  if (PAGES[place.path]?.resumes) {
    keepQuestion(place, asked);
    updateOwnLinks(place);
    unsent = new Unsent(place, asked);
  }
  show(asked);
  unsent?.restore(main);
}

async function route() {
  const path = location.pathname === "/" ? "/ladder" : location.pathname;
  const key = [path, question().tab, question().db].join();
  picker.value = currentList();
  unsent = undefined;
  if (key !== current?.key) {
    current?.leaving.abort();
    const leaving = new AbortController();
    current = { key, leaving, opened: open(path, leaving.signal) };
  }
  const { leaving, opened } = current;
  const page = await opened;
  if (page && !leaving.signal.aborted) showQuestion(page);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  if (href?.startsWith("/") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    go(href);
  }
}

async function start() {
  const [lists] = await Promise.all([loadLists(), loadCommands()]);
  await carryOver();
  picker.append(...lists.map((name) => new Option(name)));
  picker.addEventListener("change", () => go(link({ ...question(), db: picker.value })));
  document.addEventListener("click", followLink);
  main.addEventListener("input", ({ target }) => unsent?.keep(/** @type {Control} */ (target)));
  addEventListener("ask", () => unsent?.forget());
  addEventListener("popstate", route);
  await route();
}

startTheme(byId("theme"));
start().catch((error) => put(main, failure(error)));

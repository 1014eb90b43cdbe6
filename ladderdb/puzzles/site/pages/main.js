/** The frame around the pages: showing the one at the address, and keeping it up to date. */

import { onNewDay } from "../../players/days.js";
import { h, put } from "../../players/dom.js";
import { onChangeElsewhere } from "../../players/storage.js";
import { startTheme } from "../../players/theme.js";
import { fetchSite } from "./files.js";
import { carryOver } from "./progress.js";
import { failurePage, pageAtAddress, route } from "./routes.js";

/** @import {Page} from "./parts.js" */
/** @import {Site} from "./schedule.js" */

const LINKS = { "": "Today", archive: "Archive", rules: "Rules" };
const SITE_TITLE = document.title;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const main = byId("page");
const focusHeading = () => main.querySelector("h1")?.focus({ preventScroll: true });

/** @type {Site} */
let site;
/** @type {Page | null} null while a page is loading */
let shown = null;
let leaving = new AbortController();

/** @param {Page} page */
function show(page) {
  const [here = ""] = route();
  for (const link of byId("pages").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.hash === `#/${here}` ? "page" : "false");
  }
  shown = page;
  document.title = [page.title, SITE_TITLE].filter(Boolean).join(" · ");
  put(main, ...page.content);
}

/** Show the page at the address. Returns false if the player went elsewhere while it loaded. */
async function open() {
  leaving.abort();
  leaving = new AbortController();
  shown = null;
  const { signal } = leaving;
  const page = await pageAtAddress(site, signal).catch(failurePage);
  if (!signal.aborted) show(page);
  return !signal.aborted;
}

async function followAddress() {
  put(main, h("p", { class: "site-loading" }, "Loading…"));
  if (!(await open())) return;
  scrollTo(0, 0);
  focusHeading();
}

/** Bring the page up to date, and keep the focus where it was. */
async function refresh() {
  if (!shown) return;
  const focused = document.activeElement;
  if (shown.update) shown.update(site);
  else if (!(await open())) return;
  if (!focused || focused.isConnected) return;
  const href = focused.getAttribute("href");
  const twin = [...main.querySelectorAll("a")].find((link) => link.getAttribute("href") === href);
  if (twin) twin.focus({ preventScroll: true });
  else focusHeading();
}

async function beginNewDay() {
  await refresh();
  // The host may have added days since the page was opened.
  site = await fetchSite().catch(() => site);
  await refresh();
}

function startFrame() {
  const links = Object.entries(LINKS).map(([to, label]) => h("a", { href: `#/${to}` }, label));
  put(byId("pages"), links);
  byId("theme").hidden = false;
  byId("skip").hidden = false;
  byId("skip").addEventListener("click", focusHeading);
}

async function start() {
  startTheme(byId("theme"));
  site = await fetchSite();
  carryOver(site);
  startFrame();
  const { signal } = new AbortController();
  addEventListener("hashchange", followAddress);
  onNewDay(beginNewDay, signal);
  onChangeElsewhere(refresh, signal);
  await open();
}

start().catch((error) => show(failurePage(error)));

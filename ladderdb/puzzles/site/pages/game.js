/** A game's page: its player, with a way back, its rules and what to play next. */

import { GAMES } from "../../players/catalogue.js";
import { today } from "../../players/days.js";
import { button, h, put } from "../../players/dom.js";
import { loadPlayer } from "../../players/players.js";
import { SavedGame } from "../../players/saved_game.js";
import { keepStreak, streakLine } from "../../players/streaks.js";
import { cards } from "./cards.js";
import { dayName } from "./dates.js";
import { whatComesNext } from "./day.js";
import { fetchGame } from "./files.js";
import { actions, linkButton, mainHeading, rulesList } from "./parts.js";
import { openEdition, resultOn, streakName, timesFinished, unfinishedOn } from "./progress.js";
import { addressOf } from "./results.js";
import { daysSoFar, gamesOn } from "./schedule.js";

/** @import {Child} from "../../players/dom.js" */
/** @import {Site} from "./schedule.js" */

const REPLACED =
  "This puzzle has replaced the one that you played. Your results and your streak still stand.";

/**
 * The rules, which go under the game, and a button that leads to them.
 * @param {string[]} rules
 * @param {boolean} open
 */
function help(rules, open) {
  const summary = h("summary", {}, "How to play");
  const panel = h("details", { class: "card site-help", open }, summary, rulesList(rules));
  const show = () => {
    panel.open = true;
    summary.focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  };
  return {
    panel,
    opener: button("?", show, { "aria-label": "How to play", title: "How to play" }),
  };
}

/** @type {(site: Site, day: string, name: string) => (Child | Child[])[]} */
const playNext = (site, day, name) => {
  const left = unfinishedOn(site, day);
  const isToday = day === today();
  const counts = isToday && resultOn(site, day, name)?.won;
  const streak = counts && h("p", { class: "quiet" }, streakLine(streakName(site, name)));
  if (left.length) return [streak, h("h2", {}, "Play next"), cards(site, day, left)];
  return [
    streak,
    h("h2", {}, isToday ? "That is all for today" : "That is all for this day"),
    isToday && h("p", {}, whatComesNext(site)),
    actions(
      linkButton("See the day’s results", `#/${day}`),
      daysSoFar(site).length > 1 && linkButton("Play earlier days", "#/archive"),
    ),
  ];
};

/** @type {(site: Site) => HTMLElement} */
const newDayNotice = (site) =>
  h(
    "p",
    { class: "site-notice" },
    "A new day has begun. You can still finish this puzzle. ",
    gamesOn(site, today()).length > 0 && h("a", { href: "#/" }, "Play today’s puzzles"),
  );

/**
 * @param {Site} site
 * @param {{day: string, name: string, signal: AbortSignal}} chosen
 * @returns {Promise<import("./parts.js").Page>}
 */
export async function gamePage(site, { day, name, signal }) {
  const { title, about } = GAMES[name];
  const openedOn = today();
  const [player, game] = await Promise.all([loadPlayer(name), fetchGame(day, name)]);
  // A game that the player has already left must not start its clock or count as begun.
  if (signal.aborted) return { title, content: [] };

  const isNewcomer = timesFinished(site, name) === 0;
  const rules = help(player.RULES, isNewcomer);
  const back = h("a", { class: "button site-back", "aria-label": "Back to the day’s games" }, "‹");
  const date = h("p", { class: "quiet" });
  const news = h("div", { class: "site-news", role: "status" });
  const next = h("section", { class: "site-next" });
  const { savedName, playedAnother } = openEdition(site, { day, name, edition: game.edition });
  const saved = new SavedGame(savedName, signal);
  let latestSite = site;

  function draw() {
    const isToday = day === today();
    back.href = isToday ? "#/" : `#/${day}`;
    put(date, isToday ? `Today, ${dayName(day)}` : dayName(day));
    next.hidden = !saved.result;
    put(next, ...(saved.result ? playNext(latestSite, day, name) : []));
  }

  /** @param {Site} latest */
  function update(latest) {
    latestSite = latest;
    const notice = today() > openedOn ? newDayNotice(latest) : null;
    // Putting the same notice in again would have it read out again.
    if (notice?.textContent !== news.textContent) put(news, notice);
    draw();
  }

  keepStreak(streakName(site, name), day, saved);
  saved.watch(draw);
  draw();
  const shareHeading = `${site.title}: ${title}, ${dayName(day)}`;
  const host = { signal, shareHeading, address: addressOf(`${day}/${name}`) };
  const content = [
    h(
      "div",
      { class: "site-game-top" },
      back,
      h("div", {}, mainHeading(title), date),
      rules.opener,
    ),
    news,
    playedAnother && !saved.moves && !saved.result && h("p", { class: "site-notice" }, REPLACED),
    isNewcomer && h("p", { class: "site-lead" }, about),
    player.play(game, saved, host),
    next,
    rules.panel,
  ];
  return { title: `${title}, ${dayName(day)}`, content, update };
}

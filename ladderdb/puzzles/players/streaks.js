/**
 * The days in a row on which a game's daily puzzle was won, on the day and at the first attempt.
 * A streak's name is its game's. A site adds its id, to keep its streaks apart from other sites'.
 */

import { after, today } from "./days.js";
import { counted } from "./dom.js";
import { Shelf } from "./shelf.js";

const NONE = { last: "", days: 0, best: 0 };

/** @type {Shelf<typeof NONE>} */
export const STREAKS = new Shelf("game.streak");

/** @type {(name: string, day: string) => void} */
const recordWin = (name, day) => {
  const { last, days, best } = STREAKS.get(name) ?? NONE;
  if (day <= last) return;
  const now = last === after(day, -1) ? days + 1 : 1;
  STREAKS.update(name, () => ({ last: day, days: now, best: Math.max(best, now) }));
};

/**
 * Count a game towards a streak, now or when it is won. Call this before other watchers are added.
 * @param {string} name
 * @param {string} day the date whose puzzle it is
 * @param {import("./saved_game.js").SavedGame} saved
 */
export function keepStreak(name, day, saved) {
  const count = () => {
    const { result } = saved;
    if (result?.won && result.day === day) recordWin(name, day);
  };
  saved.watch(count);
  count();
}

/** @type {(name: string) => {days: number, best: number}} `days` is 0 once a day is missed */
export const streakOf = (name) => {
  const { last, days, best } = STREAKS.get(name) ?? NONE;
  return { days: last >= after(today(), -1) ? days : 0, best };
};

/** @param {string} name */
export function streakLine(name) {
  const { days, best } = streakOf(name);
  if (!best) return "Solve today’s puzzle to start a streak.";
  return `Streak: ${counted(days, "day")}. Best: ${best}.`;
}

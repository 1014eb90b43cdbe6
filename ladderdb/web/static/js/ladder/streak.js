/** The days in a row on which the daily puzzle was solved. */

import { counted } from "../dom.js";
import { recall, remember } from "../saved.js";

const NONE = { last: "", days: 0, best: 0 };

/** @type {(day: string, days: number) => string} */
const after = (day, days) => new Date(Date.parse(day) + days * 864e5).toISOString().slice(0, 10);

export const today = () =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 6e4).toISOString().slice(0, 10);

/** @param {string} day */
export function recordWin(day) {
  const { last, days, best } = recall("streak", NONE);
  if (day <= last) return;
  const now = last === after(day, -1) ? days + 1 : 1;
  remember("streak", { last: day, days: now, best: Math.max(best, now) });
}

export function streakLine() {
  const { last, days, best } = recall("streak", NONE);
  if (!best) return "Solve today’s puzzle to start a streak.";
  return `Streak: ${counted(last >= after(today(), -1) ? days : 0, "day")}. Best: ${best}.`;
}

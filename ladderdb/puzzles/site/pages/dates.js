/** Days ("2027-01-31") and months ("2027-01") in words, and a month's weeks. */

import { after } from "../../players/days.js";

/** @type {(options: Intl.DateTimeFormatOptions) => (day: string) => string} */
const inWords = (options) => {
  const format = new Intl.DateTimeFormat("en-GB", { ...options, timeZone: "UTC" });
  return (day) => format.format(new Date(day));
};

export const dayName = inWords({ day: "numeric", month: "long", year: "numeric" });
export const monthName = inWords({ month: "long", year: "numeric" });
export const weekdayName = inWords({ weekday: "long" });

/** @type {(day: string) => string} */
export const fullDayName = (day) => `${weekdayName(day)} ${dayName(day)}`;

/** @type {(day: string) => string} */
export const monthOf = (day) => day.slice(0, 7);

/**
 * Whether the text is a day of the calendar, as "2027-02-30" is not.
 * @param {string} text
 */
export function isDay(text) {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && Number.isFinite(Date.parse(text)) && after(text, 0) === text
  );
}

/**
 * The weeks that hold a month, from Monday to Sunday, with the days on either side.
 * @param {string} month
 */
export function weeksOf(month) {
  const first = `${month}-01`;
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const weeks = [];
  for (
    let monday = after(first, -sinceMonday);
    monthOf(monday) <= month;
    monday = after(monday, 7)
  ) {
    weeks.push(Array.from({ length: 7 }, (_, days) => after(monday, days)));
  }
  return weeks;
}

/** Days, as the player's local dates in the form 2027-01-31. */

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const LOOK_EVERY_MS = 10_000;

/** @type {(time: number) => string} */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS);

/** @type {(day: string, days: number) => string} */
export const after = (day, days) => dateAt(Date.parse(day) + days * DAY_MS);

/**
 * Call back each time that the date changes.
 * @param {(day: string) => void} callback
 * @param {AbortSignal} signal
 */
export function onNewDay(callback, signal) {
  let known = today();
  const look = () => {
    if (today() === known) return;
    known = today();
    callback(known);
  };
  // One timer set for midnight would be late, since timers stop while a device sleeps.
  const looking = setInterval(look, LOOK_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(looking));
  document.addEventListener("visibilitychange", look, { signal });
  addEventListener("focus", look, { signal });
}

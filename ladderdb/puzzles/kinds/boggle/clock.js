/** Boggle's timer. It goes by the saved start, so it runs on through a reload and in every tab. */

import { h, put } from "../../players/dom.js";

/** @import {Moves} from "./player.js" */

const HURRY_SECONDS = 10;

/** @type {(seconds: number) => string} such as 3:00 */
export const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @type {(seconds: number, moves: Moves | null) => number} */
const secondsLeft = (seconds, moves) =>
  moves ? Math.max(0, Math.ceil(seconds - (Date.now() - moves.began) / 1000)) : seconds;

/** @type {(seconds: number, moves: Moves | null) => boolean} */
export const isTimeUp = (seconds, moves) => seconds > 0 && secondsLeft(seconds, moves) === 0;

/**
 * @param {number} seconds 0 for no timer
 * @param {() => Moves | null} latestMoves
 * @param {() => void} onTimeUp
 * @param {AbortSignal} signal ends with the game
 */
export function clock(seconds, latestMoves, onTimeUp, signal) {
  const element = h("span", { class: "clock", role: "timer" });

  function draw() {
    const moves = latestMoves();
    const left = secondsLeft(seconds, moves);
    element.hidden = !seconds || Boolean(moves?.finished);
    element.classList.toggle("hurry", left <= HURRY_SECONDS);
    put(element, minutes(left));
  }

  function tick() {
    const moves = latestMoves();
    if (!moves?.finished && isTimeUp(seconds, moves)) onTimeUp();
    else draw();
  }

  if (seconds && !signal.aborted) {
    const ticking = setInterval(tick, 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }
  return { element, draw };
}

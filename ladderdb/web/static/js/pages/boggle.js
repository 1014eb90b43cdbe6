/** Boggle's page: choosing a board, a timer and an opponent. */

import { call } from "../api.js";
import { startGame } from "../boggle/game.js";
import { h, put } from "../dom.js";
import { choice, form, mirror, row, submit, text, wordsChoice } from "../forms.js";
import { Panel } from "../panel.js";
import { ask } from "../url.js";

const FEWEST_WORDS = 25;

/** @type {import("../url.js").Page} */
export function boggle(root, leaving) {
  const panel = new Panel(leaving);
  const setup = form(
    ({ board, ...values }) => ask({ ...values, board: board.trim() }),
    h("h2", {}, "A new game"),
    row(
      choice("Size", "size", [
        ["", "4 × 4"],
        ["5", "5 × 5"],
      ]),
      choice("Timer", "timer", [
        ["", "None"],
        ["60", "1 minute"],
        ["180", "3 minutes"],
        ["300", "5 minutes"],
      ]),
      wordsChoice("The computer’s words"),
      text("Or your own board", "board", { placeholder: "pers/latg/sine/ters" }),
      submit("New game"),
    ),
  );
  put(root, panel.element, setup);

  let playing = new AbortController();
  leaving.addEventListener("abort", () => playing.abort());

  return (question) => {
    playing.abort();
    playing = new AbortController();
    const over = playing.signal;
    const { size, timer, min_score } = mirror(setup, { ...question, board: "" });
    scrollTo(0, 0);
    panel.load("Shaking the dice…", async (signal) => {
      if (question.board) return startGame(question.board, Number(timer), min_score, over);
      // Dice suit few lists but English ones, so any board will do if no good one comes soon.
      const { result } = await call(
        "boggle/shake",
        { size, min_words: FEWEST_WORDS, timeout: 2 },
        signal,
      ).catch(() => call("boggle/shake", { size }, signal));
      ask({ ...question, board: result.board }, true);
    });
  };
}

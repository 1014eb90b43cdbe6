/** The wheel of letters, whose tiles show which of them the typed word has used. */

import { button, h, sized } from "../../players/dom.js";
import { shown } from "./rules.js";

export class Wheel {
  #letters;
  #tiles;
  /** @type {number[]} for each typed letter, the tile that it uses, or -1 if none is left */
  #used = [];

  /**
   * @param {import("./rules.js").Puzzle} puzzle
   * @param {(typed: string) => void} onTap given what the word has become
   */
  constructor(puzzle, onTap) {
    this.#letters = [...puzzle.letters];
    this.#tiles = this.#letters.map((letter, at) =>
      button(shown(puzzle, letter), () => onTap(this.#tapped(at)), {
        class: at === 0 ? "centre" : "outer",
        "aria-label": at === 0 && `${shown(puzzle, letter)}, the centre letter`,
        "aria-pressed": "false",
      }),
    );
    this.element = h("div", { class: "wheel", role: "group", "aria-label": "Wheel" }, this.#tiles);
    this.#place(this.#tiles.slice(1));
  }

  /** @param {string[]} typed the word's letters. Of two like tiles, one already in use is kept. */
  show(typed) {
    const free = [...new Set([...this.#used, ...this.#letters.keys()])];
    this.#used = typed.map((letter) => {
      const place = free.findIndex((at) => this.#letters[at] === letter);
      return place < 0 ? -1 : free.splice(place, 1)[0];
    });
    for (const [at, tile] of this.#tiles.entries()) {
      tile.setAttribute("aria-pressed", String(this.#used.includes(at)));
    }
  }

  shuffle() {
    const ring = this.#tiles.slice(1);
    const drawn = () => ring.splice(Math.floor(Math.random() * ring.length), 1)[0];
    this.#place([...ring].map(drawn));
  }

  /** @param {HTMLElement[]} ring clockwise from the top */
  #place(ring) {
    for (const [place, tile] of ring.entries()) sized(tile, { turn: place / ring.length });
  }

  /** @param {number} at a tile, which is added to the word, or taken back if it is in use */
  #tapped(at) {
    const others = this.#used.filter((one) => one !== at && one >= 0);
    this.#used = this.#used.includes(at) ? others : [...others, at];
    return this.#used.map((one) => this.#letters[one]).join("");
  }
}

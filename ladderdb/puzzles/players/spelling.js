/** Reading a typed word as its list spells it. This mirrors core/speller.py. */

/**
 * @typedef {object} Spelling a list's choices, as puzzles/typed_words.py gives them
 * @property {Record<string, string>} [case]
 * @property {{kept: string, folds: Record<string, string>}} [folding]
 * @property {boolean} [squash]
 * @property {Record<string, string>} [tiles]
 */

const LIGATURE = /[\ufb00-\ufb06\ufb13-\ufb17\u0132\u0133\u013f\u0140\u01c4-\u01cc]/g;
const STROKES = { ł: "l", ø: "o", đ: "d", ħ: "h", ŧ: "t", ı: "i" };
// Catalan's l·l and signs that stand for words are matched first, so that they stay.
const PUNCTUATION = /(l·l|[&#%@*_\\])|[\s`\u00ad\p{P}]/gu;

/** @type {(text: string, table?: Record<string, string>) => string} */
const translated = (text, table = {}) => [...text].map((one) => table[one] ?? one).join("");

/** @type {(text: string) => string} */
export const withoutAccents = (text) =>
  translated(text.normalize("NFD").replace(/[\u0300-\u036f]/g, ""), STROKES).normalize("NFC");

/** @type {(typed: string, spelling: Spelling) => string} the word, as the list would have it */
export const spelled = (typed, { case: capitals, folding, squash }) => {
  let word = translated(typed.trim().normalize("NFC"), capitals)
    .replace(LIGATURE, (ligature) => ligature.normalize("NFKC"))
    .replace(/İ/g, "i")
    .toLowerCase()
    .normalize("NFC");
  if (folding) {
    /** @param {string} one */
    const folded = (one) =>
      folding.kept.includes(one) ? one : withoutAccents(translated(one, folding.folds));
    word = [...word].map(folded).join("");
  }
  return (squash && word.replace(PUNCTUATION, "$1")) || word;
};

/** @type {(word: string, spelling: Spelling) => string} a spelled word's letters on a board */
export const asTiles = (word, spelling) => translated(word, spelling.tiles);

/** Showing letters in capitals. */

/**
 * Text in capitals, but for a letter such as ß, whose capital would be two.
 * @param {string} text
 * @param {import("./spelling.js").Spelling} [spelling] may have its own, as Turkish has İ for i
 */
export function capitals(text, spelling = {}) {
  const own = new Map(Object.entries(spelling.case ?? {}).map(([big, small]) => [small, big]));
  /** @param {string} letter */
  const capital = (letter) => {
    const usual = letter.toUpperCase();
    return own.get(letter) ?? (usual.length === letter.length ? usual : letter);
  };
  return [...text].map(capital).join("");
}

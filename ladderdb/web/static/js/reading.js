/** How the search pages read what a solver types. Nothing here touches the page or the server. */

/** @import {Question} from "./url.js" */
/**
 * One thing that was read into the text. `other` offers another reading, and the fields that give it.
 * @typedef {{says: string, other?: {label: string, typed: Question}}} Remark
 */
/** @typedef {[route: string, values: Question, remarks: Remark[]]} Reading */

// The closing bracket is optional, so that a half-typed enumeration is no error.
const ENUMERATION = /\(\s*(\d\d?(?:[\s,-]+\d\d?)*)[\s,-]*\)?\s*$/;
const ENUMERATION_IN_FRONT = /^\s*\(\s*(\d\d?(?:[\s,-]+\d\d?)*)\s*\)/;
// Digits are also a query's own signs, so bare ones count only beside a pattern that has none.
const BARE_AT_THE_END = /\s([1-9]\d?(?:\s*[,-]\s*[1-9]\d?)*)[\s,-]*$/;
const BARE_IN_FRONT = /^\s*([1-9]\d?(?:\s*[,-]\s*[1-9]\d?)*)\s/;
const BARE_ENUMERATION = /^\s*1?\d(?:\s*,\s*1?\d)*\s*$/;
// A phone may put a long dash or an ellipsis into a pattern, and `crossword` explains that.
const CROSSWORD_PATTERN = /^(?:[\p{L}?._*%@#,/\s'’—–…-]|\[[^\]]*\])+$/u;
const ONLY_FOR_CROSSWORD = /[-,%—–…]/;
const SIGN_OF_VARIABLES = /[;=~]/;
// As in `?????/retain?`: a pattern, and then some letters with at most two blanks.
const PATTERN_AND_RACK = /^[^/]*\/\s*\p{L}{3,}[?._*]{0,2}$/u;
const ABBREVIATION = /\p{L}\.\s+\p{L}/u;

/**
 * A text without its enumeration, and that enumeration as "3,5", or "".
 * @param {string} text
 * @param {RegExp} form
 */
function splitEnumeration(text, form = ENUMERATION) {
  const found = form.exec(text);
  if (!found) return { rest: text.trim(), lengths: "" };
  return { rest: text.replace(form, "").trim(), lengths: found[1].replace(/\D+/g, ",") };
}

/**
 * The same for a pattern or some letters, whose enumeration may come first, or lack its brackets.
 * @param {string} text
 */
function splitPattern(text) {
  const bracketed = [ENUMERATION, ENUMERATION_IN_FRONT].map((form) => splitEnumeration(text, form));
  const bare = [BARE_AT_THE_END, BARE_IN_FRONT]
    .map((form) => splitEnumeration(text, form))
    .filter(({ rest }) => CROSSWORD_PATTERN.test(rest));
  return [...bracketed, ...bare].find(({ lengths }) => lengths) ?? bracketed[0];
}

/** @type {(text: string, lengths: string) => string} */
const withEnumeration = (text, lengths) => (lengths ? `${text} (${lengths})` : text);

/** @type {(lengths: string) => Remark} */
function remarkOnLengths(lengths) {
  const parts = lengths.split(",");
  const last = parts.pop();
  if (parts.length) return { says: `Words of ${parts.join(", ")} and ${last} letters.` };
  return { says: `One word of ${last} ${last === "1" ? "letter" : "letters"}.` };
}

/**
 * The words of a crossword pattern. In `b _ n _ n _` a space parts letters, and two part words.
 * A dash is an unknown letter, but beside other signs for one, as in `t??-???`, it is a hyphen.
 * @param {string} pattern
 */
function wordsOf(pattern) {
  const hasHyphens = /[?_.]/.test(pattern) && !/^-|--|\[/.test(pattern);
  const parted = (hasHyphens ? pattern.replaceAll("-", ",") : pattern)
    .replace(/['’]/g, "")
    .replaceAll("/", ",");
  const spacedOut = parted.split(/[\s,]+/).every((piece) => piece.length <= 1);
  const words = parted.split(spacedOut ? /,|\s{2,}/ : /[\s,](?![^[]*\])/);
  return words.map((word) => word.replace(/\s/g, "")).filter(Boolean);
}

/**
 * A query with its capitals as letters, unless it has a sign that only variables need.
 * @param {string} query
 * @param {(query: string) => Question} retyped the fields with another query
 * @returns {[string, Remark[]]}
 */
function readCapitals(query, retyped) {
  if (!/[A-Z]/.test(query)) return [query, []];
  if (!SIGN_OF_VARIABLES.test(query)) {
    const other = { label: "Read as variables", typed: retyped(`${query};`) };
    // After a slash or in a set, a capital cannot be a variable.
    const couldVary = !/\/.*[A-Z]|\[[^\]]*[A-Z]|[-,%]/.test(query);
    return [query.toLowerCase(), [{ says: "Capitals are letters.", ...(couldVary && { other }) }]];
  }
  const letters = query.replace(/;$/, "").toLowerCase();
  const other = { label: "Read as letters", typed: retyped(letters) };
  const couldBeLetters = !/[;=]|.~/.test(letters);
  return [query, [{ says: "Capitals are variables.", ...(couldBeLetters && { other }) }]];
}

/**
 * A crossword pattern with commas between its words. Any other query is left as it is.
 * @param {string} query
 * @param {string} lengths
 * @param {(query: string) => Question} retyped the fields with another query
 * @returns {[string, Remark[]]}
 */
function readGaps(query, lengths, retyped) {
  // A slash with no pattern before it, or with a run, starts the letters of an anagram.
  if (!CROSSWORD_PATTERN.test(query) || /^\/|\/.*\*/.test(query)) return [query, []];
  const words = wordsOf(query);
  if (PATTERN_AND_RACK.test(query) && !lengths.includes(",")) {
    const other = { label: "Read as a phrase", typed: retyped(words.join(",")) };
    return [query, [{ says: "The letters after the slash are those to choose from.", other }]];
  }
  if (words.length < 2) return [words.join(""), []];
  const other = /^[^/]+\/[\p{L}?._]+$/u.test(query)
    ? { label: "Read as letters to choose from", typed: retyped(`${query};`) }
    : { label: "Ignore the gaps", typed: retyped(words.join("")) };
  return [words.join(","), [{ says: `A phrase of ${words.length} words.`, other }]];
}

/**
 * A pattern or a query, and a clue. Either may have an enumeration, and the pattern's counts.
 * @param {Question} fields
 * @returns {Reading | null}
 */
export function readPattern(fields) {
  const bracketed = fields.query.replace(BARE_ENUMERATION, "($&)");
  const typed = fields.regex ? { rest: fields.query, lengths: "" } : splitPattern(bracketed);
  const clue = splitEnumeration(fields.clue);
  const lengths = typed.lengths || clue.lengths;
  if (!typed.rest && !clue.rest && !lengths) return null;

  const values = { min_score: fields.min_score, clue: clue.rest, lengths };
  const onLengths = lengths ? [remarkOnLengths(lengths)] : [];
  if (clue.lengths && clue.lengths !== lengths) {
    onLengths.push({ says: `The clue’s (${clue.lengths}) is ignored.` });
  }
  if (fields.regex) {
    return ["find", { ...values, query: typed.rest || ".", regex: fields.regex }, onLengths];
  }

  /** @type {(query: string) => Question} */
  const retyped = (query) => ({ query: withEnumeration(query, typed.lengths) });
  const [cased, onCapitals] = readCapitals(typed.rest, retyped);
  const [query, onGaps] = readGaps(cased, lengths, retyped);
  const remarks = [...onCapitals, ...(lengths ? onLengths : onGaps)];
  if (CROSSWORD_PATTERN.test(query) && !query.includes("/") && ONLY_FOR_CROSSWORD.test(query)) {
    return ["crossword", { ...values, pattern: query, sort: "score" }, remarks];
  }
  return ["find", { ...values, query: query || "*" }, remarks];
}

/**
 * An anagram's letters, with any blanks and enumeration, and its crossings. The server's note
 * names any other sign.
 * @param {Question} fields
 * @returns {Reading | null}
 */
export function readAnagram(fields) {
  const { rest, lengths } = splitPattern(fields.letters.replaceAll("…", "..."));
  // The full stops of "T. S. Eliot" are not blanks.
  const blank = ABBREVIATION.test(rest) ? /[?_]/g : /[?_.]/g;
  const letters = rest.replace(blank, "");
  if (!letters.trim()) return null;
  const signs = rest.match(blank) ?? [];
  const blanks = String(Number(fields.blanks) + signs.length);
  const pattern = wordsOf(fields.pattern).join(",");
  // The menu starts at one word, which must not rule out the phrase that a shape asks for.
  const isPhrase = `${lengths}${pattern}`.includes(",");
  const max_words = isPhrase && fields.max_words === "1" ? "" : fields.max_words;

  /** @type {Remark[]} */
  const remarks = lengths ? [remarkOnLengths(lengths)] : [];
  if (signs.length) {
    const named = [...new Set(signs)].join(" or ");
    const says = `${signs.length > 1 ? "Each" : "The"} ${named} is a blank.`;
    const typed = { letters: withEnumeration(letters, lengths) };
    remarks.unshift({ says, other: { label: "Search without", typed } });
  }
  return ["anagram", { ...fields, letters, blanks, lengths, pattern, max_words }, remarks];
}

/** The numbers by which a clue mentions other entries, as `mentions.py` finds them in Python. */

/** It stands for the number of an entry that is gone, since another may have that number now. */
export const GONE = "?";

const NUMBER = /\b[1-9][0-9]{0,2}|\B\?/g;
const ONE = `(?:${NUMBER.source})`;
const JOINT = "[-‑–]?(?:,? (?:and|or) | ?[,/&] ?)";
const ENDING = String.raw`[-‑–\s]?(?:across|down)\b|(?:ac|dn|a|d)\b|(?=\.?$|[,:] | \()`;
const PHRASE = new RegExp(`(^see |^with )?(${ONE}(?:${JOINT}${ONE}){0,20})(${ENDING})`, "gi");
// 1A and 3D have other meanings.
const EVERYDAY = /^[1-4][ad]$/i;

/**
 * A text with each mention's number replaced.
 * @param {string} text
 * @param {(number: string, names: string[]) => string} replace gets the entries that it may mean
 */
function replaced(text, replace) {
  return text.replace(PHRASE, (phrase, lead, numbers, ending) => {
    if (!lead && (!ending || EVERYDAY.test(phrase))) return phrase;
    /** @type {string[]} */
    const ways = ending.toUpperCase().match(/[AD]/) ?? ["A", "D"];
    /** @param {string} number */
    const namesFor = (number) => ways.map((way) => number + way);
    /** @param {string} number */
    const next = (number) => replace(number, namesFor(number));
    return (lead ?? "") + numbers.replace(NUMBER, next) + ending;
  });
}

/** @type {(text: string) => string[][]} for each mention, the names of the entries it may mean */
export function mentionsIn(text) {
  /** @type {string[][]} */
  const found = [];
  replaced(text, (number, names) => {
    found.push(names);
    return number;
  });
  return found;
}

/** @type {(text: string, numbers: Record<string, string>) => string} by the entries' old names */
export const renumbered = (text, numbers) =>
  replaced(text, (number, names) => {
    const known = names.filter((name) => name in numbers).map((name) => numbers[name]);
    return known.find((one) => one !== GONE) ?? known[0] ?? number;
  });

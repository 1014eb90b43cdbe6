/** Fetching the site's files. */

const DAY_FORMAT = 1;

/**
 * The JSON in one of the site's files. An error says in plain words why there is none.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetched(path, cache = "default") {
  const response = await fetch(path, { cache }).catch(() => {
    throw new Error("The site could not be reached. Check your connection.");
  });
  const [file] = path.split("?");
  if (response.status === 404) throw new Error(`The file ${file} is missing from the site.`);
  if (!response.ok) throw new Error(`The site did not send ${file} (error ${response.status}).`);
  return response.json().catch(() => {
    throw new Error(`The file ${file} is damaged.`);
  });
}

/**
 * A file that the host may change. The time in its address gets past a host's cache too.
 * @param {string} path
 */
const latest = (path) => fetched(`${path}?at=${Date.now()}`, "no-store");

/** @type {() => Promise<import("./schedule.js").Site>} */
export const fetchSite = () => latest("site.json");

/**
 * The JSON that a day's file hides from a casual look.
 * @param {string} sealed
 * @param {string} stem the file's name, without its folder and ending
 */
function unsealed(sealed, stem) {
  try {
    const bytes = Uint8Array.from(
      atob(sealed),
      (byte, at) => byte.charCodeAt(0) ^ stem.charCodeAt(at % stem.length),
    );
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Error(`The file days/${stem}.json is damaged.`);
  }
}

/**
 * A day's game, as a player takes it. It has an `edition` if it has replaced another.
 * @param {string} day
 * @param {string} name
 */
export async function fetchGame(day, name) {
  const stem = `${day}-${name}`;
  const { format, sealed } = await latest(`days/${stem}.json`);
  if (format > DAY_FORMAT) throw new Error("This puzzle is newer than the page that shows it.");
  const { puzzle, words, words_file: wordsFile, edition = "" } = unsealed(sealed, stem);
  return { puzzle, edition, words: wordsFile ? await fetched(wordsFile) : words };
}

/** Asking the server. */

import { question } from "./url.js";
import { controlLabels } from "./wording.js";

/** @import {Part} from "./wording.js" */
/** @typedef {{result: any, cut: {reason: string, message: string} | null, notes: string[], links?: Part[][]}} Reply */
/** @typedef {Record<string, string | number | boolean | undefined>} Values */
/** @typedef {{name: string, ready: boolean, building: {name: string, fraction: number} | null}} List */

/** An error that the server gave. */
export class Refusal extends Error {
  /**
   * @param {{message: string, parameter?: string, parts?: Part[]}} error
   * @param {File} [file] which was sent, and which the server knows only as "the text"
   */
  constructor({ message, parameter, parts = [{ text: message }] }, file) {
    super(message);
    this.parameter = parameter;
    const [opening, ...rest] = parts;
    const named = opening.text.replace(/(^| )the text\b/, (all, space) =>
      file ? space + file.name : all,
    );
    this.parts = [{ ...opening, text: named.replace(/^the text/, "The text") }, ...rest];
  }
}

/** @param {Values} values */
function formOf(values) {
  const controls = JSON.stringify(controlLabels());
  const all = Object.entries({ db: question().db, controls, ...values });
  const given = all.filter(([, value]) => value !== undefined && value !== "");
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/**
 * @param {string} route
 * @param {Values} values
 * @param {AbortSignal} [signal]
 * @param {File} [file]
 */
async function send(route, values, signal, file) {
  const form = formOf(values);
  const address = `/api/${route}${file ? `?${form}` : ""}`;
  const response = await fetch(address, { method: "POST", body: file ?? form, signal }).catch(
    (error) => {
      throw signal?.aborted
        ? error
        : new Error("Cannot reach ladderdb. Once it is running, try again.");
    },
  );
  if (!response.ok) throw new Refusal((await response.json()).error, file);
  return response;
}

/** @type {(route: string, values?: Values, signal?: AbortSignal, file?: File) => Promise<Reply>} */
export const call = async (route, values = {}, signal, file) =>
  (await send(route, values, signal, file)).json();

/**
 * A route's reply, or nothing if it fails. The page stands still meanwhile, so this is only for an
 * event that the browser will not wait for.
 * @type {(route: string, values: Values) => Reply | undefined}
 */
export function callAtOnce(route, values) {
  const request = new XMLHttpRequest();
  request.open("POST", `/api/${route}`, false);
  try {
    request.send(formOf(values));
  } catch {
    return undefined;
  }
  return request.status === 200 ? JSON.parse(request.responseText) : undefined;
}

/** @type {(route: string, values: Values, signal: AbortSignal, file?: File) => Promise<{csv: Blob, cut: boolean}>} */
export const callForCsv = async (route, values, signal, file) => {
  const response = await send(route, { ...values, format: "csv", bom: true }, signal, file);
  return { csv: await response.blob(), cut: response.headers.has("Ladderdb-Cut") };
};

/** @returns {Promise<{lists: List[], sql: boolean}>} */
export const offered = async () => (await call("lists")).result;

/** @type {string[]} */
let listNames = [];

/** Fetch the names of the lists, and give them. It must be done before any page is drawn. */
export async function loadLists() {
  listNames = (await offered()).lists.map(({ name }) => name);
  return listNames;
}

export const defaultList = () => listNames[0];

export const currentList = () => question().db || defaultList();

// What each board is called. The screen comes with the common titles, and the server knows the rest.
import { rememberedTitle, rememberTitles } from "../history/titles.js";
import { find, ROOT } from "../lib/dom.js";
import { sendQuietly } from "../sync/transport.js";

/** So that the URL stays short enough for a proxy. */
const ASKED_AT_ONCE = 50;

/** @type {Map<string, string>} */
let common = new Map();

export function readCommonTitles() {
  common = new Map(Object.entries(JSON.parse(String(find("#categories").dataset.titles))));
}

/** @param {string} key One from a later release stands for itself. */
export const titleOf = (key) => common.get(key) ?? rememberedTitle(key) ?? key;

/**
 * Those played here are known. An imported history can bring others.
 * @type {(keys: string[]) => Promise<boolean>} Whether it had to ask.
 */
export async function fetchMissingTitles(keys) {
  const unknown = keys.filter((key) => titleOf(key) === key);
  const hasToAsk = unknown.length > 0;
  while (unknown.length) {
    rememberTitles(await fetchTitles(unknown.splice(0, ASKED_AT_ONCE)));
  }
  return hasToAsk;
}

/** @param {string[]} keys */
async function fetchTitles(keys) {
  const query = new URLSearchParams(keys.map((key) => ["category", key]));
  const answer = await sendQuietly(`${ROOT}titles?${query}`, {});
  return answer?.ok ? answer.json() : {};
}

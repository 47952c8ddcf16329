// What each category is called. Only the server can read a key, so its words are remembered.
import { find, html, ROOT } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";
import { sendQuietly } from "../sync/transport.js";

/** So that the URL stays short enough for a proxy. */
const ASKED_AT_ONCE = 50;

const onPage = () =>
  new Map(Object.entries(JSON.parse(String(find("#categories").dataset.titles))));
let common = onPage();
listen("language:changed", () => (common = onPage()));

/** @type {Store<Record<string, string>>} */
const store = new Store("titles", {}, objectOf(isText));
const entryFor = (/** @type {string} */ key) => `${html.lang} ${key}`;

/** @param {string} key One from a later release stands for itself. */
export const titleOf = (key) => common.get(key) ?? store.read()[entryFor(key)] ?? key;

/** @param {Record<string, string>} titles By key. */
export function rememberTitles(titles) {
  const entries = Object.entries(titles).map(([key, title]) => [entryFor(key), title]);
  store.write({ ...store.read(), ...Object.fromEntries(entries) });
}

/** @param {string[]} keys Those played here are known. An imported history can bring others. */
export async function learnTitles(keys) {
  const unknown = keys.filter((key) => titleOf(key) === key);
  while (unknown.length) {
    rememberTitles(await fetchTitles(unknown.splice(0, ASKED_AT_ONCE)));
  }
}

/** @param {string[]} keys */
async function fetchTitles(keys) {
  const query = new URLSearchParams(keys.map((key) => ["category", key]));
  const answer = await sendQuietly(`${ROOT}titles?${query}`, {});
  return answer?.ok ? answer.json() : {};
}

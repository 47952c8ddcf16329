// What each category is called. Only the server can read a key, so its words are remembered.
import { html } from "../lib/dom.js";
import { Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";

/** @type {Store<Record<string, string>>} */
const store = new Store("titles", {}, objectOf(isText));
const entryFor = (/** @type {string} */ key) => `${html.lang} ${key}`;

/** @type {(key: string) => string | undefined} */
export const rememberedTitle = (key) => store.read()[entryFor(key)];

/** @param {Record<string, string>} titles By key. */
export function rememberTitles(titles) {
  const entries = Object.entries(titles).map(([key, title]) => [entryFor(key), title]);
  store.write({ ...store.read(), ...Object.fromEntries(entries) });
}

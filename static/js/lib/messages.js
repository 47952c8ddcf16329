// Scripts hold no sentences. They name those in minesweeper/web/presenters/script_messages.py.
import { emit, find, html } from "./dom.js";
import { format } from "./format.js";

const MESSAGES = JSON.parse(find("meta[name=messages]", HTMLMetaElement).content);
const warned = new Set();

/** @type {(name: string, values?: import("./format.js").Values) => string} */
export function text(name, values = {}) {
  return format(MESSAGES[name], values, html.lang);
}

/** @param {number} ms */
export function seconds(ms) {
  return text("seconds", { seconds: (Math.floor(ms / 10) / 100).toFixed(2) });
}

/** @param {number} share */
export function percent(share) {
  return text("percent", { percent: Math.round(100 * share) });
}

/** @param {string} sentence */
export function say(sentence) {
  find("#message").textContent = sentence;
  emit("message:said");
}

/** @param {string} sentence It goes after what is being said already. */
export function sayToo(sentence) {
  say(`${find("#message").textContent} ${sentence}`.trim());
}

/** @param {string} name */
export function warnOnce(name) {
  if (!warned.has(name)) sayToo(text(name));
  warned.add(name);
}

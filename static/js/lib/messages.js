// Scripts hold no sentences. They name those in the server's script_messages.py.
import { find, html } from "./dom.js";
import { emit } from "./events.js";
import { format } from "./format.js";

/** @type {Record<string, string | Record<string, string>>} */
let messages;
const warned = new Set();

/** Each screen brings them, in its own language. */
export function readMessages() {
  messages = JSON.parse(String(find("#screen").dataset.messages));
}
readMessages();

/** @type {(name: string, values?: import("./format.js").Values) => string} */
export function text(name, values = {}) {
  return format(messages[name], values, html.lang);
}

/** @type {(first: string, second: string) => string} Not every language puts a space between. */
export const joinSentences = (first, second) => text("sentencePair", { first, second });

/** @param {string[]} names */
export const formatList = (names) => new Intl.ListFormat(html.lang).format(names);

/** @type {(number: number, digits?: number) => string} With the server's own decimal mark. */
export function decimal(number, digits) {
  return (digits ? number.toFixed(digits) : String(number)).replace(".", text("decimalMark"));
}

/** @param {number} ms */
export function seconds(ms) {
  return text("seconds", { seconds: decimal(Math.floor(ms / 10) / 100, 2) });
}

/** @param {number} ms An estimate, which is not exact enough for hundredths. */
export const roughSeconds = (ms) => text("seconds", { seconds: decimal(ms / 1000, 1) });

/** @param {number} share */
export function percent(share) {
  return text("percent", { percent: Math.round(100 * share) });
}

/** @param {string} sentence It is a notice, which leaves a hint or a verdict where it is. */
export function say(sentence) {
  find("#notice").textContent = sentence;
  emit("message:said");
}

/** @param {string} sentence It goes after what is being said already. */
export function sayToo(sentence) {
  say(joinSentences(find("#notice").textContent, sentence).trim());
}

/** What the coach says would give away a board that is hidden. */
export function clearAdvice() {
  find("#advice").replaceChildren();
  find("#coach").hidden = true;
}

/** @param {Element} form An error is about one attempt, and goes when the player starts another. */
export function clearErrors(form) {
  for (const error of form.querySelectorAll(".error")) {
    if (error.textContent === find("#notice").textContent) say("");
    error.textContent = "";
  }
  for (const field of form.querySelectorAll("[aria-invalid]"))
    field.removeAttribute("aria-invalid");
}

/** @param {string} name */
export function warnOnce(name) {
  if (!warned.has(name)) sayToo(text(name));
  warned.add(name);
}

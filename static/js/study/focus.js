// The one thing most worth practising, in words, and the exercise that trains it.
import { fill, find, ROOT } from "../lib/dom.js";
import { percent, roughSeconds, text } from "../lib/messages.js";

/** @typedef {{name: string, reason: string, address: string}} Suggestion */

/** @type {Record<string, string>} What has no drill is trained on one of these screens. */
const SCREENS = { slip: "rush", needless: "puzzles" };

/** @param {string} key Of a pattern, a kind of guess, or a slip. */
export const nameOf = (key) => text(`cause.${key}`);

/** @param {string} key */
export function drillFor(key) {
  if (key in SCREENS) return "";
  return key === "risky" ? "guess" : key;
}

/** @type {(key: string, isHex: boolean) => string} */
export function trainingFor(key, isHex) {
  const url = new URL(`${ROOT}learn/${SCREENS[key] ?? `?drill=${drillFor(key)}`}`, location.href);
  if (isHex) url.searchParams.set("grid", "hex");
  return url.href;
}

/** @type {(weakness: import("./findings.js").Weakness, isHex: boolean) => Suggestion} */
export function suggestionFor({ key, costMs = 0, lost, of: num }, isHex) {
  const reason = lost
    ? text("focus.losing", { lost: lost.games, num, share: percent(lost.share) })
    : text("focus.slow", { time: roughSeconds(costMs), num });
  return { name: nameOf(key), reason, address: trainingFor(key, isHex) };
}

/** @type {(card: HTMLElement, suggestion: Suggestion) => void} */
export function showSuggestion(card, { name, reason, address }) {
  fill(card, { name, reason });
  Object.assign(find("a", HTMLAnchorElement, card), { href: address, hidden: !address });
}

// The one thing most worth practising, in words, and the exercise that trains it.
import { fill, find, ROOT } from "../lib/dom.js";
import { decimal, text } from "../lib/messages.js";

/** @import {Focus} from "./findings.js" */
/** @typedef {{name: string, reason: string, address: string}} Step */

/** @type {Record<string, string>} A pattern has a drill of its own name. */
const TRAINING = { slip: "rush", needless: "puzzles", risky: "?drill=guess" };

/** @param {string} key Of a pattern, a kind of guess, or a slip. */
export const nameOf = (key) => text(`cause.${key}`);

/** @param {number} ms */
export const roughSeconds = (ms) => text("seconds", { seconds: decimal(ms / 1000, 1) });

/** @type {(key: string, isHex: boolean) => string} */
export function trainingFor(key, isHex) {
  const url = new URL(`${ROOT}learn/${TRAINING[key] ?? `?drill=${key}`}`, location.href);
  if (isHex) url.searchParams.set("grid", "hex");
  return url.href;
}

/** @param {Focus} focus The drill that it leads to, if it does. */
export const drillOf = ({ key }) =>
  new URL(trainingFor(key, false)).searchParams.get("drill") ?? "";

/** @type {(focus: Focus, isHex: boolean) => Step} */
export function stepFor({ key, costMs, lost = 0, of: num }, isHex) {
  const reason = costMs
    ? text("focus.slow", { time: roughSeconds(costMs), num })
    : text("focus.losing", { lost, num });
  return { name: nameOf(key), reason, address: trainingFor(key, isHex) };
}

/** @type {(card: HTMLElement, step: Step) => void} */
export function showStep(card, { name, reason, address }) {
  fill(card, { name, reason });
  Object.assign(find("a", HTMLAnchorElement, card), { href: address, hidden: !address });
}

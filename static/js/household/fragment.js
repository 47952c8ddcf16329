// A daily result, as the fragment of a link. All of this is pure. docs/formats.md has the format.
import { isDay } from "../lib/days.js";
import { isName } from "../storage/names.js";

/**
 * @typedef {object} Report A result that somebody says they had. Nothing here tells of the board.
 * @property {string} name
 * @property {string} day
 * @property {string} result Won, assisted or lost.
 * @property {number} ms Of a win, or else 0.
 */

const VERSION = 1;

/** @param {any} value */
export function isReport({ name, day, result, ms }) {
  const isTime = Number.isSafeInteger(ms) && ms >= 0;
  return isName(name) && isDay(day) && ["won", "assisted", "lost"].includes(result) && isTime;
}

/** @param {Report} report */
export function writeFragment({ name, day, result, ms }) {
  const fields = { result: `${VERSION}`, name, day, outcome: result, ms: `${ms}` };
  return `#${new URLSearchParams({ ...fields, check: checksum(Object.values(fields)) })}`;
}

/** @type {(fragment: string) => Report | "newer" | "damaged"} */
export function readFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const values = ["result", "name", "day", "outcome", "ms"].map((name) => fields.get(name) ?? "");
  const [version, name, day, result, ms] = values;
  // A chat program may take the full stop or bracket after a link for a part of it.
  if (!fields.get("check")?.startsWith(checksum(values))) return "damaged";
  if (Number(version) > VERSION) return "newer";
  const report = { name, day, result, ms: Number(ms) };
  return isReport(report) ? report : "damaged";
}

/** @param {string[]} values FNV-1a, since plain HTTP has no `crypto.subtle`. It stops no forger. */
function checksum(values) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(values.join("\n"))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

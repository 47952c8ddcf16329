// A day's results, as the fragment of a link. All of this is pure. docs/formats.md has the format.
import { isCount } from "../history/games.js";
import { isPace } from "../history/pace.js";
import { isDay } from "../lib/days.js";
import { isName } from "../storage/names.js";

/**
 * @typedef {object} Result Nothing here tells of the board.
 * @property {string} day
 * @property {string} result Won, assisted or lost.
 * @property {number} ms
 * @property {string} [pace]
 * @property {number} [median] Of that player's earlier wins, in ms.
 * @property {boolean} [isLate]
 * @property {boolean} [isReported] In a table, it came by a link.
 */
/** @typedef {Result & {name: string}} Report A result that somebody says they had. */

const VERSION = 2;
/** One link must not push all others out of the table. */
const MOST_IN_LINK = 50;
/** @type {Record<string, string>} */
const RESULTS = { w: "won", a: "assisted", l: "lost" };

/** @param {any} value */
export function isReport({ name, day, result, ms, pace, median = 0, isLate = false }) {
  const isResult = Object.values(RESULTS).includes(result) && typeof isLate === "boolean";
  const areFigures = isCount(ms) && isCount(median) && (pace === undefined || isPace(pace));
  return isName(name) && isDay(day) && isResult && areFigures;
}

/** @param {Report[]} reports At least one, and all of one day. */
export function writeFragment(reports) {
  const fields = new URLSearchParams({ result: `${VERSION}`, day: reports[0].day });
  for (const report of reports.slice(0, MOST_IN_LINK)) fields.append("r", writeReport(report));
  return `#${fields}&check=${checksum(String(fields))}`;
}

/** @type {(fragment: string) => Report[] | "newer" | "damaged"} */
export function readFragment(fragment) {
  // A chat program may take the full stop or bracket after a link for a part of it.
  const [body, check] = fragment.slice(1).split("&check=");
  const fields = new URLSearchParams(body);
  const { result: version, name, day, outcome, ms } = Object.fromEntries(fields);
  const checked = version === "1" ? [version, name, day, outcome, ms].join("\n") : String(fields);
  if (!check?.startsWith(checksum(checked))) return "damaged";
  if (Number(version) > VERSION) return "newer";
  const reports =
    version === "1"
      ? [{ name, day, result: outcome, ms: Number(ms) }]
      : fields.getAll("r").map((written) => readReport(written, day));
  const isSound = reports.length > 0 && reports.length <= MOST_IN_LINK && reports.every(isReport);
  return isSound ? reports : "damaged";
}

/** @param {Report} report */
function writeReport({ name, result, ms, pace, median, isLate }) {
  const letter = isLate ? result[0].toUpperCase() : result[0];
  return [toBase64(name), letter, ms, median ?? 0, pace ?? 0].join(".");
}

/** @type {(written: string, day: string) => Report} */
function readReport(written, day) {
  const [name, letter = "", ms, median, pace] = written.split(".");
  return {
    name: fromBase64(name),
    day,
    result: RESULTS[letter.toLowerCase()],
    ms: Number(ms),
    ...(pace !== "0" && { pace }),
    ...(median !== "0" && { median: Number(median) }),
    ...(letter !== letter.toLowerCase() && { isLate: true }),
  };
}

/** @param {string} name With percent signs, six names in Japanese would be twice as long. */
function toBase64(name) {
  const text = btoa(String.fromCharCode(...new TextEncoder().encode(name)));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text The answer is empty if that is no base64url. */
function fromBase64(text) {
  try {
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return "";
  }
}

/** @param {string} text FNV-1a, since plain HTTP has no `crypto.subtle`. It stops no forger. */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

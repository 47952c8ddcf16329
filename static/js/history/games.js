// A finished game, and the short row that it is stored as. All of this is pure.
import { isDay } from "../lib/days.js";
import { isText } from "../storage/versioned.js";

/**
 * @typedef {object} Finished
 * @property {string} id
 * @property {number} at When it ended, in milliseconds since 1970.
 * @property {string} category The server's key. Scripts only compare it, so any key will do.
 * @property {string} result Won, assisted or lost, as the server said.
 * @property {number} ms
 * @property {number} threeBV
 * @property {number} clicks
 * @property {string} input
 * @property {string} day Of a daily board, or else empty.
 * @property {Cause} [cause] Of a loss, unless it was recorded without one or could not be judged.
 */
/** @typedef {"mistake" | "luck"} Cause */
/** @typedef {[string, number, string, string, number, number, number, string, string]} Row */

export const LATEST_DATE_MS = 253_402_300_799_999;

/** @type {Cause[]} */
export const CAUSES = ["mistake", "luck"];

const isCount = (/** @type {number} */ value) => Number.isSafeInteger(value) && value >= 0;

/** @param {Finished} game A field that makes no sense, if there is one, as a backup names it. */
export function faultIn({ id, at, category, result, ms, threeBV, clicks, input, day, cause }) {
  if (!isText(id) || !id || id.length > 64) return "id";
  if (!isCount(at) || at > LATEST_DATE_MS) return "finished";
  if (!isText(category) || !category) return "category";
  if (!["won", "assisted", "lost"].includes(result)) return "result";
  if (!isCount(ms)) return "ms";
  if (!isCount(threeBV)) return "threeBV";
  if (!isCount(clicks)) return "clicks";
  if (!["mouse", "touch", "keys"].includes(input)) return "input";
  if (cause !== undefined && !(result === "lost" && CAUSES.includes(cause))) return "cause";
  return day === "" || isDay(day) ? undefined : "day";
}

/** @type {(game: Finished) => Row} */
export function toRow({ id, at, category, result, ms, threeBV, clicks, input, day }) {
  return [id, at, category, result, ms, threeBV, clicks, input, day];
}

/** @type {(row: Row, cause?: Cause) => Finished} */
export function fromRow([id, at, category, result, ms, threeBV, clicks, input, day], cause) {
  // Another device may have lost a game that was taken over and won here.
  cause = result === "lost" ? cause : undefined;
  return { id, at, category, result, ms, threeBV, clicks, input, day, cause };
}

/**
 * Each game once, the oldest first. The id settles a tie, so every device arrives at one order.
 * @param {Row[]} rows
 */
export function inOrder(rows) {
  const sorted = rows.toSorted(([id, at], [otherId, otherAt]) => {
    return at - otherAt || Number(id > otherId) - Number(id < otherId);
  });
  return firstOfEach(sorted, ([id]) => id);
}

/** @param {Finished[]} games Of two attempts at one daily, only the earlier counts. */
export function counted(games) {
  return firstOfEach(games, ({ day }) => day);
}

/**
 * How many clicks a game took, and with what. Moves made elsewhere, as before "Try from here",
 * were clicks too.
 * @type {(clicksByInput: Record<string, number>, moves: number) => {clicks: number, input: string}}
 */
export function effort(clicksByInput, moves) {
  const inputs = Object.entries(clicksByInput).sort((a, b) => b[1] - a[1]);
  const total = inputs.reduce((sum, [, count]) => sum + count, 0);
  return { clicks: Math.max(total, moves + 1), input: inputs[0]?.[0] ?? "mouse" };
}

/** @type {<T>(items: T[], keyOf: (item: T) => string) => T[]} Items with no key all stay. */
function firstOfEach(items, keyOf) {
  const seen = new Set();
  return items.filter((item) => {
    const key = keyOf(item);
    if (seen.has(key)) return false;
    if (key) seen.add(key);
    return true;
  });
}

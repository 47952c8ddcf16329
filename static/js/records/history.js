// One short row for each finished game. Totals are always derived, so merging is a union.
import { objectOf, Store, withNewest } from "../storage.js";
import { isDay } from "./days.js";

/**
 * @typedef {object} Finished
 * @property {string} id
 * @property {number} at When it ended, in milliseconds since 1970.
 * @property {string} category
 * @property {"won" | "assisted" | "lost"} result
 * @property {number} ms
 * @property {number} threeBV
 * @property {number} clicks
 * @property {string} input
 * @property {string} day Of a daily board, or else empty.
 */
/** @typedef {[string, number, string, Finished["result"], number, number, number, string, string]} Row */

const REVIEWS_KEPT = 20;
const RECENT_KEPT_APART = 200;
const LATEST_DATE_MS = 253_402_300_799_999;
const CATEGORY =
  /^(daily|(beginner|intermediate|expert|custom-\d\d?x\d\d?-\d{1,4})(\+hex)?(\+wrap)?(\+no-guess)?)$/;

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const areRows = (/** @type {Row[]} */ rows) => rows.every((row) => !faultIn(fromRow(row)));
// Rewriting a long history is slow, so a finished game goes into a short list first.
const archive = new Store("history", /** @type {Row[]} */ ([]), areRows);
const recent = new Store("recent", /** @type {Row[]} */ ([]), areRows);
const reviews = new Store("reviews", /** @type {Record<string, string>} */ ({}), objectOf(isText));

// The slow work is done while nothing else is happening, and not when a game ends.
(globalThis.requestIdleCallback ?? setTimeout)(() => {
  if (recent.read().length > RECENT_KEPT_APART) merge([]);
  archive.read();
});

/** @param {Finished} game The name of a field that makes no sense, if there is one. */
export function faultIn({ id, at, category, result, ms, threeBV, clicks, input, day }) {
  if (!isText(id) || !id || id.length > 64) return "id";
  if (!isCount(at) || at > LATEST_DATE_MS) return "date";
  if (!isText(category) || !CATEGORY.test(category)) return "category";
  if (!["won", "assisted", "lost"].includes(result)) return "result";
  if (!isCount(ms)) return "time";
  if (!isCount(threeBV) || !isCount(clicks)) return "3BV or click count";
  if (!["mouse", "touch", "keys"].includes(input)) return "input";
  return (category === "daily" ? isDay(day) : day === "") ? undefined : "day";
}

/** Every recorded game, the oldest first. */
export function allGames() {
  return allRows().map(fromRow);
}

/** The games that count: of two attempts at one daily, only the earlier. */
export function countedGames() {
  const days = new Set();
  return allGames().filter(({ day }) => {
    if (days.has(day)) return false;
    if (day) days.add(day);
    return true;
  });
}

/**
 * Record a game, unless it already is.
 * @param {Finished} game
 * @param {string} saved Kept for a while, so that the game can be reviewed.
 */
export function record(game, saved) {
  if (allRows().some(([id]) => id === game.id)) return;
  recent.write([...recent.read(), toRow(game)]);
  reviews.write(withNewest(reviews.read(), game.id, saved, REVIEWS_KEPT));
}

/**
 * @param {Finished[]} games
 * @returns {number | null} How many were new; null if they do not fit, and nothing changed.
 */
export function merge(games) {
  const known = allRows();
  /** @type {Map<string, Row>} */
  const merged = new Map();
  for (const row of [...known, ...games.map(toRow)].sort(oldestFirst)) {
    const [id] = row;
    if (!merged.has(id)) merged.set(id, row);
  }
  if (!archive.tryWrite([...merged.values()])) return null;
  recent.write([]);
  return merged.size - known.length;
}

/**
 * The id settles a tie, so that every device arrives at one order.
 * @param {Row} row
 * @param {Row} other
 */
function oldestFirst([id, at], [otherId, otherAt]) {
  return at - otherAt || Number(id > otherId) - Number(id < otherId);
}

/** @param {string} id */
export function savedForReview(id) {
  const kept = reviews.read();
  return Object.hasOwn(kept, id) ? kept[id] : undefined;
}

function allRows() {
  return archive.read().concat(recent.read());
}

/** @param {unknown} value */
function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** @type {(game: Finished) => Row} */
function toRow({ id, at, category, result, ms, threeBV, clicks, input, day }) {
  return [id, at, category, result, ms, threeBV, clicks, input, day];
}

/** @type {(row: Row) => Finished} */
function fromRow([id, at, category, result, ms, threeBV, clicks, input, day]) {
  return { id, at, category, result, ms, threeBV, clicks, input, day };
}

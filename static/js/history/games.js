// A finished game, and the short rows that games are stored as. All of this is pure.
import { isDay } from "../lib/days.js";
import { isText } from "../storage/versioned.js";
import { isPace } from "./pace.js";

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
 * @property {string} [pace] Of a daily, unless it was recorded without one.
 */
/** @typedef {"mistake" | "luck"} Cause */
/**
 * @typedef {object} Batch Some games, at under 40 characters each. docs/formats.md has an example.
 * @property {[string, string, string, string, Cause?, string?][]} kinds What many games have in common.
 * @property {string} rows
 */

export const LATEST_DATE_MS = 253_402_300_799_999;

/** @type {Cause[]} */
const CAUSES = ["mistake", "luck"];
const RESULTS = ["won", "assisted", "lost"];
export const INPUTS = ["mouse", "touch", "keys"];
const RADIX = 36;

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {any} value Half of a character cannot be put into an address, or a row. */
const isId = (value) => isText(value) && /^\P{Cs}{1,64}$/u.test(value);

/** @param {Finished} game A field that makes no sense, if there is one, as a backup names it. */
export function faultIn(game) {
  const { id, at, category, result, ms, threeBV, clicks, input, day, cause, pace } = game;
  if (!isId(id)) return "id";
  if (!isCount(at) || at > LATEST_DATE_MS) return "finished";
  if (!isText(category) || !category) return "category";
  if (!RESULTS.includes(result)) return "result";
  if (!isCount(ms)) return "ms";
  if (!isCount(threeBV)) return "threeBV";
  if (!isCount(clicks)) return "clicks";
  if (!INPUTS.includes(input)) return "input";
  if (cause !== undefined && !(result === "lost" && CAUSES.includes(cause))) return "cause";
  if (pace !== undefined && !isPace(pace)) return "pace";
  return day === "" || isDay(day) ? undefined : "day";
}

/**
 * The earlier game first. Every device arrives at one order, and of two copies of a game, one that
 * knows its cause leads.
 * @type {(one: Finished, other: Finished) => number}
 */
export function byEnding(one, other) {
  const byId = () => Number(one.id > other.id) - Number(one.id < other.id);
  return one.at - other.at || byId() || Number(!one.cause) - Number(!other.cause);
}

/** @type {(games: Finished[]) => Batch} */
export function toBatch(games) {
  /** @type {Map<string, number>} */
  const kinds = new Map();
  let lastAt = 0;
  const sorted = games.toSorted(byEnding);
  const distinct = sorted.filter((game, index) => !index || byEnding(game, sorted[index - 1]));
  const rows = distinct.map((game) => {
    const { id, at, category, result, ms, threeBV, clicks, input, day, cause, pace } = game;
    const extras = pace ? [cause, pace] : cause ? [cause] : [];
    const kind = JSON.stringify([category, result, input, day, ...extras]);
    if (!kinds.has(kind)) kinds.set(kind, kinds.size);
    const numbers = [at - lastAt, Number(kinds.get(kind)), ms, threeBV, clicks];
    lastAt = at;
    return [encodeURIComponent(id), ...numbers.map((number) => number.toString(RADIX))].join(" ");
  });
  return { kinds: [...kinds.keys()].map((kind) => JSON.parse(kind)), rows: rows.join(",") };
}

/** @type {(batch: Batch) => Finished[]} Of a damaged batch, it throws or gives faulty games. */
export function fromBatch({ kinds, rows }) {
  let at = 0;
  return rows.split(",").map((row) => {
    const fields = row.split(" ");
    const number = (/** @type {number} */ index) => parseInt(fields[index] ?? "", RADIX);
    const [category, result, input, day, cause, pace] = kinds[number(2)];
    const id = decodeURIComponent(fields[0]);
    at += number(1);
    return {
      id,
      at,
      category,
      result,
      ms: number(3),
      threeBV: number(4),
      clicks: number(5),
      input,
      day,
      cause: cause ?? undefined, // JSON writes a gap as null
      ...(pace && { pace }),
    };
  });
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

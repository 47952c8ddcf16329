// What a player has learnt, as pure functions. Each leaves it within the limits below.
import { LATEST_DATE_MS } from "../history/games.js";
import { median } from "../history/totals.js";
import { isText, objectOf } from "../storage/versioned.js";

/** @typedef {[at: number, ms: number | null]} Try A miss has no time. */
/**
 * @typedef {object} Mistake
 * @property {string} puzzle The server's code for it. Scripts only compare it and send it back.
 * @property {string} pattern
 * @property {number} at When it was made, or last tried.
 * @property {number} seen How often it has come back.
 * @property {number} streak How often in a row it has been solved since.
 */
/** @typedef {{lessons: string[], drills: Record<string, Try[]>, mistakes: Mistake[]}} Progress */

const MOST_KEYS = 30;
const MOST_TRIES = 20;
/** Someone who follows hints all game makes the same mistake a hundred times. */
const MOST_OF_A_PATTERN = 5;
const MOST_MISTAKES = 60;
const KEY = /^[a-z0-9-]{1,30}$/;
const CODE = /^[\w-]{1,1400}$/;

const WAIT_AFTER_MISS_MS = 5 * 60_000;
/** After one right answer in a row, two and three. With a fourth, a mistake is solved for good. */
const WAITS_IN_DAYS = [1, 3, 7];

/** @type {Progress} */
export const NO_PROGRESS = { lessons: [], drills: {}, mistakes: [] };

const isCount = (/** @type {any} */ value) =>
  Number.isInteger(value) && value >= 0 && value <= LATEST_DATE_MS;
const isKey = (/** @type {any} */ value) => isText(value) && KEY.test(value);
const isTry = (/** @type {any} */ one) =>
  one?.length === 2 && isCount(one[0]) && (one[1] === null || isCount(one[1]));
const isMistake = (/** @type {any} */ one) =>
  isText(one?.puzzle) &&
  CODE.test(one.puzzle) &&
  isKey(one.pattern) &&
  [one.at, one.seen, one.streak].every(isCount);
const listOf = (/** @type {(item: any) => boolean} */ isItem) => (/** @type {any} */ value) =>
  Array.isArray(value) && value.every(isItem);

/** @param {any} value */
export function isProgress(value) {
  return (
    listOf(isKey)(value?.lessons) &&
    objectOf(listOf(isTry))(value.drills) &&
    Object.keys(value.drills).every(isKey) &&
    listOf(isMistake)(value.mistakes)
  );
}

/**
 * A union, which is also how anything new is added. Of two copies of a mistake, the later wins.
 * @type {(known: Progress, more: Partial<Progress>) => Progress}
 */
export function merged(known, { lessons = [], drills = {}, mistakes = [] }) {
  const tries = new Map(Object.entries(known.drills));
  for (const [pattern, more] of Object.entries(drills)) {
    const byTime = new Map([...(tries.get(pattern) ?? []), ...more]);
    tries.set(pattern, [...byTime].sort(([a], [b]) => a - b).slice(-MOST_TRIES));
  }
  return {
    lessons: [...new Set([...known.lessons, ...lessons])].slice(0, MOST_KEYS),
    drills: Object.fromEntries([...tries].slice(0, MOST_KEYS)),
    mistakes: withinLimits([...known.mistakes, ...mistakes]),
  };
}

/** @param {Mistake[]} all Solved ones are kept while there is room, so that no backup revives them. */
function withinLimits(all) {
  const oldestFirst = all.toSorted((a, b) => a.at - b.at);
  const latest = [...new Map(oldestFirst.map((one) => [one.puzzle, one])).values()];
  latest.sort((a, b) => Number(isSolved(a)) - Number(isSolved(b)) || b.at - a.at);
  const counts = new Map();
  const kept = latest.filter(({ pattern }) => {
    counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
    return counts.get(pattern) <= MOST_OF_A_PATTERN;
  });
  return kept
    .slice(0, MOST_MISTAKES)
    .map(({ puzzle, pattern, at, seen, streak }) => ({ puzzle, pattern, at, seen, streak }));
}

/** @type {(mistake: Mistake, isRight: boolean, at: number) => Mistake} */
export function tried(mistake, isRight, at) {
  return { ...mistake, at, seen: mistake.seen + 1, streak: isRight ? mistake.streak + 1 : 0 };
}

/** @param {Mistake} mistake */
const isSolved = ({ streak }) => streak > WAITS_IN_DAYS.length;

/** @param {Mistake} mistake A new one is due at once. Days are the calendar's, and begin at midnight. */
export function dueAt({ at, seen, streak }) {
  if (!streak) return seen ? at + WAIT_AFTER_MISS_MS : 0;
  const day = new Date(at);
  day.setDate(day.getDate() + WAITS_IN_DAYS[streak - 1]);
  return day.setHours(0, 0, 0, 0);
}

/** @param {Progress} progress The first is due first. */
export function unsolved({ mistakes }) {
  return mistakes.filter((one) => !isSolved(one)).sort((a, b) => dueAt(a) - dueAt(b));
}

/** @param {Try[]} tries At least one. The time is the median of those that were right. */
export function score(tries) {
  const times = tries.flatMap(([, ms]) => ms ?? []);
  return { accuracy: times.length / tries.length, ms: times.length ? median(times) : undefined };
}

/** @type {(found: {puzzle: string, pattern: string}, at: number) => Mistake} */
export const newMistake = (found, at) => ({ ...found, at, seen: 0, streak: 0 });

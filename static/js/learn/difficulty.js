// The player's own difficulty in puzzles, and their best rush, as pure functions.
import { isCount } from "../history/games.js";
import { MEASURES, median, timedWins } from "../history/totals.js";

/** @typedef {{difficulty?: number, at?: number, bestRush?: number}} PuzzleRecord */

const [EASIEST, HARDEST] = [1, 8];
const HARDEST_START = 6;
const RECENT_WINS = 20;
/** It settles where about three in four are solved, or fewer if they are solved quickly. */
const STEPS = { quick: 0.35, slow: 0.15, missed: -0.6 };
const QUICK_MS_PER_DIFFICULTY = 3000;

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.min(Math.max(value, EASIEST), most);

/** @param {any} value */
export function isPuzzleRecord(value) {
  if (value?.constructor !== Object) return false;
  const { difficulty = EASIEST, at = 0, bestRush = 0 } = value;
  return within(difficulty, HARDEST) === difficulty && isCount(at) && isCount(bestRush);
}

/** @param {import("../history/games.js").Finished[]} games By the 3BV/s of the latest wins. */
export function startingDifficulty(games) {
  const speeds = timedWins(games).slice(-RECENT_WINS).map(MEASURES.speed);
  return speeds.length ? within(1 + 2 * median(speeds), HARDEST_START) : EASIEST;
}

/**
 * Solving a much easier puzzle says nothing, and nor does missing a much harder one.
 * @type {(own: number, puzzle: number, ms: number | null) => number} A miss has no time.
 */
export function difficultyAfter(own, puzzle, ms) {
  if (ms === null) return puzzle > own + 1 ? own : within(own + STEPS.missed, HARDEST);
  const step = ms <= QUICK_MS_PER_DIFFICULTY * puzzle ? STEPS.quick : STEPS.slow;
  return puzzle < own - 1 ? own : within(own + step, HARDEST);
}

/** @type {(known: PuzzleRecord, more: PuzzleRecord) => PuzzleRecord} The later difficulty wins. */
export function mergedRecord(known, more) {
  const { difficulty, at } = (more.at ?? 0) >= (known.at ?? 1) ? more : known;
  const bestRush = Math.max(known.bestRush ?? 0, more.bestRush ?? 0);
  return { ...(at && { difficulty, at }), ...(bestRush && { bestRush }) };
}

// What a history adds up to, as pure functions.

/** @import {Finished} from "./games.js" */

/** How many games a list of the best has. */
export const BEST_COUNT = 5;

/** @type {Record<"time" | "speed" | "efficiency", (game: Finished) => number>} */
export const MEASURES = {
  time: ({ ms }) => ms,
  speed: ({ threeBV, ms }) => (1000 * threeBV) / ms,
  efficiency: ({ threeBV, clicks }) => threeBV / Math.max(clicks, 1),
};

export const MEASURE_NAMES = /** @type {const} */ (["time", "speed", "efficiency"]);

/** @param {Finished} game */
export function isWin({ result }) {
  return result !== "lost";
}

/** @param {{result: string, ms: number}} game An assisted win says nothing of pace, nor does a win by the first click. */
const isTimedWin = ({ result, ms }) => result === "won" && ms > 0;
/** @type {<Game extends {result: string, ms: number}>(games: Game[]) => Game[]} */
export const timedWins = (games) => games.filter(isTimedWin);

/** @param {ArrayLike<number>} values At least one. */
export function median(values) {
  const sorted = new Float64Array(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * `Map.groupBy` needs Safari 17.4.
 * @type {<Key>(games: Finished[], keyOf: (game: Finished) => Key) => Map<Key, Finished[]>}
 */
export function groupBy(games, keyOf) {
  const groups = new Map();
  for (const game of games) {
    const key = keyOf(game);
    if (groups.has(key)) groups.get(key).push(game);
    else groups.set(key, [game]);
  }
  return groups;
}

/**
 * Those with the lowest score, the lowest first. A long history is too slow to sort whole.
 * @type {(games: Finished[], count: number, score: (game: Finished) => number) => Finished[]}
 */
function leaders(games, count, score) {
  /** @type {Finished[]} */
  let best = [];
  let toBeat = Infinity;
  for (const game of games) {
    if (score(game) >= toBeat) continue;
    best = [...best, game].sort((a, b) => score(a) - score(b)).slice(0, count);
    if (best.length === count) toBeat = score(best[count - 1]);
  }
  return best;
}

/** @param {Finished} game Only a win without help sets a time. */
const timeSetBy = ({ result, ms }) => (result === "won" ? ms : Infinity);

/** @param {Finished[]} games The best times, the fastest first. */
export const fastest = (games, count = 1) => leaders(games, count, timeSetBy);

/** @type {(measure: keyof typeof MEASURES, games: Finished[], count: number) => Finished[]} The best first. */
export function bestIn(measure, games, count) {
  if (measure === "time") return fastest(games, count);
  return leaders(timedWins(games), count, (game) => -MEASURES[measure](game));
}

/** @param {Finished[]} games Those that are among the best in any measure. */
export function bestGames(games) {
  return [...new Set(MEASURE_NAMES.flatMap((measure) => bestIn(measure, games, BEST_COUNT)))];
}

/** @param {Finished[]} games In the order played. */
export function streaks(games) {
  let current = 0;
  let longest = 0;
  for (const game of games) {
    current = isWin(game) ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}

/**
 * The message that says how a game counts, and the time that it names.
 * @param {Finished} game
 * @param {Finished[]} games The best on its board, with or without it.
 * @param {boolean} isCleared It may have been played on after its filed ending.
 * @returns {[message?: string, ms?: number]} A plain loss needs none.
 */
export function standing(game, games, isCleared) {
  if (game.result === "lost") return isCleared ? ["standing.cleared"] : [];
  if (game.result === "assisted") return ["standing.assisted"];
  const best = fastest(games, 2).find((other) => other !== game);
  if (!best) return ["standing.firstBest"];
  return game.ms < best.ms ? ["standing.best", best.ms - game.ms] : ["standing.won", best.ms];
}

/**
 * The measures in which a game beats every other timed win on its board.
 * @type {(game: Finished, games: Finished[]) => string[]}
 */
export function personalBests(game, games) {
  if (!isTimedWin(game)) return [];
  return Object.entries(MEASURES).flatMap(([name, measure]) => {
    const sign = name === "time" ? -1 : 1;
    const isAsGood = (/** @type {Finished} */ other) =>
      other !== game && isTimedWin(other) && sign * measure(other) >= sign * measure(game);
    return games.some(isAsGood) ? [] : name;
  });
}

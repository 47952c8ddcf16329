// What a history adds up to, as pure functions.

/** @import {Finished} from "./games.js" */

/** @type {Record<"time" | "speed" | "efficiency", (game: Finished) => number>} */
export const MEASURES = {
  time: ({ ms }) => ms,
  speed: ({ threeBV, ms }) => (1000 * threeBV) / ms,
  efficiency: ({ threeBV, clicks }) => threeBV / Math.max(clicks, 1),
};

/** @param {Finished} game */
export function isWin({ result }) {
  return result !== "lost";
}

/** @param {Finished[]} games Assisted wins say nothing of pace, nor does a win by the first click. */
export const timedWins = (games) => games.filter(({ result, ms }) => result === "won" && ms > 0);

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
 * The best times, the fastest first. A long history is too slow to sort whole.
 * @param {Finished[]} games
 */
export function fastest(games, count = 1) {
  /** @type {Finished[]} */
  let best = [];
  for (const game of games) {
    if (game.result === "won" && game.ms < (best[count - 1]?.ms ?? Infinity)) {
      best = [...best, game].sort((a, b) => a.ms - b.ms).slice(0, count);
    }
  }
  return best;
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
 * The message that says how a filed game counts, and the time that it names.
 * @param {{id: string, category: string, isCleared: boolean}} ending
 * @param {Finished[]} history The games that count.
 * @returns {[message?: string, ms?: number]} A plain loss needs none.
 */
export function standing({ id, category, isCleared }, history) {
  const games = history.filter((game) => game.category === category);
  const index = games.findIndex((game) => game.id === id);
  if (index === -1) return ["standing.secondDaily"];
  const { result, ms } = games[index];
  if (result === "lost") return isCleared ? ["standing.cleared"] : [];
  if (result === "assisted") return ["standing.assisted"];
  const [best] = fastest(games.slice(0, index));
  if (!best) return ["standing.firstBest"];
  return ms < best.ms ? ["standing.best", best.ms - ms] : ["standing.won", best.ms];
}

/**
 * The measures in which a game beat every earlier timed win on its board.
 * @type {(id: string, history: Finished[]) => string[]}
 */
export function personalBests(id, history) {
  const wins = timedWins(history);
  const index = wins.findLastIndex((win) => win.id === id);
  if (index === -1) return [];
  const game = wins[index];
  const earlier = wins.slice(0, index).filter(({ category }) => category === game.category);
  return Object.entries(MEASURES).flatMap(([name, measure]) => {
    const sign = name === "time" ? -1 : 1;
    return earlier.every((other) => sign * measure(game) > sign * measure(other)) ? name : [];
  });
}

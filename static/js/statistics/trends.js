// How a player is doing on one board, as pure functions. Games are in the order played.
import { groupBy, isWin, MEASURES, median, timedWins } from "../history/totals.js";

/** @import {Finished} from "../history/games.js" */
/** @typedef {(win: Finished) => number} Measure */

const RECENT_WINS = 20;
const RECENT_GAMES = 100;
/** A break of this length ends a sitting. */
export const BREAK_MS = 30 * 60_000;

/**
 * The win rate of the last games, and the median time of the last wins, with how many there were.
 * @param {Finished[]} games
 */
export function recentResults(games, gameCount = RECENT_GAMES, winCount = RECENT_WINS) {
  const recent = games.slice(-gameCount);
  const times = timedWins(games).slice(-winCount).map(MEASURES.time);
  return {
    played: recent.length,
    won: recent.filter(isWin).length,
    timed: times.length,
    medianMs: times.length ? median(times) : undefined,
  };
}

/** @param {Finished[]} games At least one. The latest sitting, and the usual results before it. */
export function lastSitting(games) {
  const first = games.findLastIndex(
    ({ at, ms }, index) => index === 0 || at - ms - games[index - 1].at > BREAK_MS,
  );
  return {
    sitting: recentResults(games.slice(first), Infinity, Infinity),
    usual: recentResults(games.slice(0, first)),
  };
}

/** @param {Finished[]} games */
export function lossesByCause(games) {
  const counts = { mistake: 0, luck: 0, unknown: 0 };
  for (const game of games) if (!isWin(game)) counts[game.cause ?? "unknown"]++;
  return counts;
}

/** @param {Finished[]} wins How many a rolling median takes. Over thousands, 20 would only jitter. */
export const spanOf = (wins) => RECENT_WINS + 10 * Math.floor(wins.length / 1000);

/**
 * At most `limit` of the wins, evenly spread from the first to the last, and the highest and the
 * lowest besides. Each has its measure, and the rolling median, which counts skipped wins too.
 * @type {(wins: Finished[], measure: Measure, limit: number) => {at: number, value: number, median: number}[]}
 */
export function trend(wins, measure, limit) {
  const values = new Float64Array(wins.map(measure));
  const length = Math.min(wins.length, limit);
  const gap = (wins.length - 1) / Math.max(length - 1, 1);
  const spread = Array.from({ length }, (_, point) => Math.round(point * gap));
  let [lowest, highest] = [0, 0];
  for (let index = 1; index < values.length; index++) {
    if (values[index] < values[lowest]) lowest = index;
    if (values[index] > values[highest]) highest = index;
  }
  const indexes = [...new Set([...spread, lowest, highest])].sort((a, b) => a - b);
  return indexes.map((index) => {
    const recent = values.subarray(Math.max(index + 1 - spanOf(wins), 0), index + 1);
    return { at: wins[index].at, value: values[index], median: median(recent) };
  });
}

/** @type {(games: Finished[], unit: "day" | "month") => Finished[][]} By the player's calendar. */
export function byPeriod(games, unit) {
  const periods = groupBy(games, ({ at }) => {
    const date = new Date(at);
    const month = 12 * date.getFullYear() + date.getMonth();
    return unit === "month" ? month : 32 * month + date.getDate();
  });
  return [...periods.values()];
}

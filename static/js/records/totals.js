import { addDays } from "./days.js";

/** @import {Finished} from "./history.js" */

/** @param {Finished} game */
export function isWin({ result }) {
  return result !== "lost";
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
 * Runs of consecutive days won. Today is not missed until it is over.
 * @param {Finished[]} dailies One for each day.
 * @param {string} today
 */
export function dailyStreaks(dailies, today) {
  let current = 0;
  let longest = 0;
  let lastDay = "";
  for (const game of [...dailies].sort((a, b) => (a.day < b.day ? -1 : 1))) {
    const follows = lastDay === addDays(game.day, -1);
    current = isWin(game) ? (follows ? current : 0) + 1 : 0;
    longest = Math.max(longest, current);
    lastDay = game.day;
  }
  return { current: lastDay >= addDays(today, -1) ? current : 0, longest };
}

/** @param {number} ms */
export function seconds(ms) {
  return `${(Math.floor(ms / 10) / 100).toFixed(2)} s`;
}

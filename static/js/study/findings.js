// What the studies of one board's games add up to, as pure functions. docs/review.md has the method.

/**
 * @typedef {object} Findings Of one game, as the server studied it.
 * @property {boolean} isHex
 * @property {number} solved The share of its 3BV.
 * @property {number} usualMs 0 if it was too short to tell.
 * @property {Record<string, [moves: number, extraMs: number]>} costs By pattern, or "guess".
 * @property {number} survival The chance of surviving all its guesses.
 * @property {string} loss What lost it: a pattern, a kind of guess, or a slip. Empty for a win.
 */
/** @typedef {Findings & {ms: number}} Studied */
/** @typedef {{key: string, games: number, ms: number, changeMs?: number}} Cost For a whole game. */
/** @typedef {{key: string, games: number, parts: number[]}} Loss By third of the board. */
/** @typedef {{key: string, share: number, costMs?: number, lost?: number, of: number}} Focus */

export const LEAST_GAMES = 20;
const RECENT_GAMES = 100;
export const MOST_GAMES = 2 * RECENT_GAMES;
const LEAST_GAMES_OF_A_PATTERN = 5;
const LEAST_COST_MS = 50;
const LEAST_LOSSES = 3;
/** A difference counts if it is this many standard errors, and this share of the usual click. */
const CLEAR_ERRORS = 3;
const CLEAR_SHARE = 0.25;
/** What a loss wastes, on average. */
const HALF_A_GAME = 0.5;
/** @type {Record<string, number>} No practice prevents bad luck, and a better guess can lose too. */
const WASTED = { forced: 0, unknown: 0, risky: HALF_A_GAME / 2 };

/** @param {string} loss */
export const canBeTrained = (loss) => WASTED[loss] !== 0;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number[]} values */
const mean = (values) => sum(values) / values.length;

/**
 * What a move of that pattern takes over the usual click. Nothing, if too few of the games have one.
 * @type {(games: Studied[], key: string) => {games: number, ms: number, error: number} | undefined}
 */
function thought(games, key) {
  const costs = games.flatMap(({ costs }) => (costs[key] ? [costs[key]] : []));
  if (costs.length < LEAST_GAMES_OF_A_PATTERN) return undefined;
  const moves = sum(costs.map(([count]) => count));
  const ms = sum(costs.map(([, extraMs]) => extraMs)) / moves;
  const squares = sum(costs.map(([count, extraMs]) => (extraMs - count * ms) ** 2));
  const error = Math.sqrt((squares * costs.length) / (costs.length - 1)) / moves;
  return { games: costs.length, ms, error };
}

/**
 * The patterns that clearly slow the player, or did so until lately. The costliest is first.
 * @param {Studied[]} all The oldest first.
 */
export function timeCosts(all) {
  const games = all.filter(({ usualMs }) => usualMs).slice(-MOST_GAMES);
  if (games.length < LEAST_GAMES) return undefined;
  const hasHalves = games.length >= 2 * LEAST_GAMES;
  const half = hasHalves ? games.length >> 1 : 0;
  const usualMs = mean(games.map(({ usualMs }) => usualMs));
  const isClear = (/** @type {number} */ ms, /** @type {number} */ error) =>
    ms > Math.max(CLEAR_ERRORS * error, CLEAR_SHARE * usualMs);

  /** @type {(key: string) => Cost[]} */
  const costOf = (key) => {
    const [before, after] = [thought(games.slice(0, half), key), thought(games.slice(half), key)];
    const change = before && after && after.ms - before.ms;
    const hasChanged = change && isClear(Math.abs(change), Math.hypot(before.error, after.error));
    const now = hasChanged ? after : thought(games, key);
    // How often a pattern turns up is the boards' doing, so both halves are given the same rate.
    const rate = sum(games.map(({ costs }) => costs[key]?.[0] ?? 0)) / wholeBoardsIn(games);
    const [isSlow, wasSlow] = [now, hasChanged && before].map(
      (one) => one && isClear(one.ms, one.error) && rate * one.ms >= LEAST_COST_MS,
    );
    if (!now || !(isSlow || wasSlow)) return [];
    const changeMs = change === undefined ? undefined : rate * (hasChanged ? change : 0);
    return [{ key, games: now.games, ms: isSlow ? rate * now.ms : 0, changeMs }];
  };
  const keys = new Set(games.flatMap(({ costs }) => Object.keys(costs)));
  return {
    games: games.length,
    hasHalves,
    usualMs,
    wholeGameMs: sum(games.map(({ ms }) => ms)) / wholeBoardsIn(games),
    costs: [...keys].flatMap(costOf).sort((a, b) => b.ms - a.ms),
  };
}

/** @param {Studied[]} games */
const wholeBoardsIn = (games) => sum(games.map(({ solved }) => solved));

/**
 * What lost the recent games, the commonest first, and how many wins luck gave or took.
 * @param {Studied[]} all The oldest first.
 */
export function losses(all) {
  const games = all.slice(-RECENT_GAMES);
  if (games.length < LEAST_GAMES) return undefined;
  /** @type {Map<string, Loss>} */
  const causes = new Map();
  for (const { loss: key, solved } of games.filter(({ loss }) => loss)) {
    const cause = causes.get(key) ?? { key, games: 0, parts: [0, 0, 0] };
    cause.parts[Math.min(Math.floor(3 * solved), 2)]++;
    causes.set(key, { ...cause, games: cause.games + 1 });
  }
  const won = games.filter(({ loss }) => !loss).length;
  return {
    games: games.length,
    causes: [...causes.values()].sort((a, b) => b.games - a.games),
    luck: won - sum(games.map((game) => game.survival * chanceBeyond(game, games))),
  };
}

/** @type {(game: Studied, games: Studied[]) => number} How often the player wins from where it ended. */
function chanceBeyond({ loss, solved }, games) {
  const further = loss ? games.filter((other) => other.solved > solved) : [];
  return further.length ? mean(further.map((other) => Number(!other.loss))) : 1;
}

/**
 * By the share of the player's time that each wastes, in thought or in lost games. The worst is first.
 * @type {(games: Studied[]) => Focus[]}
 */
export function weaknesses(games) {
  const [time, lost] = [timeCosts(games), losses(games)];
  /** @type {Focus[]} */
  const candidates = [];
  for (const { key, ms } of time?.costs ?? []) {
    if (time && ms)
      candidates.push({ key, share: ms / time.wholeGameMs, costMs: ms, of: time.games });
  }
  for (const { key, games: count } of lost?.causes ?? []) {
    const wasted = count * (WASTED[key] ?? HALF_A_GAME);
    if (lost && canBeTrained(key) && count >= LEAST_LOSSES)
      candidates.push({ key, share: wasted / lost.games, lost: count, of: lost.games });
  }
  return candidates.sort((a, b) => b.share - a.share);
}

/** @param {Studied[]} games The one thing most worth practising. */
export const focusOf = (games) => weaknesses(games).at(0);

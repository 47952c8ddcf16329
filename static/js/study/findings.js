// What the studies of one board's games add up to, as pure functions. docs/review.md has the method.

/**
 * @typedef {object} Summary Of one game, as the server studied it.
 * @property {boolean} isHex
 * @property {number} solved The share of its 3BV.
 * @property {number} usualMs 0 if it was too short to tell.
 * @property {Record<string, [moves: number, extraMs: number]>} costs By pattern, or "guess".
 * @property {number} survival The chance of surviving all its guesses.
 * @property {string} loss What lost it: a pattern, a kind of guess, or a slip. Empty for a win.
 */
/** @typedef {Summary & {ms: number}} Studied */
/** @typedef {{games: number, ms: number, error: number}} Thought Of one move, over the usual click. */
/** @typedef {{key: string, games: number, ms: number, changeMs: number}} Cost For a whole game. */
/** @typedef {{key: string, games: number, ms: number, parts: number[]}} Loss By third of the board. */
/**
 * @typedef {object} Weakness
 * @property {string} key
 * @property {number} share Of the playing time, which it wastes.
 * @property {number} of How many games that rests on.
 * @property {number} [costMs]
 * @property {{games: number, share: number}} [lost]
 */

export const LEAST_GAMES = 20;
const LEAST_TO_HALVE = 2 * LEAST_GAMES;
const RECENT_GAMES = 100;
export const MOST_GAMES = 2 * RECENT_GAMES;
const LEAST_GAMES_OF_A_PATTERN = 5;
const LEAST_COST_MS = 50;
const LEAST_LOSSES = 3;
/** A difference counts if it is this many standard errors, and this share of the usual click. */
const CLEAR_ERRORS = 3;
const CLEAR_SHARE = 0.25;
/** @type {Record<string, number>} No practice prevents bad luck, and a better guess can lose too. */
const PREVENTABLE = { forced: 0, unknown: 0, risky: 0.5 };

/** @param {string} loss */
export const canBeTrained = (loss) => PREVENTABLE[loss] !== 0;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number[]} values */
const mean = (values) => sum(values) / values.length;

/** @type {(games: Studied[], key: string) => Thought | undefined} None if too few of the games have it. */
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
  const usualMs = mean(games.map(({ usualMs }) => usualMs));
  const keys = new Set(games.flatMap(({ costs }) => Object.keys(costs)));
  const costs = [...keys].flatMap((key) => costOf(key, games, usualMs) ?? []);
  return {
    games: games.length,
    hasHalves: games.length >= LEAST_TO_HALVE,
    usualMs,
    costs: costs.sort((a, b) => b.ms - a.ms),
    wholeGameMs: sum(games.map(({ ms }) => ms)) / wholeBoardsIn(games),
  };
}

/** @type {(key: string, games: Studied[], usualMs: number) => Cost | undefined} */
function costOf(key, games, usualMs) {
  // How often a pattern turns up is the boards' doing, so both halves are given the same rate.
  const rate = sum(games.map(({ costs }) => costs[key]?.[0] ?? 0)) / wholeBoardsIn(games);
  /** @type {(thought: {ms: number, error: number}) => number} For a whole game, or 0 if unclear. */
  const clearMs = ({ ms, error }) => {
    const least = Math.max(CLEAR_ERRORS * error, CLEAR_SHARE * usualMs, LEAST_COST_MS / rate);
    return Math.abs(ms) > least ? rate * ms : 0;
  };
  const half = games.length >= LEAST_TO_HALVE ? games.length >> 1 : 0;
  const [before, after] = [thought(games.slice(0, half), key), thought(games.slice(half), key)];
  const changeMs =
    before && after
      ? clearMs({ ms: after.ms - before.ms, error: Math.hypot(before.error, after.error) })
      : 0;
  const now = changeMs ? after : thought(games, key);
  if (!now) return undefined;
  const ms = Math.max(clearMs(now), 0);
  const wasSlow = before && changeMs && clearMs(before) > 0;
  return ms || wasSlow ? { key, games: now.games, ms, changeMs } : undefined;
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
  for (const { loss: key, solved, ms } of games.filter(({ loss }) => loss)) {
    const cause = causes.get(key) ?? { key, games: 0, ms: 0, parts: [0, 0, 0] };
    cause.parts[Math.min(Math.floor(3 * solved), 2)]++;
    causes.set(key, { ...cause, games: cause.games + 1, ms: cause.ms + ms });
  }
  const won = games.filter(({ loss }) => !loss).length;
  return {
    games: games.length,
    ms: sum(games.map(({ ms }) => ms)),
    causes: [...causes.values()].sort((a, b) => b.games - a.games),
    luck: won - sum(games.map((game) => game.survival * chanceBeyond(game, games))),
  };
}

/** @type {(game: Studied, games: Studied[]) => number} How often the player wins from where it ended. */
function chanceBeyond({ solved }, games) {
  const further = games.filter((other) => other.solved > solved);
  return further.length ? mean(further.map((other) => Number(!other.loss))) : solved;
}

/** @param {Studied[]} games What wastes their time, in thought or in lost games. The worst is first. */
export function weaknesses(games) {
  return [...slowness(games), ...errors(games)].sort((a, b) => b.share - a.share);
}

/** @param {Studied[]} games The one thing most worth practising. */
export const focusOf = (games) => weaknesses(games).at(0);

/** @type {(games: Studied[]) => Weakness[]} */
function slowness(games) {
  const found = timeCosts(games);
  if (!found) return [];
  return found.costs
    .filter(({ ms }) => ms)
    .map(({ key, ms }) => ({ key, share: ms / found.wholeGameMs, of: found.games, costMs: ms }));
}

/** @type {(games: Studied[]) => Weakness[]} */
function errors(games) {
  const found = losses(games);
  if (!found) return [];
  return found.causes
    .filter(({ key, games }) => canBeTrained(key) && games >= LEAST_LOSSES)
    .map(({ key, games, ms }) => {
      const lost = { games, share: ms / found.ms };
      return { key, share: lost.share * (PREVENTABLE[key] ?? 1), of: found.games, lost };
    });
}

// The daily's rules, as pure functions: which attempt counts, what is practice, and the streak.
// The date may move either way, by midnight, travel or a corrected clock.
import { isWin } from "../history/totals.js";
import { addDays, dayAt } from "../lib/days.js";

/** @import {Finished} from "../history/games.js" */
/**
 * A board is *forfeited* if it was first seen as practice, and *rehearsed* if it was practised
 * while its counted attempt was unfinished.
 * @typedef {"forfeited" | "rehearsed"} Practice
 */
/**
 * @typedef {object} Dailies What the device knows of one player's.
 * @property {string} today
 * @property {string[]} seen The days whose board has been on show.
 * @property {Record<string, Practice>} practice By day.
 * @property {string[]} late The days whose attempt was begun after they had passed.
 * @property {string[]} inPlay The days whose counted game is on the device, and not over.
 * @property {(day: string) => boolean} hasResult It reads the whole history, so it is asked last.
 */

/** @param {Dailies} dailies A loss that was undone is still in play, but is that day's result. */
export const unfinishedDays = ({ inPlay, hasResult }) =>
  inPlay.filter((day) => !hasResult(day)).sort();

/** @type {(day: string, dailies: Dailies) => "open" | "begun" | "spent"} The day's one attempt. */
export function attemptAt(day, { seen, inPlay, hasResult }) {
  if (inPlay.includes(day) && !hasResult(day)) return "begun";
  return seen.includes(day) ? "spent" : "open";
}

/**
 * Going on with a day's attempt gives up an earlier day's: the player could otherwise go back to
 * that board after seeing this one. A later day's waits.
 * @type {(day: string, dailies: Dailies) => {isPractice: boolean, givesUp?: string}}
 */
export function startOf(day, dailies) {
  const isPractice = attemptAt(day, dailies) === "spent";
  const givesUp = unfinishedDays(dailies).find((other) => other < day);
  return { isPractice, givesUp: isPractice ? undefined : givesUp };
}

/** @type {(day: string, dailies: Dailies) => boolean} Whether today's should take that board's place. */
export function isOutdated(day, dailies) {
  return (
    day < dailies.today || (day > dailies.today && attemptAt(dailies.today, dailies) !== "spent")
  );
}

/** @type {(game: {day: string, practice: boolean, revision: number}, dailies: Dailies) => Practice | undefined} */
export function practiceAfter({ day, practice, revision }, dailies) {
  const attempt = practice && attemptAt(day, dailies);
  if (attempt === "open") return "forfeited";
  // Revision 1 is only the opening, which the counted attempt shows too.
  return attempt === "begun" && revision > 1 ? "rehearsed" : dailies.practice[day];
}

/** @param {Dailies} dailies The unfinished attempt that practice has made assisted, if any. */
export function rehearsedDay(dailies) {
  const isRehearsed = (/** @type {string} */ day) => dailies.practice[day] === "rehearsed";
  return dailies.inPlay.find((day) => isRehearsed(day) && !dailies.hasResult(day));
}

/** @type {(day: string, dailies: Dailies) => "unfinished" | "practice" | "late" | "counts" | "early"} */
export function costOfSharedBoard(day, dailies) {
  const attempt = attemptAt(day, dailies);
  if (attempt === "begun") return "unfinished";
  if (attempt === "spent") return "practice";
  if (day < dailies.today) return "late";
  return day === dailies.today ? "counts" : "early";
}

/**
 * A backup from another device may bring a result that was in time, and then counts instead.
 * @type {(game: Finished, dailies: Dailies) => boolean}
 */
export const isLate = ({ day, at }, { late }) => late.includes(day) && dayAt(at) > day;

/** @type {(day: string, dailies: Dailies) => "unplayed" | "practised" | "unfinished"} */
export function statusWithoutResult(day, { seen, practice }) {
  if (!seen.includes(day)) return "unplayed";
  return practice[day] === "forfeited" ? "practised" : "unfinished";
}

/**
 * Runs of consecutive days won in time. Today is not missed until it is over, nor yesterday while its board
 * can still be finished. A later day's result joins the run once the days before it are won.
 * @type {(games: Finished[], dailies: Dailies) => {current: number, longest: number}}
 */
export function dailyStreaks(games, dailies) {
  const inTime = games.filter((game) => game.day && !isLate(game, dailies));
  const results = new Map(inTime.map((game) => [game.day, isWin(game)]));
  /** @type {Map<string, number>} The run that ends on each day won. */
  const runs = new Map();
  for (const day of [...results.keys()].sort()) {
    if (results.get(day)) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  }
  let last = dailies.today;
  if (!results.has(last)) last = addDays(last, -1);
  const canStillCount = attemptAt(last, dailies) === "begun" && !dailies.late.includes(last);
  if (last < dailies.today && canStillCount) last = addDays(last, -1);
  while (runs.has(last) && runs.has(addDays(last, 1))) last = addDays(last, 1);
  return { current: runs.get(last) ?? 0, longest: Math.max(0, ...runs.values()) };
}

/**
 * Of the games that count after an import, the dailies that replace another result, or an attempt
 * that was under way.
 * @type {(before: Finished[], after: Finished[], unfinished: string[]) => Finished[]}
 */
export function overturnedDailies(before, after, unfinished) {
  const byDay = new Map(before.map((game) => [game.day, game]));
  return after.filter(({ day, result, ms }) => {
    const earlier = day && byDay.get(day);
    return earlier ? earlier.result !== result || earlier.ms !== ms : unfinished.includes(day);
  });
}

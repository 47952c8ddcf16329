// One line of the household's table for each person, however their results came. This is pure.
import { median, timedWins } from "../history/totals.js";
import { COLOURS, isSameName, nameKey } from "../storage/names.js";

/** @import {Report, Result} from "./fragment.js" */
/**
 * @typedef {object} Line One person's results.
 * @property {string} [id] Of a player on this device.
 * @property {string} name Empty for someone who plays alone and has given none.
 * @property {string} [colour]
 * @property {Result[]} results
 */

/** A win with help comes after every win without, however quick it was. */
const ORDER = ["won", "assisted", "lost", "unfinished", "unplayed"];
/** A child who improves should not race last year's self. */
const WINS_IN_MEDIAN = 20;

/** @type {(one: string, other: string) => number} The same on every device, unlike `localeCompare`. */
const byText = (one, other) => Number(one > other) - Number(one < other);

/** @param {{result: string, ms: number}[]} earlier The oldest first. */
export function usualTime(earlier) {
  const times = timedWins(earlier).map(({ ms }) => ms);
  return times.length ? Math.round(median(times.slice(-WINS_IN_MEDIAN))) : undefined;
}

/**
 * One report for each name and day, the oldest day first, in whatever order they came. Of two that
 * disagree, the one that was in time stays, and then the worse: a second try improves nothing.
 * @param {Report[]} reports
 */
export function distinct(reports) {
  const sorted = reports.toSorted(
    (a, b) =>
      byText(a.day, b.day) ||
      byText(nameKey(a.name), nameKey(b.name)) ||
      Number(a.isLate ?? 0) - Number(b.isLate ?? 0) ||
      ORDER.indexOf(b.result) - ORDER.indexOf(a.result) ||
      b.ms - a.ms ||
      byText(b.pace ?? "", a.pace ?? "") ||
      (b.median ?? 0) - (a.median ?? 0) ||
      byText(a.name, b.name),
  );
  return sorted.filter(({ day, name }, index) => {
    const before = sorted[index - 1];
    return before?.day !== day || !isSameName(before.name, name);
  });
}

/**
 * A report fills a day on which the player of that name has no result of their own. Anyone else
 * gets a colour by their place among `all` the reports, so that it is the same on every day.
 * @type {(players: Line[], reports: Report[], all?: Report[]) => Line[]}
 */
export function withReports(players, reports, all = reports) {
  const lines = players.map((line) => ({ ...line, colour: line.colour ?? COLOURS[0] }));
  const free = COLOURS.filter((colour) => lines.every((line) => line.colour !== colour));
  const colours = [...free, ...COLOURS];
  const everyone = [...new Set(all.map(({ name }) => nameKey(name)))];
  for (const report of reports) {
    const [{ name, day }, result] = [report, { ...report, isReported: true }];
    const line = lines.find((one) => isSameName(one.name, name));
    if (!line) {
      const colour = colours[everyone.indexOf(nameKey(name)) % colours.length];
      lines.push({ name, colour, results: [result] });
    } else if (!isFinished(resultOn(line, day))) {
      line.results = [...line.results.filter((one) => one.day !== day), result];
    }
  }
  return lines;
}

/** @type {(line: Line, day: string) => Result} */
export function resultOn({ results }, day) {
  return results.find((one) => one.day === day) ?? { day, result: "unplayed", ms: 0 };
}

/** @param {Result} result */
export const isFinished = ({ result }) => ORDER.indexOf(result) < ORDER.indexOf("unfinished");

/** @param {Result} result Under 1, a win was quicker than usual. A player's first has none. */
export const shareOfMedian = ({ result, ms, median }) =>
  result !== "lost" && median ? ms / median : undefined;

/** @type {(lines: Line[], day: string, byMedian?: boolean) => Line[]} The best first. */
export function ranked(lines, day, byMedian = false) {
  const figure = (/** @type {Result} */ result) =>
    (byMedian && shareOfMedian(result)) || Number.MAX_VALUE;
  return lines.toSorted((one, other) => {
    const [a, b] = [resultOn(one, day), resultOn(other, day)];
    const byResult = ORDER.indexOf(a.result) - ORDER.indexOf(b.result);
    return byResult || figure(a) - figure(b) || (a.result === "lost" ? 0 : a.ms - b.ms);
  });
}

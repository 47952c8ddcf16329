// One line of the household's table for each person, however their results came. This is pure.
import { isSameName } from "../storage/names.js";

/** @import {Report} from "./fragment.js" */
/** @typedef {{day: string, result: string, ms: number}} Result */
/**
 * @typedef {object} Line One person's results.
 * @property {string} name Empty for someone who plays alone and has given none.
 * @property {string} [colour]
 * @property {Result[]} results
 * @property {boolean} [isReported] Whether any of the results came by a link.
 */

/**
 * A report fills a day with no result yet. So a player's own result wins, and then the first link.
 * @type {(players: Line[], reports: Report[]) => Line[]}
 */
export function withReports(players, reports) {
  const lines = players.map((line) => ({ ...line }));
  for (const report of reports) {
    const { name, day } = report;
    const line = lines.find((one) => isSameName(one.name, name));
    if (!line) {
      lines.push({ name, results: [report], isReported: true });
    } else if (!hasResultOn(day, line)) {
      line.results = [...line.results.filter((one) => one.day !== day), report];
      line.isReported = true;
    }
  }
  return lines;
}

/** @type {(day: string, line: Line) => boolean} */
function hasResultOn(day, { results }) {
  return results.some((one) => one.day === day && one.result !== "unfinished");
}

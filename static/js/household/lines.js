// One line of the household's table for each person, however their results came. This is pure.
import { isSameName } from "../lib/names.js";

/** @import {Report} from "./fragment.js" */
/** @typedef {{day: string, result: string, ms: number}} Result */
/**
 * @typedef {object} Line One person's results.
 * @property {string} name Empty for someone who plays alone and has given none.
 * @property {string} [colour]
 * @property {Result[]} results
 * @property {string} [reportedAs] The name in the links, if any of the results came by one.
 */

/**
 * A report fills a day with no result yet. So a player's own record wins, and then the first link.
 * @type {(players: Line[], reports: Report[]) => Line[]}
 */
export function withReports(players, reports) {
  const lines = players.map((line) => ({ ...line }));
  for (const report of reports) {
    const { name, day } = report;
    const line =
      lines.find((one) => isSameName(one.name, name)) ??
      lines.slice(0, players.length).find((player) => sharesAWin(player, name, reports));
    if (!line) {
      lines.push({ name, results: [report], reportedAs: name });
    } else if (!hasResultOn(day, line)) {
      line.results = [...line.results.filter((one) => one.day !== day), report];
      line.reportedAs = name;
    }
  }
  return lines;
}

/** @type {(day: string, line: Line) => boolean} */
function hasResultOn(day, { results }) {
  return results.some((one) => one.day === day && one.result !== "unfinished");
}

/**
 * Links say "Mum", and her backup had no name. The same win, to the millisecond, shows who she is.
 * @type {(player: Line, name: string, reports: Report[]) => boolean}
 */
function sharesAWin({ results }, name, reports) {
  const wins = reports.filter((report) => isSameName(report.name, name) && report.ms > 0);
  return wins.some((win) => results.some(({ day, ms }) => day === win.day && ms === win.ms));
}

// The daily results that this device knows: its own players', and those that links have reported.
import { emit } from "../lib/dom.js";
import { isSameName } from "../lib/names.js";
import { currentPlayer, playerIds } from "../lib/players.js";
import { asPlayer, Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { attemptedDays, practiceOn } from "../records/attempts.js";
import { dailyResults } from "../records/history.js";
import { isReport } from "./fragment.js";

/** @import {Report} from "./fragment.js" */
/**
 * @typedef {object} Line One person's results.
 * @property {string} name Empty for someone who plays alone and has given none.
 * @property {string} [colour]
 * @property {boolean} isReported
 * @property {{day: string, result: string, ms: number}[]} results
 */

/** A large family's last two months. */
const MOST_REPORTS = 500;

/** @type {Store<Report[]>} The oldest first. */
const reports = new Store("reports", {
  version: 1,
  empty: [],
  isShared: true,
  isValid: (all) => all.every(isReport),
});
/** @type {Store<{name?: string}>} What someone who plays alone put in their last link. */
const signature = new Store("signature", { version: 1, empty: {}, isValid: objectOf(isText) });

export const ownName = () => currentPlayer()?.name ?? signature.read().name ?? "";

/** @param {string} name */
export const rememberOwnName = (name) => currentPlayer() || signature.write({ name });

/** @type {(days: string[]) => Line[]} Every player, and whoever has reported one of these days. */
export function linesFor(days) {
  const own = playerIds().map((id) => asPlayer(id, () => ownLine(days)));
  const reported = reports.read().filter(({ day }) => days.includes(day));
  /** @type {Line[]} */
  const others = [];
  for (const report of reported) {
    const line = others.find(({ name }) => isSameName(name, report.name));
    if (line) line.results.push(report);
    else others.push({ name: report.name, isReported: true, results: [report] });
  }
  return [...own, ...others];
}

/** @type {(days: string[]) => Line} */
function ownLine(days) {
  const finished = dailyResults(days);
  const isBegun = (/** @type {string} */ day) =>
    attemptedDays().includes(day) && practiceOn(day) !== "forfeited";
  const unfinished = days.filter((day) => isBegun(day) && !finished.some((one) => one.day === day));
  const results = [...finished, ...unfinished.map((day) => ({ day, result: "unfinished", ms: 0 }))];
  return { name: ownName(), colour: currentPlayer()?.colour, isReported: false, results };
}

/** @type {(report: Report) => boolean} Whether it was new. */
export function addReport(report) {
  const isKnown = linesFor([report.day]).some((line) => covers(line, report));
  if (!isKnown) change([...reports.read(), report].slice(-MOST_REPORTS));
  return !isKnown;
}

/**
 * Whether a report adds nothing to this line. Of two reports from one name for a day, the first
 * stays. But Ann's friend may be called Ann too, so a player's line covers only the same result.
 * @type {(line: Line, report: Report) => boolean}
 */
function covers({ name, isReported, results: [known] }, report) {
  if (!known || !isSameName(name, report.name)) return false;
  const isSameTime = known.result === "lost" || known.ms === report.ms;
  return isReported || (known.result === report.result && isSameTime);
}

/** @param {string} name */
export function removeReportsOf(name) {
  change(reports.read().filter((report) => !isSameName(report.name, name)));
}

/** @param {Report[]} all */
function change(all) {
  reports.write(all);
  emit("reports:changed");
}

addEventListener("storage", ({ key }) => key === reports.key && emit("reports:changed"));

// The daily results that this device knows: its own players', and those that links have reported.
import { dailies } from "../daily/attempts.js";
import { isLate, statusWithoutResult } from "../daily/rules.js";
import { byEnding } from "../history/games.js";
import { allDailyResults, dailyResults } from "../history/history.js";
import { emit } from "../lib/events.js";
import { isSameName } from "../storage/names.js";
import { currentPlayer, playerIds } from "../storage/players.js";
import { asPlayer, currentPlayerId, Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";
import { isReport } from "./fragment.js";
import { distinct, isFinished, ranked, resultOn, usualTime, withReports } from "./lines.js";

/** @import {Report} from "./fragment.js" */
/** @import {Line} from "./lines.js" */

/** A large family's last two months. */
const MOST_REPORTS = 500;

/** @type {Store<Report[]>} The oldest first. */
const reports = new Store("reports", [], (all) => all.every(isReport));
/** @type {Store<{name?: string}>} What someone who plays alone put in their last link. */
const signature = new Store("signature", {}, objectOf(isText));

export const ownName = () => currentPlayer()?.name ?? signature.read().name ?? "";

/** @param {string} name */
export const rememberOwnName = (name) => currentPlayer() || signature.write({ name });

/** @type {(days: string[]) => Line[]} Every player, and whoever has a report on one of those days. */
export function linesFor(days) {
  const own = playerIds().map((id) => asPlayer(id, () => ownLine(days)));
  const known = reports.read().filter(({ day }) => days.includes(day));
  return withReports(own, known.map(withMedian), reports.read());
}

/** @type {(day: string, lines?: Line[]) => (Report & Line)[]} Whoever has finished it, the best first. */
export function finishersOf(day, lines = linesFor([day])) {
  const all = ranked(lines, day).map((line) => ({ ...resultOn(line, day), ...line }));
  return all.filter(isFinished);
}

/** @type {(days: string[]) => Line} */
function ownLine(days) {
  const [known, all] = [dailies(), allDailyResults().sort(byEnding)];
  const finished = dailyResults(days).map((game) => {
    const { day, result, ms, pace } = game;
    const median = usualTime(all.slice(0, all.indexOf(game)));
    return { day, result, ms, pace, median, isLate: isLate(game, known) };
  });
  const unfinished = days
    .filter((day) => statusWithoutResult(day, known) === "unfinished" && !known.hasResult(day))
    .map((day) => ({ day, result: "unfinished", ms: 0 }));
  const results = [...finished, ...unfinished];
  return { id: currentPlayerId(), name: ownName(), colour: currentPlayer()?.colour, results };
}

/** @param {Report} report A link of version 1 has no median, so that name's earlier reports give it. */
function withMedian(report) {
  if (report.median || report.pace) return report;
  const isEarlier = (/** @type {Report} */ { day, name }) =>
    day < report.day && isSameName(name, report.name);
  return { ...report, median: usualTime(reports.read().filter(isEarlier)) };
}

export const allReports = () => reports.read();

/** @param {Report[]} more From a link or a backup. */
export function addReports(more) {
  if (more.length) change(distinct([...reports.read(), ...more]).slice(-MOST_REPORTS));
}

/** @type {(name: string, day: string) => void} */
export function removeReport(name, day) {
  change(reports.read().filter((report) => report.day !== day || !isSameName(report.name, name)));
}

/** @param {Report[]} all */
function change(all) {
  reports.write(all);
  emit("reports:changed");
}

reports.onChange(() => emit("reports:changed"));

// The daily results that this device knows: its own players', and those that links have reported.
import { emit } from "../lib/dom.js";
import { isSameName } from "../lib/names.js";
import { currentPlayer, playerIds } from "../lib/players.js";
import { asPlayer, Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { attemptedDays, practiceOn } from "../records/attempts.js";
import { dailyResults } from "../records/history.js";
import { isReport } from "./fragment.js";
import { withReports } from "./lines.js";

/** @import {Report} from "./fragment.js" */
/** @import {Line} from "./lines.js" */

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

/** @type {(days: string[], known?: Report[]) => Line[]} Every player, and whoever has reported. */
export function linesFor(days, known = reports.read()) {
  const own = playerIds().map((id) => asPlayer(id, () => ownLine(days)));
  return withReports(
    own,
    known.filter(({ day }) => days.includes(day)),
  );
}

/** @type {(days: string[]) => Line} */
function ownLine(days) {
  const finished = dailyResults(days);
  const isBegun = (/** @type {string} */ day) =>
    attemptedDays().includes(day) && practiceOn(day) !== "forfeited";
  const unfinished = days.filter((day) => isBegun(day) && !finished.some((one) => one.day === day));
  const results = [...finished, ...unfinished.map((day) => ({ day, result: "unfinished", ms: 0 }))];
  return { name: ownName(), colour: currentPlayer()?.colour, results };
}

/** @type {(report: Report) => boolean} Whether it was new. */
export function addReport(report) {
  const all = [...reports.read(), report];
  const isNew = linesFor([report.day], all).some(({ results }) => results.includes(report));
  if (isNew) change(all.slice(-MOST_REPORTS));
  return isNew;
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

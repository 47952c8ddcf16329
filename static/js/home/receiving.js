// The screen that somebody's link to a day's results opens.
import { addDays, today } from "../lib/days.js";
import { find } from "../lib/dom.js";
import { formatList, text } from "../lib/messages.js";
import { isSameName } from "../storage/names.js";
import { entryState, setEntryState } from "../screens/state.js";
import { readFragment } from "../household/fragment.js";
import { showDay } from "./main.js";
import { addReports, finishersOf } from "../household/results.js";

/** The two ends of the world's time zones are 26 hours apart. */
const MOST_DAYS_AHEAD = 2;

export function open() {
  const reports = readFragment(location.hash);
  if (typeof reports === "string") refuse(reports);
  else if (reports[0].day > addDays(today(), MOST_DAYS_AHEAD)) refuse("early");
  else accept(reports);
}

/** @param {string} cause */
function refuse(cause) {
  find("#report-text").textContent = text(`report.${cause}`);
  find("#report-text").className = "danger";
}

/** @param {import("../household/fragment.js").Report[]} reports */
function accept(reports) {
  const [{ day }] = reports;
  const known = finishersOf(day);
  const knownAs = (/** @type {string} */ name) => known.find((one) => isSameName(one.name, name));
  // The result of a player here comes back in others' links, and must not outlast a change of name.
  const others = reports.filter(({ name }) => !knownAs(name) || knownAs(name)?.isReported);
  // A switch of player, or Back, opens this screen again, when they are no longer new.
  const newNames =
    entryState().newNames ?? others.map(({ name }) => name).filter((name) => !knownAs(name));
  addReports(others);
  setEntryState({ newNames });
  const news = newNames.length ? "report.added" : "report.known";
  find("#report-text").textContent = text(news, { names: formatList(newNames) });
  showDay(day);
}

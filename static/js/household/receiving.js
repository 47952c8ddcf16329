// The screen that somebody's link to their daily result opens.
import { dailies } from "../daily/attempts.js";
import { attemptAt } from "../daily/rules.js";
import { addDays, today } from "../lib/days.js";
import { find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { joinSentences, seconds, text } from "../lib/messages.js";
import { entryState, setEntryState } from "../screens/state.js";
import { readFragment } from "./fragment.js";
import { addReport } from "./results.js";
import { drawTables } from "./table.js";

/** The two ends of the world's time zones are 26 hours apart. */
const MOST_DAYS_AHEAD = 2;

export function open() {
  const report = readFragment(location.hash);
  if (typeof report === "string") refuse(report);
  else if (report.day > addDays(today(), MOST_DAYS_AHEAD)) refuse("early");
  else accept(report);
}

/** @param {string} cause */
function refuse(cause) {
  find("#report-body").hidden = true;
  find("#report-text").textContent = text(`report.${cause}`);
}

/** @param {import("./fragment.js").Report} report */
function accept(report) {
  const { name, day, result, ms } = report;
  const values = { name, date: formatDate(day, { dateStyle: "long" }), time: seconds(ms) };
  const news = text(`report.${result}`, values);
  const isNew = entryState().isNewReport ?? addReport(report);
  setEntryState({ isNewReport: isNew });
  find("#report-text").textContent = isNew ? news : joinSentences(news, text("report.known"));
  find("#report-invitation").hidden = attemptAt(today(), dailies()) !== "open";
  find("#report .household").dataset.day = day;
  drawTables();
}

// Opening somebody's link to their daily result, from the address or from "Load a board".
import { dailies } from "../daily/attempts.js";
import { attemptAt } from "../daily/rules.js";
import { addDays, today } from "../lib/days.js";
import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { find } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { formatDate } from "../lib/locale.js";
import { joinSentences, seconds, text } from "../lib/messages.js";
import { readFragment } from "./fragment.js";
import { addReport } from "./results.js";
import { drawTables } from "./table.js";

/** The two ends of the world's time zones are 26 hours apart. */
const MOST_DAYS_AHEAD = 2;

/** @type {() => void} It is shown again for another player, and in another language. */
let showNews = () => {};

/** @param {string} fragment */
export function openReport(fragment) {
  history.replaceState(history.state, "", location.pathname + location.search);
  const report = readFragment(fragment);
  if (typeof report === "string") refuse(report);
  else if (report.day > addDays(today(), MOST_DAYS_AHEAD)) refuse("early");
  else accept(report);
  showNews();
  closeDialogs();
  openDialog("report");
}

/** @param {string} cause */
function refuse(cause) {
  find("#report-body").hidden = true;
  showNews = () => (find("#report-text").textContent = text(`report.${cause}`));
}

/** @param {import("./fragment.js").Report} report */
function accept(report) {
  const { name, day, result, ms } = report;
  const isNew = addReport(report);
  find("#report-body").hidden = false;
  find("#report .household").dataset.day = day;
  showNews = () => {
    const values = { name, date: formatDate(day, { dateStyle: "long" }), time: seconds(ms) };
    const news = text(`report.${result}`, values);
    find("#report-text").textContent = isNew ? news : joinSentences(news, text("report.known"));
    find("#report-invitation").hidden = attemptAt(today(), dailies()) !== "open";
    drawTables();
  };
}

listen("language:changed", () => showNews());
listen("player:switched", () => showNews());

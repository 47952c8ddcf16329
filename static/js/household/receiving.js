// Opening somebody's link to their daily result, from the address or from "Load a board".
import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { addDays, today } from "../lib/days.js";
import { find, listen } from "../lib/dom.js";
import { written } from "../lib/locale.js";
import { inARow, seconds, text } from "../lib/messages.js";
import { isResultFragment } from "../lib/pasted-links.js";
import { attemptedDays } from "../records/attempts.js";
import { readFragment } from "./fragment.js";
import { addReport } from "./results.js";
import { drawTables } from "./table.js";

/** The two ends of the world's time zones are 26 hours apart. */
const MOST_DAYS_AHEAD = 2;

/** @type {() => void} It is shown again for another player, and in another language. */
let showNews = () => {};

/** @param {string} fragment */
function open(fragment) {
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
    const values = { name, date: written(day, { dateStyle: "long" }), time: seconds(ms) };
    const news = text(`report.${result}`, values);
    find("#report-text").textContent = isNew ? news : inARow(news, text("report.known"));
    find("#report-invitation").hidden = attemptedDays().includes(today());
    drawTables();
  };
}

function openAddress() {
  const { hash, pathname, search } = location;
  if (!isResultFragment(hash)) return;
  history.replaceState(history.state, "", pathname + search);
  open(hash);
}

addEventListener("hashchange", openAddress);
listen("result-link:pasted", (fragment, event) => {
  event.preventDefault();
  find("#code", HTMLInputElement).value = "";
  open(fragment);
});
listen("language:changed", () => showNews());
listen("player:switched", () => showNews());
openAddress();

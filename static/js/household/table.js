// The household's table: one day's results, and a mark for each day of its week. The name of a
// player on this device is the button that switches to them.
import { copyOf, fill, find, on, replaceIfChanged } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { percent, seconds, text } from "../lib/messages.js";
import { paintAvatar, playerButton } from "../players/switcher.js";
import { tabState } from "../screens/state.js";
import { players } from "../storage/players.js";
import { ranked, resultOn, shareOfMedian } from "./lines.js";
import { removeReport } from "./results.js";
import { inWords, shownName } from "./words.js";

/** @import {Result} from "./fragment.js" */
/** @import {Line} from "./lines.js" */

/** @type {(lines: Line[], day: string, week: string[]) => void} */
export function drawTable(lines, day, week) {
  find("#household").hidden = lines.length < 2; // someone who plays alone has nobody to compare with
  const hasMedians = lines.some((line) => shareOfMedian(resultOn(line, day)));
  const byMedian = hasMedians && Boolean(tabState().ranksByMedian);
  find("#by-median").hidden = !hasMedians;
  find("#by-median input", HTMLInputElement).checked = byMedian;

  const head = find("tr", HTMLElement, copyOf("#household-head-template"));
  head.children[1].textContent = text(byMedian ? "household.ofMedian" : "household.result");
  head.children[1].after(...week.map((each) => heading(each, each === day)));
  replaceIfChanged(find("#household thead"), [head]);
  const rows = ranked(lines, day, byMedian).map((line) => {
    const row = rowOf(line, day);
    fill(row, figures(resultOn(line, day), byMedian));
    row.dataset.result = resultOn(line, day).result;
    row.children[1].after(...week.map((each) => mark(resultOn(line, each))));
    return row;
  });
  replaceIfChanged(find("#household tbody"), lines.length < 2 ? [] : rows);
}

/** @type {(day: string, isChosen: boolean) => HTMLElement} */
function heading(day, isChosen) {
  const cell = document.createElement("th");
  cell.scope = "col";
  cell.textContent = formatDate(day, { weekday: "narrow" });
  cell.setAttribute("aria-label", formatDate(day, { weekday: "long" }));
  if (isChosen) cell.setAttribute("aria-current", "date");
  return cell;
}

/** @type {(line: Line, day: string) => HTMLElement} */
function rowOf(line, day) {
  const row = find("tr", HTMLElement, copyOf("#household-line-template"));
  const [name, player] = [shownName(line), players().find(({ id }) => id === line.id)];
  fill(row, { name });
  paintAvatar(find(".avatar", HTMLElement, row), { ...line, name });
  if (player && players().length > 1)
    find(".name", HTMLElement, row).replaceWith(playerButton(player));
  const remove = find("[data-removes-report]", HTMLButtonElement, row);
  [remove.value, remove.dataset.day] = [name, day];
  remove.title = text("household.remove", { name });
  remove.setAttribute("aria-label", remove.title);
  if (!resultOn(line, day).isReported)
    row.querySelectorAll("[data-reported]").forEach((part) => part.remove());
  return row;
}

/** @type {(result: Result, byMedian: boolean) => {figure: string, remark: string}} */
function figures(outcome, byMedian) {
  const { result, ms, isLate } = outcome;
  const time = ["won", "assisted"].includes(result) ? seconds(ms) : "";
  const share = byMedian && shareOfMedian(outcome);
  const remarks = [
    share && time,
    byMedian && time && !share && text("household.noMedian"),
    !time && text(`daily.${result}`),
    result === "assisted" && text("household.assisted"),
    isLate && text("household.late"),
  ];
  return { figure: share ? percent(share) : time, remark: remarks.filter(Boolean).join(" · ") };
}

/** @param {Result} result */
function mark(result) {
  const sign = document.createElement("i");
  sign.title = inWords(result);
  sign.setAttribute("role", "img");
  sign.setAttribute("aria-label", sign.title);
  sign.dataset.mark = result.result;
  sign.toggleAttribute("data-late", Boolean(result.isLate));
  const cell = document.createElement("td");
  cell.append(sign);
  return cell;
}

on("click", "[data-removes-report]", (button) => {
  removeReport(String(button.getAttribute("value")), String(button.dataset.day));
  find("#day-title").focus(); // the button has gone
});

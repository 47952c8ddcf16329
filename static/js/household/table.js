// The household's table: one day's results, and its week's. It fills each `.household` on the page.
import { today, weekOf } from "../lib/days.js";
import { copyOf, fill, find, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { firstWeekday, formatDate } from "../lib/locale.js";
import { seconds, text } from "../lib/messages.js";
import { paintAvatar } from "../players/switcher.js";
import { linesFor, removeReportsOf } from "./results.js";

/** @import {Line} from "./lines.js" */

/** A win with help comes after every win without, however quick it was. */
const ORDER = ["won", "assisted", "lost", "unfinished", "unplayed"];

export function drawTables() {
  for (const holder of document.querySelectorAll(".household")) {
    const day = holder.getAttribute("data-day") ?? today();
    const week = weekOf(day, firstWeekday());
    const lines = linesFor(week).sort((one, other) => compare(one, other, day));
    // Someone who plays alone has nobody to compare with.
    holder.replaceChildren(...(lines.length > 1 ? [table(lines, day, week)] : []));
  }
}

/** @type {(line: Line, day: string) => {result: string, ms: number}} */
function resultOn({ results }, day) {
  return results.find((one) => one.day === day) ?? { result: "unplayed", ms: 0 };
}

/** @type {(one: Line, other: Line, day: string) => number} */
function compare(one, other, day) {
  const [a, b] = [resultOn(one, day), resultOn(other, day)];
  const byResult = ORDER.indexOf(a.result) - ORDER.indexOf(b.result);
  return byResult || (a.result === "lost" ? 0 : a.ms - b.ms);
}

/** @type {(lines: Line[], day: string, week: string[]) => DocumentFragment} */
function table(lines, day, week) {
  const parts = copyOf("#household-template");
  const date = formatDate(day, { day: "numeric", month: "short" });
  fill(parts, { day: day === today() ? text("household.today") : date });
  find("thead tr", HTMLElement, parts).append(...week.map((each) => heading(each, each === day)));
  find("tbody", HTMLElement, parts).append(...lines.map((line) => row(line, day, week)));
  return parts;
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

/** @type {(line: Line, day: string, week: string[]) => HTMLElement} */
function row(line, day, week) {
  const cells = find("tr", HTMLElement, copyOf("#household-line-template"));
  const name = line.name || text("household.you");
  const { result, ms } = resultOn(line, day);
  const isWin = ["won", "assisted"].includes(result);
  const remark = result === "won" ? "" : text(`household.${result}`);
  fill(cells, { name, time: isWin ? seconds(ms) : "", result: remark });
  cells.dataset.result = result;
  paintAvatar(find(".avatar", HTMLElement, cells), { ...line, name });
  const button = find("button", HTMLButtonElement, cells);
  button.value = name;
  button.title = text("household.remove", { name });
  button.setAttribute("aria-label", button.title);
  if (!line.isReported) find("[data-reported]", HTMLElement, cells).remove();
  cells.append(...week.map((each) => mark(resultOn(line, each))));
  return cells;
}

/** @param {{result: string, ms: number}} outcome */
function mark({ result, ms }) {
  const sign = document.createElement("i");
  sign.title = text(`household.${result}`, { time: seconds(ms) });
  sign.setAttribute("role", "img");
  sign.setAttribute("aria-label", sign.title);
  sign.dataset.mark = result;
  const cell = document.createElement("td");
  cell.append(sign);
  return cell;
}

on("click", "[data-removes-reports]", (button) => {
  const holder = /** @type {HTMLElement} */ (button.closest(".household"));
  removeReportsOf(String(button.getAttribute("value")));
  // The table has been drawn again, without the button.
  holder.tabIndex = -1;
  holder.focus();
});

listen("reports:changed", drawTables);
listen("players:changed", drawTables);
listen("game:shown", ({ day, over }) => day && over && drawTables());
drawTables();

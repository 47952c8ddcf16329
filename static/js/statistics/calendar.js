// The daily's part of Statistics: today's result, the streaks and a calendar.
import { dailies } from "../daily/attempts.js";
import { dailyStreaks, statusWithoutResult } from "../daily/rules.js";
import { addDays, dayOf, today, weekOf } from "../lib/days.js";
import { copyOf, fill, find, on } from "../lib/dom.js";
import { firstWeekday, formatDate } from "../lib/locale.js";
import { seconds, text } from "../lib/messages.js";

/** @import {Finished} from "../history/games.js" */

/** @type {Map<string, Finished>} */
let results = new Map();
let monthsBack = 0;

/** @param {Finished[]} games */
export function drawCalendar(games) {
  results = new Map(games.filter(({ day }) => day).map((game) => [game.day, game]));
  const { current, longest } = dailyStreaks(games, dailies());
  fill(find("#daily-statistics"), { today: todaysResult(), streak: current, longest });
  monthsBack = 0;
  drawMonth();
}

function todaysResult() {
  return text(`today.${resultOf(today())}`, { time: seconds(results.get(today())?.ms ?? 0) });
}

/** @param {string} day */
function resultOf(day) {
  return results.get(day)?.result ?? statusWithoutResult(day, dailies());
}

function drawMonth() {
  const [year, month] = today().split("-").map(Number);
  const first = dayOf(Date.UTC(year, month - 1 - monthsBack));
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index));
  const buttons = days.filter((day) => day.startsWith(first.slice(0, 7))).map(dayButton);
  const firstWeek = weekOf(first, firstWeekday());
  buttons[0].style.gridColumnStart = String(firstWeek.indexOf(first) + 1);
  const weekdays = firstWeek.map((day) => {
    const textContent = formatDate(day, { weekday: "short" });
    return Object.assign(document.createElement("small"), { textContent });
  });
  find("#month").textContent = formatDate(first, { month: "long", year: "numeric" });
  find("#calendar").replaceChildren(...weekdays, ...buttons);
  find("[data-months='1']", HTMLButtonElement).disabled = monthsBack === 0;
}

/** @param {string} day */
function dayButton(day) {
  const button = find("button", HTMLButtonElement, copyOf("#day-template"));
  const result = resultOf(day);
  button.dataset.result = result;
  const date = formatDate(day, { dateStyle: "long" });
  button.setAttribute("aria-label", text(`day.${result}`, { date }));
  if (day === today()) button.setAttribute("aria-current", "date");
  return Object.assign(button, {
    value: day,
    textContent: Number(day.slice(8)),
    disabled: day >= today(),
  });
}

on("click", "[data-months]", ({ dataset }) => {
  monthsBack -= Number(dataset.months);
  drawMonth();
});

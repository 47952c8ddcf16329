// The daily's part of Statistics: today's result, the streaks and a calendar.
import { closeDialogs } from "../dialogs.js";
import { find, on } from "../dom.js";
import { enqueue } from "../requests/queue.js";
import { attemptedDays } from "./attempts.js";
import { addDays, dayOf, today } from "./days.js";
import { fill, make } from "./elements.js";
import { dailyStreaks, isWin, seconds } from "./totals.js";

/** @import {Finished} from "./history.js" */

const A_MONDAY = "2024-01-01";
const monthFormat = utcFormat({ month: "long", year: "numeric" });
const dayFormat = utcFormat({ dateStyle: "long" });
const weekdayFormat = utcFormat({ weekday: "narrow" });

/** @type {Map<string, Finished>} */
let results = new Map();
let monthsBack = 0;

/** @param {Finished[]} dailies */
export function drawDaily(dailies) {
  results = new Map(dailies.map((game) => [game.day, game]));
  const { current, longest } = dailyStreaks(dailies, today());
  fill(find("#daily-record"), { today: todaysResult(), streak: current, longest });
  monthsBack = 0;
  drawMonth();
}

function todaysResult() {
  const game = results.get(today());
  if (game) return isWin(game) ? `Won, ${seconds(game.ms)}` : "Lost";
  return attemptedDays().includes(today()) ? "Unfinished" : "Not played";
}

function drawMonth() {
  const [year, month] = today().split("-").map(Number);
  const first = dayOf(Date.UTC(year, month - 1 - monthsBack));
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index));
  const buttons = days.filter((day) => day.startsWith(first.slice(0, 7))).map(dayButton);
  buttons[0].style.gridColumnStart = String(new Date(first).getUTCDay() || 7);
  const weekdays = Array.from({ length: 7 }, (_, index) => weekdayFormat(addDays(A_MONDAY, index)));
  find("#month").textContent = monthFormat(first);
  find("#calendar").replaceChildren(...weekdays.map((name) => make("small", name)), ...buttons);
  find("[data-months='1']", HTMLButtonElement).disabled = monthsBack === 0;
}

/** @param {string} day */
function dayButton(day) {
  const button = make("button", String(Number(day.slice(8))));
  const game = results.get(day);
  const result = !game ? "" : isWin(game) ? "won" : "lost";
  Object.assign(button.dataset, { date: day, result });
  button.ariaLabel = `${dayFormat(day)}: ${result || "not played"}`;
  button.disabled = day >= today();
  if (day === today()) button.ariaCurrent = "date";
  return button;
}

/** @param {Intl.DateTimeFormatOptions} options */
function utcFormat(options) {
  const format = new Intl.DateTimeFormat(undefined, { ...options, timeZone: "UTC" });
  return (/** @type {string} */ day) => format.format(Date.parse(day));
}

on("click", "[data-months]", ({ dataset }) => {
  monthsBack -= Number(dataset.months);
  drawMonth();
});

on("click", "#calendar button", ({ dataset }) => {
  closeDialogs();
  enqueue({ route: "new", slot: "game", values: { preset: "daily", date: String(dataset.date) } });
});

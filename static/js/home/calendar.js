// A month of the player's dailies. Each day up to today is a button.
import { dailyResults } from "../history/history.js";
import { weekOf } from "../lib/days.js";
import { find, replaceIfChanged, setText } from "../lib/dom.js";
import { firstWeekday, formatDate } from "../lib/locale.js";
import { text } from "../lib/messages.js";
import { isLate, statusWithoutResult } from "../daily/rules.js";

/** @import {Dailies} from "../daily/rules.js" */

/** @type {(days: string[], chosen: string, dailies: Dailies) => void} */
export function drawCalendar(days, chosen, dailies) {
  const results = new Map(dailyResults(days).map((game) => [game.day, game]));
  const buttons = days.map((day) => dayButton(day, results.get(day), dailies));
  buttons[days.indexOf(chosen)]?.setAttribute("aria-pressed", "true");
  const firstWeek = weekOf(days[0], firstWeekday());
  buttons[0].style.gridColumnStart = String(firstWeek.indexOf(days[0]) + 1);
  const weekdays = firstWeek.map((day) => {
    const textContent = formatDate(day, { weekday: "short" });
    return Object.assign(document.createElement("small"), { textContent });
  });
  replaceIfChanged(find("#calendar"), [...weekdays, ...buttons]);

  setText("#month-title", formatDate(days[0], { month: "long", year: "numeric" }));
  const isLast = days[days.length - 1] >= dailies.today;
  find("[data-months='1']").setAttribute("aria-disabled", String(isLast));
}

/** @type {(day: string, game: import("../history/games.js").Finished | undefined, dailies: Dailies) => HTMLElement} */
function dayButton(day, game, dailies) {
  const button = document.createElement("button");
  const result = game?.result ?? statusWithoutResult(day, dailies);
  const wasLate = Boolean(game && isLate(game, dailies));
  const said = text(`day.${result}`, { date: formatDate(day, { dateStyle: "long" }) });
  button.title = wasLate ? text("result.late", { result: said }) : said;
  button.setAttribute("aria-label", button.title);
  button.dataset.result = result;
  button.toggleAttribute("data-late", wasLate);
  if (day === dailies.today) button.setAttribute("aria-current", "date");
  const textContent = Number(day.slice(8));
  return Object.assign(button, { value: day, textContent, disabled: day > dailies.today });
}

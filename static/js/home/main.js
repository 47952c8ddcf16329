// The daily's home: one day, with the player's attempt at it, everyone's results and the calendar.
// It is on the daily's screen, and on the one that a result's link opens.
import { dailies } from "../daily/attempts.js";
import { drawCalendar } from "./calendar.js";
import { showsHome } from "../daily/cover.js";
import { attemptAt, dailyStreaks } from "../daily/rules.js";
import { allDailyResults, dailyResults } from "../history/history.js";
import { monthOf, today, untilMidnight, weekOf } from "../lib/days.js";
import { find, on, setText, showOnly } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { firstWeekday, formatDate } from "../lib/locale.js";
import { text } from "../lib/messages.js";
import { drawRace } from "../race/chart.js";
import { setTabState } from "../screens/state.js";
import { currentPlayerId } from "../storage/store.js";
import { hasGame, shownGame } from "../sync/shown.js";
import { resultOn } from "../household/lines.js";
import { finishersOf, linesFor } from "../household/results.js";
import "../household/sending.js";
import { drawTable } from "../household/table.js";
import { inWords, placeInWords } from "../household/words.js";

/** @import {Dailies} from "../daily/rules.js" */
/** @import {Line} from "../household/lines.js" */

/** By the calendar or a link. Without one, the home is about the board on show, or else today. */
let chosenDay = "";
/** How far the calendar has been paged from that day's month. */
let monthsAway = 0;

/** @param {string} day */
export function showDay(day) {
  [chosenDay, monthsAway] = [day, 0];
  drawHome();
}

function drawHome() {
  const home = document.getElementById("home");
  if (!home || (hasGame() && !showsHome())) return;
  const boardsDay = hasGame() && !shownGame().covered ? shownGame().day : "";
  const [day, known] = [chosenDay || boardsDay || today(), dailies()];
  const asksWho = document.querySelector("[data-covered=who]");
  home.dataset.about = asksWho ? "who" : day === boardsDay ? "board" : "day";

  const week = weekOf(day, firstWeekday());
  const lines = linesFor(week);
  drawHeader(day, known);
  drawAttempt(day, known, lines);
  drawTable(lines, day, week);
  drawRace(finishersOf(day, lines));
  if (boardsDay && document.getElementById("place")) drawPlace(finishersOf(boardsDay));
  drawCalendar(monthOf(day, monthsAway), day, known);
}

/** @type {(day: string, known: Dailies) => void} */
function drawHeader(day, known) {
  const year = day.slice(0, 4) === known.today.slice(0, 4) ? undefined : "numeric";
  setText("#day-title", formatDate(day, { weekday: "long", day: "numeric", month: "long", year }));
  find("#to-today").hidden = day === known.today;
  find("#to-today").setAttribute("value", known.today);
  const { current, longest } = dailyStreaks(allDailyResults(), known);
  find("#streak").dataset.streak = String(current);
  setText("#streak", current ? text("daily.streak", { num: current }) : text("daily.noStreak"));
  setText("#longest-streak", longest > 1 ? text("daily.longest", { num: longest }) : "");
  const left = Math.ceil(untilMidnight(Date.now()) / 60_000);
  const wait = text("daily.next", { hours: Math.floor(left / 60), minutes: left % 60 });
  setText("#next-board", attemptAt(known.today, known) === "spent" ? wait : "");
}

/** @type {(day: string, known: Dailies, lines: Line[]) => void} */
function drawAttempt(day, known, lines) {
  const [game] = dailyResults([day]);
  const own = lines.find(({ id }) => id === currentPlayerId());
  setText("#own-result", game && own ? inWords(resultOn(own, day)) : "");
  showOnly("data-home-case", game ? "done" : caseWithoutResult(day, known));
  find("#review-day", HTMLAnchorElement).search = game ? `game=${game.id}` : "";
  find("#share-day").dataset.sharesDay = day;
  for (const start of find("#attempt").querySelectorAll("[name=day]")) {
    start.setAttribute("value", chosenDay);
  }
}

/** @param {ReturnType<typeof finishersOf>} finishers On a phone, the table is out of sight at first. */
function drawPlace(finishers) {
  const own = finishers.findIndex(({ id }) => id === currentPlayerId());
  setText("#place", placeInWords(finishers, own));
}

/** @type {(day: string, known: Dailies) => string} A link from further east can be of tomorrow. */
function caseWithoutResult(day, known) {
  if (day > known.today) return "early";
  const attempt = attemptAt(day, known);
  return attempt === "open" && day < known.today ? "late" : attempt;
}

on("click", "#calendar button, #to-today, #place", (button) => {
  showDay(button.getAttribute("value") ?? "");
  find("#day").scrollIntoView({ block: "nearest" });
  find("#day-title").focus();
});
on("click", "[data-months]:not([aria-disabled=true])", ({ dataset }) => {
  monthsAway += Number(dataset.months);
  drawHome();
});
on("change", "#by-median input", (box) => {
  setTabState({ ranksByMedian: /** @type {HTMLInputElement} */ (box).checked });
  drawHome();
});

listen("screen:opened", () => showDay(""));
listen("game:shown", () => (showsHome() ? drawHome() : showDay("")));
listen("clock:toggled", drawHome);
listen("reports:changed", drawHome);
// Midnight may pass, or another tab may play, while this page stays as it is.
setInterval(drawHome, 1000);
drawHome();

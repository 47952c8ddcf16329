// The daily follows the player's own date, which only the browser knows.
import { onChange, shownGame } from "../game/shown.js";
import { today } from "../lib/days.js";
import { find, showOnly } from "../lib/dom.js";
import { written } from "../lib/locale.js";
import { sayToo, text } from "../lib/messages.js";
import { attemptedDays, noteAttempts, notePractice, practiceOn } from "../records/attempts.js";
import { hasResult } from "../records/history.js";
import { counts } from "../records/replaced.js";
import { deviceCopy } from "../sync/copies.js";
import { onTurn } from "../sync/delivery.js";
import { coverDaily, notePlayerKnown } from "./daily-cover.js";
import { waitingIn } from "./take-back.js";

/** @import {Game} from "../game/shown.js" */

/** @param {import("../sync/queue.js").Turn} turn */
const startsDaily = ({ slot, route }) => slot === "daily" && route === "new";
const isTodaySpent = () => attemptedDays().includes(today());

/** The day of the counted game that is still on this device, if there is one. */
function dayInPlay() {
  const copy = deviceCopy("daily");
  const game = copy?.playing && !copy.practice ? copy : waitingIn("daily").find(counts);
  // Earlier releases stored no day with it.
  return game && (game.day ?? attemptedDays().at(-1));
}

/** The day whose attempt can still be finished. This reads the whole history, so it is asked last. */
export function unfinishedDay() {
  const day = dayInPlay();
  // A loss that was undone is still that day's result.
  return day && !hasResult(day) ? day : undefined;
}

// Yesterday's game cannot be taken back afterwards, since today's board would have been seen.
onTurn("asked", (turn, event) => {
  const day = startsDaily(turn) && !isTodaySpent() && unfinishedDay();
  if (!day) return;
  const date = written(day, { dateStyle: "long" });
  if (!confirm(text("daily.giveUp", { date }))) event.preventDefault();
});

onTurn("sending", (turn) => {
  if (startsDaily(turn)) {
    turn.values = { date: today(), practice: isTodaySpent() ? "on" : "off" };
    notePlayerKnown();
  }
  const day = dayInPlay();
  const isRehearsed = day && turn.slot === "daily" && practiceOn(day) === "rehearsed";
  if (isRehearsed && unfinishedDay()) turn.values = { ...turn.values, rehearsed_day: day };
  // By itself, the server knows a shared board for a daily only if it is a recent one.
  if (day && turn.route === "shared" && unfinishedDay())
    turn.values = { ...turn.values, unfinished_day: day };
});

/** @param {Game} game A daily board that has just come on show. */
function noteSeen({ day, practice, revision }) {
  if (practice && !attemptedDays().includes(day)) notePractice(day, "forfeited");
  noteAttempts([day]);
  if (practice && revision === 1 && day === unfinishedDay()) sayToo(text("daily.rehearsing"));
}

/** Midnight may pass, or another tab may spend the attempt, while this page stays as it is. */
function showToday() {
  const { slot, day, covered } = shownGame();
  find("#new-day").hidden = slot !== "daily" || covered || day >= today();
  if (!covered && find("#new-day").hidden) return;
  const attempt = !isTodaySpent() ? "open" : unfinishedDay() === today() ? "begun" : "spent";
  showOnly("data-attempt", attempt);
}

let shownId = "";
onChange((game) => {
  const { id, day, practice, revision } = game;
  if (day && id !== shownId) noteSeen(game);
  coverDaily(game, id !== shownId);
  shownId = id;
  if (day && practice && revision > 1 && day === unfinishedDay()) notePractice(day, "rehearsed");
  showToday();
});
setInterval(showToday, 1000);

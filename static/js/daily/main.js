// The daily follows the player's own date, which only the browser knows.
import { today } from "../lib/days.js";
import { find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { sayToo, text } from "../lib/messages.js";
import { SLOTS, recordOf, replacedIn } from "../sync/record.js";
import { counts } from "../sync/replaced.js";
import { shownGame } from "../sync/shown.js";
import { dailies, markAsSeen } from "./attempts.js";
import { coverDaily, setPlayerKnown } from "./cover.js";
import { attemptAt, rehearsedDay, startOf, unfinishedDays } from "./rules.js";

/** @import {Fields} from "../sync/protocol.js" */

let shownId = "";
/** An earlier day that the player has asked for, and so need not be told that there is a newer one. */
let pickedDay = "";

/** @param {import("../sync/queue.js").Turn} turn */
const dayToStart = ({ values }) => String(values?.day || today());

/** @param {import("../sync/queue.js").Turn} turn */
export function mayStartDaily(turn) {
  const { givesUp } = startOf(dayToStart(turn), dailies());
  if (!givesUp) return true;
  const question = dailies().late.includes(givesUp) ? "daily.giveUp" : "daily.giveUpStreak";
  return confirm(text(question, { date: formatDate(givesUp, { dateStyle: "long" }) }));
}

/** @type {(turn: import("../sync/queue.js").Turn) => Fields} */
export function startFields(turn) {
  setPlayerKnown();
  const date = dayToStart(turn);
  pickedDay = date < today() ? date : "";
  const fields = { date, late: pickedDay ? "on" : "off" };
  // Given the finished game of that day, the server would only draw it again.
  if (startOf(date, dailies()).isPractice) return { ...fields, practice: "on", saved: "blank" };
  const waiting = replacedIn("daily").find((game) => counts(game) && game.day === date);
  return waiting ? { ...fields, saved: waiting.saved } : fields;
}

/** @param {import("../sync/queue.js").Turn} turn */
export const rehearsalFields = ({ slot }) => ({
  rehearsed_day: (slot === "daily" && rehearsedDay(dailies())) || "",
});

/** By itself, the server knows a shared board for a daily only if it is a recent one. */
export const unfinishedDayFields = () => ({ unfinished_day: unfinishedDays(dailies())[0] ?? "" });

/** A game that came from a cookie has been on show somewhere, though this page may never draw it. */
export function markRecordsAsSeen() {
  for (const slot of SLOTS) markAsSeen(recordOf(slot));
}

/** @param {import("../sync/shown.js").Game} game */
export function drawDaily(game) {
  const { id, day, practice, revision } = game;
  const isNew = id !== shownId;
  shownId = id;
  markAsSeen(game);
  const isRehearsal = day && practice && revision === 1 && attemptAt(day, dailies()) === "begun";
  if (isNew && isRehearsal) sayToo(text("daily.rehearsing"));
  coverDaily(game, isNew);
  if (game.slot === "daily") showToday();
  else pickedDay = "";
}

/** Midnight may pass, or another tab may spend the attempt, while this page stays as it is. */
function showToday() {
  const { day, covered, over } = shownGame();
  const isOnOtherDay = !covered && day !== today() && (over || day !== pickedDay);
  find("#new-day").hidden = !isOnOtherDay || attemptAt(today(), dailies()) === "spent";
}

/** @param {AbortSignal} signal */
export function watchDate(signal) {
  const timer = setInterval(showToday, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}

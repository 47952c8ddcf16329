// The daily follows the player's own date, which only the browser knows.
import { find, showOnly } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { sayToo, text } from "../lib/messages.js";
import { SLOTS, recordOf, replacedIn } from "../sync/record.js";
import { counts } from "../sync/replaced.js";
import { shownGame } from "../sync/shown.js";
import { dailies, markAsSeen } from "./attempts.js";
import { coverDaily, setPlayerKnown } from "./cover.js";
import { attemptAt, isOutdated, rehearsedDay, startOfToday, unfinishedDays } from "./rules.js";

/** @import {Fields} from "../sync/protocol.js" */

let shownId = "";

export function mayStartDaily() {
  const { givesUp } = startOfToday(dailies());
  return (
    !givesUp || confirm(text("daily.giveUp", { date: formatDate(givesUp, { dateStyle: "long" }) }))
  );
}

/** @returns {Fields} If today's attempt waits behind another board, the post brings that instead. */
export function startFields() {
  setPlayerKnown();
  const known = dailies();
  const begun = replacedIn("daily").find((game) => counts(game) && game.day === known.today);
  const practice = startOfToday(known).isPractice ? "on" : "off";
  return { date: known.today, practice, ...(begun && { saved: begun.saved }) };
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
}

/** Midnight may pass, or another tab may spend the attempt, while this page stays as it is. */
function showToday() {
  const { day, covered } = shownGame();
  find("#new-day").hidden = covered || !isOutdated(day, dailies());
  if (!covered && find("#new-day").hidden) return;
  const known = dailies();
  showOnly("data-attempt", attemptAt(known.today, known));
}

/** @param {AbortSignal} signal */
export function watchDate(signal) {
  const timer = setInterval(showToday, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}

// Covering a daily that is not for the eyes of whoever has just opened it.
import { isPaused, tellClock } from "../clock/timer.js";
import { hasResult } from "../history/history.js";
import { today } from "../lib/days.js";
import { find, pathOf } from "../lib/dom.js";
import { clearAdvice } from "../lib/messages.js";
import { playerIds } from "../storage/players.js";
import { asPlayer, currentPlayerId } from "../storage/store.js";
import { enqueue } from "../sync/main.js";
import { locate } from "../sync/protocol.js";
import { shownGame } from "../sync/shown.js";
import { dailies } from "./attempts.js";
import { isOutdated } from "./rules.js";

/** @import {Game} from "../sync/shown.js" */

/** Someone who comes back on another day wants the new board, not the old result. */
let isOldResult = false;
/** Since the regular game was last on show, someone has chosen their name on the daily, or started it. */
let isPlayerKnown = false;

export const setPlayerKnown = (isKnown = true) => (isPlayerKnown = isKnown);

/** The address is the daily's, or its review's. */
export const isOnDaily = () => locate(pathOf(location.href)).slot === "daily";

/** The daily's home is on show whenever its board is not being played. */
export function showsHome() {
  const { slot, covered, over } = shownGame();
  return slot === "daily" && (covered || over || isPaused());
}

/** @type {(game: Game, isNew: boolean) => void} */
export function coverDaily({ slot, day, over, playing }, isNew) {
  if (slot === "game") isPlayerKnown = false;
  if (slot !== "daily" || !day) return;
  if (isNew) isOldResult = over && isOutdated(day, dailies());
  if (isOldResult && over) {
    cover("start");
  } else if (mustAskWho(day)) {
    cover("who");
    find("#announcer").textContent = find("#who-question").textContent;
    if (playing && !isPaused()) tellClock({ type: "toggled" });
  }
}

/** Asked "Who is playing?", the player has chosen the name whose board this is. */
export function uncoverDaily() {
  if (!document.querySelector("#stage[data-covered=who]")) return;
  delete find("#stage").dataset.covered;
  if (isPaused()) tellClock({ type: "toggled" });
  enqueue({ route: "resume" }); // for the message, which the cover took away
}

/** @param {string} day Its board must not be shown until it is known who is looking. */
export const mustAskWho = (day) => !isPlayerKnown && day >= today() && hasAnotherYetToPlay(day);

/** @param {string} day */
function hasAnotherYetToPlay(day) {
  return playerIds().some((id) => id !== currentPlayerId() && !asPlayer(id, () => hasResult(day)));
}

/** @param {"start" | "who"} name The daily's home takes the board's place, with Start or that question. */
function cover(name) {
  find("#stage").dataset.covered = name;
  clearAdvice();
}

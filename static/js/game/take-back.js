// "Back to my unfinished game", which is also what Undo means straight after a new game.
import { sayToo, text } from "../lib/messages.js";
import { replacedIn } from "../sync/record.js";
import { hasProgress } from "../sync/replaced.js";
import { shownGame } from "../sync/shown.js";

/** @typedef {(turn: import("../sync/queue.js").Turn) => import("../sync/protocol.js").Fields | null} Need */

/** Of a double click on Undo, the first brings the old game back. The second must not undo its move. */
let pressThatWentBack = -1;

/** There is no way back from an attempt at the daily: another day's is reached by its date. */
export function gameToGoBackTo() {
  const { slot, practice } = shownGame();
  return slot === "daily" && !practice ? undefined : replacedIn(slot).at(-1);
}

export function canUndoNewGame() {
  const { revision, status, flags } = shownGame();
  // A hint on a blank board makes a revision, but nothing to undo.
  const isUnplayed = revision === 1 || (status === "ready" && !flags);
  const earlier = isUnplayed && gameToGoBackTo();
  return Boolean(earlier && !earlier.waitsQuietly);
}

/** @type {Need} */
export function takeBackFields({ press = -1 }) {
  const earlier = gameToGoBackTo();
  if (!earlier || press === pressThatWentBack) return null;
  pressThatWentBack = press;
  return { earlier: earlier.saved, rehearsed: earlier.rehearsed ? "on" : "off" };
}

/** @type {Need} */
export function undoFields(turn) {
  if (canUndoNewGame()) return takeBackFields(turn);
  return turn.press === pressThatWentBack ? null : {};
}

/** @param {import("../sync/delivery.js").TurnResult} result It may have replaced a game by a slip. */
export function offerWayBack({ recordBefore }) {
  const isLeft = recordBefore && gameToGoBackTo()?.id === recordBefore.id;
  if (isLeft && hasProgress(recordBefore)) sayToo(text("takeBack"));
}

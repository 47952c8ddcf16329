// Taking back a replaced game, by "Back to my unfinished game" or by Undo straight after.
import { sayToo, text } from "../lib/messages.js";
import { replacedIn } from "../sync/record.js";
import { firstChoice, hasProgress } from "../sync/replaced.js";
import { shownGame } from "../sync/shown.js";

/** @import {Fields} from "../sync/protocol.js" */
/** @import {Turn} from "../sync/queue.js" */

/** Of a double click on Undo, the first brings the old game back. The second must not undo its move. */
let pressThatWentBack = -1;

/** There is no way back from an attempt at the daily: another day's is reached by its date. */
function waitingGames() {
  const { slot, practice } = shownGame();
  return !slot || (slot === "daily" && !practice) ? [] : replacedIn(slot);
}

export const gameToGoBackTo = () => firstChoice(waitingGames());
const gameJustLeft = () => waitingGames().at(-1);

export function canUndoNewGame() {
  const { revision, status, flags } = shownGame();
  // A hint on a blank board makes a revision, but nothing to undo.
  const isUnplayed = revision === 1 || (status === "ready" && !flags);
  const earlier = isUnplayed && gameJustLeft();
  return Boolean(earlier && !earlier.waitsQuietly);
}

/** @type {(turn: Turn) => Fields | null} */
export const takeBackFields = (turn) => fieldsToGoBack(turn, gameToGoBackTo());

/** @type {(turn: Turn) => Fields | null} */
export function undoFields(turn) {
  if (canUndoNewGame()) return fieldsToGoBack(turn, gameJustLeft());
  return turn.press === pressThatWentBack ? null : {};
}

/** @type {(turn: Turn, earlier?: import("../sync/replaced.js").Replaced) => Fields | null} */
function fieldsToGoBack({ press = -1 }, earlier) {
  if (!earlier || press === pressThatWentBack) return null;
  pressThatWentBack = press;
  return { earlier: earlier.saved, rehearsed: earlier.rehearsed ? "on" : "off" };
}

/** @param {import("../sync/delivery.js").TurnResult} result It may have replaced a game by a slip. */
export function offerTakeBack({ recordBefore }) {
  const isLeft = recordBefore && gameJustLeft()?.id === recordBefore.id;
  if (isLeft && hasProgress(recordBefore)) sayToo(text("takeBack"));
}

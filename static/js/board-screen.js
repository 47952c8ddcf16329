// The script of a screen with a board to play on: the game, the daily or an exercise.
import { catchFocus, drawCursor, rememberFocus, watchFocus } from "./board/cursor.js";
import { dimFinished } from "./board/dimming.js";
import "./board/keyboard.js";
import "./board/pointer.js";
import "./board/swap.js";
import { drawBoard, prepareBoard, watchSize } from "./board/view.js";
import { leaveGame } from "./clock/timer.js";
import { drawDaily, watchDate } from "./daily/main.js";
import { watchCustomForm } from "./game/custom-form.js";
import { startFlagMode } from "./game/flag-mode.js";
import { drawNote, markMessage, watchMessages } from "./game/messages.js";
import { drawResult } from "./game/result.js";
import { drawPhase, drawTools, unwrapMovesForm } from "./game/tools.js";
import { drawRestoreOffer } from "./history/restore.js";
import { saveOrWarn, warnIfFramed } from "./history/safekeeping.js";
import { hideInvitation } from "./learn/invitation.js";
import { emit, listen } from "./lib/events.js";
import { revealScreen } from "./screens/navigation.js";
import { setTabState } from "./screens/state.js";
import "./sharing/main.js";
import { shownGame } from "./sync/shown.js";

/** @param {AbortSignal} signal */
export function openBoard(signal) {
  unwrapMovesForm();
  startFlagMode();
  for (const watch of [watchSize, watchFocus, watchMessages]) watch(signal);
  listen("clock:toggled", drawPhase, signal);
  listen("clock:toggled", drawTools, signal);
  listen("settings:changed", drawTools, signal);
  listen("settings:changed", dimFinished, signal);
  signal.addEventListener("abort", leaveGame);

  const { slot } = shownGame();
  if (!slot) return;
  setTabState({ game: slot });
  warnIfFramed();
  drawRestoreOffer();
  hideInvitation();
  if (slot === "daily") watchDate(signal);
  else watchCustomForm();
}

/** An answer is about to be swapped in. */
export function beforeSwap() {
  prepareBoard();
  rememberFocus();
}

/**
 * Add to the server's HTML what only the device knows. Each call may rely on those before it.
 * @type {import("./sync/delivery.js").Page["drawGame"]}
 */
export function drawGame(game, turn) {
  revealScreen();
  if (turn) markMessage(turn);
  drawDaily(game);
  drawPhase();
  saveOrWarn();
  drawResult(turn);
  drawNote(); // on a small screen, the board has the room that these three leave
  drawBoard(game);
  dimFinished();
  drawCursor(game);
  drawTools();
  emit("game:shown", game);
  catchFocus();
}

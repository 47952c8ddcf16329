// Starts the page. Importing a module attaches its listeners and timers, so the order of these
// imports means nothing. What must happen in order is called by name, below.
import "../vendor/popover-polyfill/popover.min.js";
import { catchFocus, drawCursor, focusBoardIfLost, rememberFocus } from "./board/cursor.js";
import "./board/dimming.js";
import "./board/pointer.js";
import "./board/swap.js";
import { drawBoard, prepareBoard } from "./board/view.js";
import { followVisibility } from "./clock/timer.js";
import "./coach/main.js";
import { drawDaily, markRecordsAsSeen } from "./daily/main.js";
import { leaveSignIn, showAddress } from "./game/address.js";
import { startFlagMode } from "./game/flag-mode.js";
import { keepMessageHeight, markMessage, placeResult } from "./game/messages.js";
import { drawResult } from "./game/result.js";
import { drawTools, unwrapMovesForm } from "./game/tools.js";
import { warnIfFramed } from "./history/safekeeping.js";
import { hideInvitation } from "./learn/contents.js";
import { drawExercise, showLikelyControls } from "./learn/main.js";
import { html } from "./lib/dom.js";
import { emit, listen } from "./lib/events.js";
import { loadForDialog } from "./lib/lazy.js";
import "./players/clearing.js";
import { startPlayers } from "./players/main.js";
import { ROUTES } from "./routes.js";
import { startLanguage } from "./settings/language.js";
import { showSettings } from "./settings/main.js";
import { openLinkInAddress } from "./sharing/loading.js";
import "./sharing/main.js";
import { chosenPlayerId } from "./storage/players.js";
import { currentPlayerId } from "./storage/store.js";
import { openGame, startSync } from "./sync/main.js";
import { startTransport } from "./sync/transport.js";

/** @param {import("./sync/queue.js").Turn} turn Its answer is about to be swapped in. */
function beforeSwap(turn) {
  prepareBoard();
  rememberFocus();
  keepMessageHeight(turn);
}

/**
 * Add to the server's HTML what only the device knows. Each call may rely on those before it.
 * @type {import("./sync/delivery.js").Page["drawGame"]}
 */
function drawGame(game, turn) {
  // If another player is about to take over, this game stays out of sight.
  if (currentPlayerId() === chosenPlayerId()) delete html.dataset.gameHidden;
  if (turn) markMessage(turn);
  showAddress(game);
  drawDaily(game);
  drawBoard(game);
  drawCursor(game);
  drawTools();
  drawResult();
  drawExercise(game);
  placeResult();
  emit("game:shown", game);
  catchFocus();
}

// A dialog gives the focus back to its opener, unless that has gone meanwhile. The board can take
// it only once the clock has uncovered it.
listen("dialog:toggled", () => {
  followVisibility();
  focusBoardIfLost();
});

html.dataset.script = "ready";
unwrapMovesForm();
startPlayers();
startTransport();
startSync(ROUTES, { beforeSwap, drawGame });
markRecordsAsSeen();
startFlagMode();
showSettings();
warnIfFramed();
hideInvitation();
showLikelyControls();
leaveSignIn();
openGame();
startLanguage();

// A first move need not wait for these. Each fills its dialog if that has been opened meanwhile.
loadForDialog("review", import("./review/main.js"));
loadForDialog("statistics", import("./statistics/main.js"));
loadForDialog(
  "players",
  Promise.all([import("./players/roster.js"), import("./household/main.js")]),
);
loadForDialog("settings", import("./backups/main.js"));
openLinkInAddress();

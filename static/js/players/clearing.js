// "Clear local game data": of the player on show, or of everyone.
import { stopTiming } from "../clock/timer.js";
import { find, on } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { currentPlayer, players } from "../storage/players.js";
import { deviceSettings, storeSettings } from "../storage/settings.js";
import {
  asPlayer,
  clearStorage,
  currentPlayerId,
  FIRST_PLAYER,
  usePlayer,
} from "../storage/store.js";
import { refreshCookie } from "../sync/cookies.js";
import { afterTurns, ask, redraw } from "../sync/main.js";
import { emptyRecords, isStale, onRecordChange, recordOf } from "../sync/record.js";
import { shownGame } from "../sync/shown.js";

/** It waits for the queue, or a move that is still under way would store its game afterwards. */
export function clearEveryone() {
  afterTurns(() => {
    stopTiming();
    clearStorage();
    usePlayer(FIRST_PLAYER);
    emptyRecords();
    emit("players:changed");
    startAfresh(text("storage.cleared"));
  });
}

/** @param {import("../storage/players.js").Player} player Another may have switched in by then. */
function clearPlayer({ id, name }) {
  afterTurns(() => {
    const shared = deviceSettings();
    if (id === currentPlayerId()) stopTiming();
    clearStorage(id);
    asPlayer(id, () => {
      storeSettings(shared);
      emptyRecords();
    });
    if (id === currentPlayerId()) startAfresh(text("players.cleared", { name }));
  });
}

/** @param {string} confirmation */
function startAfresh(confirmation) {
  emit("settings:changed");
  ask({ route: "forget", slot: "game" });
  refreshCookie("daily"); // in case the device answers that, and cannot delete the cookies
  afterTurns(() => (find("#data-result").textContent = confirmation));
}

on("click", "[data-clears]", ({ dataset }) => {
  find("#clear", HTMLDialogElement).close();
  const player = currentPlayer();
  if (player && dataset.clears === "player") clearPlayer(player);
  else if (dataset.clears === "everyone" || !players().length) clearEveryone();
});

// Another tab has cleared the game that this one shows. Its clock would be stored again.
onRecordChange(() => {
  const shown = shownGame();
  if (recordOf(shown.slot)?.saved || !isStale(shown)) return;
  stopTiming();
  redraw();
});

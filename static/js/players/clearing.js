// "Clear local game data": of the player on show, or of everyone.
import { stopTiming } from "../clock/timer.js";
import { find, on } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { currentPlayer } from "../storage/players.js";
import { deviceSettings, storeSettings } from "../storage/settings.js";
import { clearStorage, FIRST_PLAYER, usePlayer } from "../storage/store.js";
import { refreshCookie } from "../sync/cookies.js";
import { cancelTurns, enqueue, hideGame, redraw } from "../sync/main.js";
import { emptyRecordsAfter, isStale, onRecordChange, recordOf } from "../sync/record.js";
import { shownGame } from "../sync/shown.js";

export function clearEveryone() {
  clear(text("storage.cleared"), () => {
    clearStorage();
    usePlayer(FIRST_PLAYER);
  });
  emit("players:changed");
}

/** @param {import("../storage/players.js").Player} player */
function clearPlayer({ id, name }) {
  clear(text("players.cleared", { name }), () => {
    const shared = deviceSettings();
    clearStorage(id);
    storeSettings(shared);
  });
}

/** @type {(confirmation: string, removeData: () => void) => void} */
function clear(confirmation, removeData) {
  cancelTurns(); // a New game that is still waiting would be stored afterwards
  stopTiming();
  hideGame();
  emptyRecordsAfter(removeData);
  emit("settings:changed");
  enqueue({ route: "forget", slot: "game" });
  // If the engine answers that, the cookies survive. The empty record then deletes this one later.
  refreshCookie("daily");
  find("#data-result").textContent = confirmation;
}

on("click", "[data-clears]", ({ dataset }) => {
  find("#clear", HTMLDialogElement).close();
  const player = currentPlayer();
  if (player && dataset.clears === "player") clearPlayer(player);
  else clearEveryone();
});

// Another tab has cleared the game that this one shows. Its clock would be stored again.
onRecordChange(() => {
  const shown = shownGame();
  if (recordOf(shown.slot)?.saved || !isStale(shown)) return;
  stopTiming();
  redraw();
});

// "Clear local game data": of the player on show, or of everyone.
import { find, on, ROOT } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { currentPlayer } from "../storage/players.js";
import { deviceSettings, storeSettings } from "../storage/settings.js";
import { clearStorage, FIRST_PLAYER, usePlayer } from "../storage/store.js";
import { refreshCookie } from "../sync/cookies.js";
import { htmxPost } from "../sync/protocol.js";
import { emptyRecordsAfter, SLOTS } from "../sync/record.js";
import { sendQuietly } from "../sync/transport.js";

export function clearEveryone() {
  clear(() => {
    clearStorage();
    usePlayer(FIRST_PLAYER);
  });
  emit("players:changed");
}

/** @param {string} id */
function clearPlayer(id) {
  clear(() => {
    const shared = deviceSettings();
    clearStorage(id);
    storeSettings(shared);
  });
}

/** @param {() => void} removeData */
function clear(removeData) {
  emptyRecordsAfter(removeData);
  emit("settings:changed");
  sendQuietly(`${ROOT}forget`, htmxPost({}));
  // If the engine answers that, the cookies survive. The empty records then delete them later.
  SLOTS.forEach(refreshCookie);
}

on("click", "[data-clears]", ({ dataset }) => {
  find("#clear", HTMLDialogElement).close();
  const player = dataset.clears === "player" && currentPlayer();
  const confirmation = player
    ? text("players.cleared", { name: player.name })
    : text("storage.cleared");
  if (player) clearPlayer(player.id);
  else clearEveryone();
  find("#data-result").textContent = confirmation;
});

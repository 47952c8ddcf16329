// A game may be only in its cookie: Safari erases local storage sooner, and play without scripts
// stores nothing. A switch to a second player would overwrite that cookie and lose the game. So
// when the first player is named, each slot's game is copied to the device.
import { shownGame } from "../game/shown.js";
import { listen, ROOT } from "../lib/dom.js";
import { asPlayer, FIRST_PLAYER } from "../lib/storage.js";
import { deviceCopy, saveCopy } from "../sync/copies.js";
import { SLOT_PATHS } from "../sync/protocol.js";
import { askServer, mayAskServer } from "../sync/transport.js";

/** @type {Set<"game" | "daily">} */
const unchecked = new Set();

/** @param {"game" | "daily"} slot Its page shows the cookie's game, and sets no cookie. */
async function copyFromCookie(slot) {
  const hasCopy = () => asPlayer(FIRST_PLAYER, () => deviceCopy(slot)?.saved);
  if (hasCopy()) unchecked.delete(slot);
  if (!unchecked.has(slot) || !mayAskServer()) return;
  const answer = await asPlayer(FIRST_PLAYER, () => askServer(ROOT + SLOT_PATHS[slot], {}));
  if (!answer?.ok) return;
  const game = shownGame(new DOMParser().parseFromString(await answer.text(), "text/html"));
  if (unchecked.delete(slot) && !hasCopy()) asPlayer(FIRST_PLAYER, () => saveCopy(game));
}

listen("player:added", (id) => {
  if (id === FIRST_PLAYER) unchecked.add("game").add("daily").forEach(copyFromCookie);
});
listen("transport:changed", () => unchecked.forEach(copyFromCookie));

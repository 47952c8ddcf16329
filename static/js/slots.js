// Showing the regular game or the daily, and bringing back a game that the cookie lacks.
import { find, html, on, ROOT } from "./dom.js";
import { announceChange, onChange, shownGame, slotPath } from "./game.js";
import { keep, kept, mayBeBehind } from "./requests/kept.js";
import { enqueue } from "./requests/queue.js";
import { isOnDevice } from "./requests/transport.js";

/** @import {Slot} from "./game.js" */

/** @type {Slot[]} */
const SLOTS = ["game", "daily"];

export async function openGame() {
  const isShell = "shell" in find("main").dataset;
  if (isShell || mayBeBehind(shownGame())) {
    // If the device's copy is refused, the cookie's game is the best that there is.
    if (await show(slotInAddress())) return;
  }
  keep(shownGame());
  announceChange();
}

/** Give the server what was played without it. */
export function handBack() {
  for (const slot of SLOTS) {
    const post = { route: "resume", slot, unseen: true };
    enqueue(() => (kept(slot)?.ahead && !isOnDevice() ? post : undefined));
  }
}

/** @param {Slot} slot */
function show(slot) {
  return enqueue({ route: "resume", slot });
}

/** @returns {Slot} */
function slotInAddress() {
  return location.pathname.startsWith(ROOT + slotPath("daily")) ? "daily" : "game";
}

onChange(({ slot }) => {
  const path = ROOT + slotPath(slot);
  if (slot !== slotInAddress()) history.pushState(history.state, "", path);
  else if (location.pathname !== path) history.replaceState(history.state, "", path);
  if (html.dataset.page !== slot) html.dataset.page = slot;
  if (html.dataset.script !== "ready") html.dataset.script = "ready";
});

on("click", "#daily-link, #leave-daily", (link, event) => {
  if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  show(link.id === "daily-link" ? "daily" : "game");
});
addEventListener("popstate", () => show(slotInAddress()));
addEventListener("pageshow", ({ persisted }) => persisted && show(slotInAddress()));
document.addEventListener("server:returned", handBack);

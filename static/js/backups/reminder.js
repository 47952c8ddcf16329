// Suggesting a backup at the end of a game, once many games are in none.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { gameCount, isHistorySaved } from "../history/history.js";
import { DAY_MS } from "../lib/days.js";
import { find, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { asPlayer, Store } from "../storage/store.js";
import { objectOf } from "../storage/versioned.js";
import { hasBoard, shownGame } from "../sync/shown.js";

const MANY_GAMES = 50;
/** A keen player finishes that many in a sitting, and must not be asked each time. */
const QUIET_MS = 30 * DAY_MS;

/** @type {Store<{games?: number, answeredAt?: number}>} `games` is how many are in a file. */
const store = new Store("backed-up", {}, objectOf(Number.isFinite));

/** @param {{games?: number, answeredAt?: number}} changes In full storage, it is only asked again. */
const update = (changes) => store.tryWrite({ ...store.read(), ...changes });

/** @param {string[]} playerIds */
export function markExported(playerIds) {
  for (const id of playerIds) {
    asPlayer(id, () => update({ games: gameCount(), answeredAt: Date.now() }));
  }
  hide();
}

/** @param {number} count Of games that came from a file, and so are in one. */
export function markImported(count) {
  if (count) update({ games: (store.read().games ?? 0) + count });
}

function showIfDue() {
  const { over, practice } = shownGame();
  // Where results are not being saved, the page offers a backup already.
  if (!over || practice || !isHistorySaved()) return;
  const { games = 0, answeredAt = 0 } = store.read();
  const num = gameCount() - games;
  if (num < MANY_GAMES || Date.now() - answeredAt < QUIET_MS) return;
  find("#backup-due p").textContent = text("backup.due", { num });
  find("#backup-due").hidden = false;
}

function hide() {
  const reminder = document.getElementById("backup-due");
  if (reminder?.contains(document.activeElement)) moveCursor(cursorCell());
  reminder?.toggleAttribute("hidden", true);
}

on("click", "#backup-later", () => {
  update({ answeredAt: Date.now() });
  hide();
});
listen("game:shown", showIfDue);
if (hasBoard()) showIfDue();

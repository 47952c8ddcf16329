// Refreshing the cookies after the device has played. Nothing waits for this or depends on it: the
// record is the game, and the cookie serves plain forms and a browser whose storage is erased.
import { ROOT } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { htmxPost, SLOT_PATHS } from "./protocol.js";
import { gameFields, recordOf } from "./record.js";
import { askServer, mayAskServer } from "./transport.js";

/** A post for every move would cost mobile data, and time that the next move needs. */
const PAUSE_MS = 1000;

/** @type {Set<import("./shown.js").Slot>} */
const due = new Set();

/** @param {import("./shown.js").Slot} slot */
export function refreshCookie(slot) {
  if (!due.size) setTimeout(postDue, PAUSE_MS);
  due.add(slot);
}

function postDue() {
  if (!mayAskServer()) return;
  for (const slot of [...due]) {
    due.delete(slot);
    if (!recordOf(slot)) continue;
    const request = htmxPost(gameFields(slot));
    askServer(`${ROOT}${SLOT_PATHS[slot]}cookie`, request).then(
      (answer) => answer || due.add(slot),
    );
  }
}

listen("transport:changed", postDue);

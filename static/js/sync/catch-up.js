// Giving the server what the device has played, so that the cookies are up to date. These posts
// are not turns: while the device plays, no move waits for one.
import { emit, listen, ROOT } from "../lib/dom.js";
import { deviceCopy, distrustCookie, noteHandedBack } from "./copies.js";
import { bodyOf, SLOT_PATHS } from "./protocol.js";
import { askServer, isOnDevice, mayAskServer } from "./transport.js";

/** @import {Slot} from "../game/shown.js" */

/** A post for every move would cost mobile data, and time that the next move needs. */
const PAUSE_MS = 1000;

/** @type {Set<Slot>} */
const due = new Set();
/** @type {Promise<void> | undefined} */
let underWay;
let isPlanned = false;
let turnsWait = false;

/** This and a turn at the server would both set the cookie, so each waits for the other. */
export const catchUpUnderWay = () => underWay;

export function catchUp() {
  due.add("game").add("daily");
  proceed();
}

function catchUpSoon() {
  if (isPlanned) return;
  isPlanned = true;
  setTimeout(() => {
    isPlanned = false;
    catchUp();
  }, PAUSE_MS);
}

function proceed() {
  if (underWay || !mayAskServer() || (turnsWait && !isOnDevice())) return;
  for (const slot of due) {
    due.delete(slot);
    const copy = deviceCopy(slot);
    if (!copy?.ahead) continue;
    underWay = post(slot, copy.saved).finally(() => {
      underWay = undefined;
      proceed();
    });
    return;
  }
}

/** @type {(slot: Slot, saved: string) => Promise<void>} */
async function post(slot, saved) {
  const request = { method: "POST", body: bodyOf({ saved, device: "on" }) };
  const answer = await askServer(`${ROOT}${SLOT_PATHS[slot]}catch-up`, request);
  if (deviceCopy(slot)?.saved !== saved) {
    // Play has gone on, here or in another tab, and this post may have set an older cookie.
    distrustCookie(slot);
    catchUpSoon();
  } else if (answer?.ok) {
    noteHandedBack(slot, answer);
  }
  if (answer?.ok) emit("server:caught-up", answer);
}

listen("transport:changed", catchUp);
listen("turn:accepted", () => isOnDevice() && catchUpSoon());
listen("queue:changed", (turns) => {
  turnsWait = turns.length > 0;
  proceed();
});

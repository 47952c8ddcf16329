// The fields and headers of docs/protocol.md, as pure functions.

/** @import {Game, Slot} from "../game/shown.js" */
/** @import {Copy} from "./copies.js" */

/** @type {Record<Slot, string>} */
export const SLOT_PATHS = { game: "", daily: "daily/", learn: "learn/" };

/** @type {(path: string) => {slot: Slot, route: string}} The path is from the app's root. */
export function locate(path) {
  const others = /** @type {const} */ (["daily", "learn"]);
  const slot = others.find((other) => path.startsWith(SLOT_PATHS[other])) ?? "game";
  return { slot, route: path.slice(SLOT_PATHS[slot].length) };
}

/** @type {(shown: Game, player: string) => boolean} */
export const belongsTo = (shown, player) => (shown.player ?? player) === player;

/** @typedef {{slot: Slot, player: string, shown: Game, copy?: Copy}} Whereabouts */

/** @param {Whereabouts} whereabouts The game that a post is for, as far as the device knows it. */
function savedGame({ slot, player, shown, copy }) {
  if (copy?.saved) return copy.saved;
  if (slot !== shown.slot || !belongsTo(shown, player)) return "";
  // After "Clear local game data", the copy is empty. The old game may still be on show, and must
  // not come back. An untouched board on show is the new one, and the first click is aimed at it.
  return copy && shown.revision ? "" : shown.saved;
}

/** @param {Whereabouts & {request: number, timeMs: number}} post */
export function syncFields({ slot, player, shown, copy, request, timeMs }) {
  return {
    saved: savedGame({ slot, player, shown, copy }),
    device: copy?.ahead ? "on" : "off",
    fallback: "on",
    keep_odds: "on",
    revision: shown.tag,
    request: String(request),
    time: String(timeMs),
  };
}

/**
 * A click at 9 s waits for a silent server, and the clock is put back to 7 s. It is posted as 7 s.
 * @type {(gestures: import("./queue.js").Gesture[], nowMs: number) => Record<string, string[]>}
 */
export function gestureFields(gestures, nowMs) {
  return {
    gesture: gestures.map(({ verb, cell }) => `${verb} ${cell}`),
    time: gestures.map(({ ms }) => String(Math.min(ms, nowMs))),
  };
}

/** @param {Record<string, string | string[] | File>} values */
export function bodyOf(values) {
  const hasFile = Object.values(values).some((value) => value instanceof File);
  const body = /** @type {FormData} */ (hasFile ? new FormData() : new URLSearchParams());
  for (const [name, value] of Object.entries(values)) {
    for (const each of [value].flat()) body.append(name, each);
  }
  return body;
}

/** @param {Response} answer */
export const isOurs = ({ headers }) => headers.has("Game-Version");

/** @param {Response} answer Not ours. A sign-in comes as a refusal, a redirect or its own page. */
export function isSignIn({ ok, status, type }) {
  return ok || type === "opaqueredirect" || [401, 403, 407, 511].includes(status);
}

/**
 * How long to wait before asking /healthz again. A rate-limiting proxy may pass that and still
 * refuse the moves, so each such false start doubles the wait.
 * @type {(onDevice: boolean, falseStarts: number) => number}
 */
export function recheckMs(onDevice, falseStarts) {
  return Math.min((onDevice ? 2000 : 500) * 2 ** falseStarts, 16_000);
}

/** @param {number} failures A request's timeout: at first, twice the longest deal. */
export const patienceMs = (failures) => Math.min(4000 * 2 ** failures, 32_000);

/**
 * Whether the cookie lacks the game in this answer. The first post of all brings no cookie, so
 * only a second in a row shows that the browser refuses them.
 * @param {Response} answer
 * @param {{wasAhead: boolean, cookieWasMissing: boolean}} before
 */
export function cookieAfter({ headers }, { wasAhead, cookieWasMissing }) {
  if (headers.has("Game-Device")) return { ahead: true, missing: cookieWasMissing, refused: false };
  const missing = headers.has("Game-Cookie");
  const refused = missing && cookieWasMissing;
  return { ahead: refused || (missing && wasAhead), missing, refused };
}

/**
 * Whether the server should choose between the page's game and the device's copy. The cookie may
 * be unreadable, another installation's, or older than a move whose answer came during a reload.
 * @type {(page: Game, copy?: Copy) => boolean}
 */
export function mayBeBehind({ revision, saved }, copy) {
  if (!copy) return false;
  if (copy.ahead) return true;
  // Where the cookie has simply gone, only a game in progress is worth bringing back.
  return copy.saved !== saved && Boolean(revision || copy.playing || copy.handedBack);
}

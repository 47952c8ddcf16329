// The fields and headers of docs/protocol.md, as pure functions.

/** @import {Game, Slot} from "../game/shown.js" */
/** @import {Copy} from "./copies.js" */

/** @type {Record<Slot, string>} */
export const SLOT_PATHS = { game: "", daily: "daily/" };

/** @type {(path: string) => {slot: Slot, route: string}} The path is from the app's root. */
export function locate(path) {
  const slot = path.startsWith(SLOT_PATHS.daily) ? "daily" : "game";
  return { slot, route: path.slice(SLOT_PATHS[slot].length) };
}

/** @param {{slot: Slot, shown: Game, copy?: Copy, request: number, timeMs: number}} post */
export function syncFields({ slot, shown, copy, request, timeMs }) {
  return {
    saved: copy?.saved ?? (slot === shown.slot ? shown.saved : ""),
    device: copy?.ahead ? "on" : "off",
    revision: shown.tag,
    request: String(request),
    time: String(timeMs),
  };
}

/** @param {Record<string, string | File>} values */
export function bodyOf(values) {
  const hasFile = Object.values(values).some((value) => value instanceof File);
  const body = /** @type {FormData} */ (hasFile ? new FormData() : new URLSearchParams());
  for (const [name, value] of Object.entries(values)) body.set(name, value);
  return body;
}

/** @param {Response} answer */
export const isOurs = ({ headers }) => headers.has("Game-Version");

/** @param {Response} answer A proxy's failure, or a network's sign-in page, is worth a retry. */
export const isNoAnswer = (answer) => !isOurs(answer) && (answer.ok || answer.status >= 500);

/** @param {number} failures It starts at twice the longest deal, and grows for a slow network. */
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
 * A reload can fetch the page just before the answer to the last move sets its cookie.
 * @type {(page: Game, copy?: Copy) => boolean}
 */
export function mayBeBehind({ id, revision, saved }, copy) {
  if (copy?.handedBack) return copy.saved !== saved;
  return copy?.ahead || (copy?.id === id && Number(copy.revision) > revision);
}

// Addresses, bodies and timeouts, as pure functions. docs/protocol.md describes the protocol.

/** @import {Slot} from "./shown.js" */
/** @typedef {Record<string, string | string[] | File>} Fields */

/** @type {Record<Slot, string>} */
export const SLOT_PATHS = { game: "", daily: "daily/" };

/** @type {(path: string) => {slot: Slot, route: string}} The path is from the app's root. */
export function locate(path) {
  const slot = path.startsWith(SLOT_PATHS.daily) ? "daily" : "game";
  return { slot, route: path.slice(SLOT_PATHS[slot].length) };
}

/** @param {boolean} isWhole It asks for a whole screen, and not only for what has changed. */
export const htmxHeaders = (isWhole) => ({
  "HX-Request": "true",
  "HX-Request-Type": isWhole ? "full" : "partial",
});

/** @type {(fields: Fields, isWhole?: boolean) => RequestInit} */
export function htmxPost(fields, isWhole = false) {
  const hasFile = Object.values(fields).some((value) => value instanceof File);
  const body = /** @type {FormData} */ (hasFile ? new FormData() : new URLSearchParams());
  for (const [name, value] of Object.entries(fields)) {
    for (const each of [value].flat()) body.append(name, each);
  }
  return { method: "POST", headers: htmxHeaders(isWhole), body };
}

/** @param {Response} answer */
export const isOurs = ({ headers }) => headers.has("Game-Version");

/** @param {Response} answer One that is not ours. A proxy's sign-in comes as a refusal, a redirect or a page. */
export function isSignIn({ ok, status, type }) {
  return ok || type === "opaqueredirect" || [401, 403, 407, 511].includes(status);
}

/**
 * How long to wait before asking /healthz again. A rate-limiting proxy may pass that and still
 * refuse the moves, so each such failed recovery doubles the wait.
 * @type {(onDevice: boolean, failedRecoveries: number) => number}
 */
export function recheckMs(onDevice, failedRecoveries) {
  return Math.min((onDevice ? 2000 : 500) * 2 ** failedRecoveries, 16_000);
}

/** @param {number} failures It starts at twice the longest deal, and doubles with each. */
export const timeoutMs = (failures) => Math.min(4000 * 2 ** failures, 32_000);

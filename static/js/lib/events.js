// The page's own events. Each only tells of something that has happened: a listener cannot change
// or cancel it, and must not rely on another listener having run.

/**
 * Each event's name, and what comes with it.
 * @typedef {{
 *   "analysis:answer-arriving": void,
 *   "analysis:answer-drawn": void,
 *   "board:resized": void,
 *   "clock:toggled": void,
 *   "engine:changed": void,
 *   "game:shown": import("../sync/shown.js").Game,
 *   "history:added": {hasWin: boolean},
 *   "language:changed": void,
 *   "message:said": void,
 *   "player:added": void,
 *   "player:switched": void,
 *   "players:changed": void,
 *   "queue:changed": import("../sync/queue.js").Turn[],
 *   "reports:changed": void,
 *   "request:refused": void,
 *   "review:comment-arriving": void,
 *   "review:comment-drawn": void,
 *   "screen:opened": void,
 *   "settings:changed": void,
 *   "storage:problem": "failed" | "newer" | "setAside" | "noRecordings" | "notExported",
 *   "transport:changed": void,
 * }} Events
 */

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {Events[Name] extends void ? [] : [detail: Events[Name]]} detail
 */
export function emit(name, ...detail) {
  document.dispatchEvent(new CustomEvent(name, { detail: detail.at(0) }));
}

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(detail: Events[Name]) => unknown} listener
 * @param {AbortSignal} [signal] A screen's, to listen only while that is on show.
 */
export function listen(name, listener, signal) {
  const call = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
  document.addEventListener(name, call, { signal });
}

/** @type {(name: keyof Events) => Promise<unknown>} */
export function nextEvent(name) {
  return new Promise((resolve) => document.addEventListener(name, resolve, { once: true }));
}

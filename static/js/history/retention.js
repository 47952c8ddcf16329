// Which recordings are worth their space, as pure functions.
import { isText } from "../storage/versioned.js";
import { fastest, groupBy } from "./totals.js";

/** @import {Finished} from "./games.js" */
/**
 * @typedef {object} Recording Scripts only store its texts, and send them back for a review.
 * @property {string} saved
 * @property {string} [notes]
 * @property {boolean} [pinned]
 */
/** @typedef {Record<string, Recording>} Recordings By the game's id, the oldest first. */

export const BEST_KEPT = 5;
export const RECENT_KEPT = 20;
/** Together they fit in a post. */
const SAVED = /^[\w-]{1,2800}$/;
const NOTES = /^[\w. -]{0,60000}$/;

/** @param {any} value */
export function isRecording(value) {
  const { saved, notes = "", pinned = false } = value ?? {};
  const areTexts = isText(saved) && isText(notes);
  return areTexts && SAVED.test(saved) && NOTES.test(notes) && typeof pinned === "boolean";
}

/**
 * The ids of the recordings, by why they are kept. Each is in one list, the most expendable first.
 * @param {Recordings} recordings
 * @param {Finished[]} history The games that count.
 */
export function ranks(recordings, history) {
  const boards = [...groupBy(history, ({ category }) => category).values()];
  const places = new Map(
    boards.flatMap((games) => fastest(games, BEST_KEPT).map(({ id }, place) => [id, place])),
  );
  const placeOf = (/** @type {string} */ id) => places.get(id) ?? 0;
  const ids = Object.keys(recordings);
  const unpinned = ids.filter((id) => !recordings[id].pinned);
  return {
    ordinary: unpinned.filter((id) => !places.has(id)),
    best: unpinned.filter((id) => places.has(id)).sort((a, b) => placeOf(b) - placeOf(a)),
    pinned: ids.filter((id) => recordings[id].pinned),
  };
}

/**
 * The ordinary recordings of all but the last games. One whose game is not in the history stays: the
 * history may only be unreadable for now, and that game may be a best time.
 * @type {(recordings: Recordings, history: Finished[]) => string[]}
 */
export function outdated(recordings, history) {
  const ordinary = new Set(ranks(recordings, history).ordinary);
  return history.slice(0, -RECENT_KEPT).flatMap(({ id }) => (ordinary.has(id) ? id : []));
}

/** @type {(recordings: Recordings, ids: string[]) => Recordings} */
export function without(recordings, ids) {
  return Object.fromEntries(Object.entries(recordings).filter(([id]) => !ids.includes(id)));
}

/** @type {(known: Recordings, more: Recordings) => Recordings} A pin on either side holds. */
export function union(known, more) {
  const all = new Map(Object.entries(known));
  for (const [id, recording] of Object.entries(more)) {
    all.set(id, { ...(all.get(id) ?? recording), ...(recording.pinned && { pinned: true }) });
  }
  return Object.fromEntries(all);
}

// What a recording is, and which ones may make way, as pure functions.
import { isText } from "../storage/versioned.js";
import { bestGames, groupBy } from "./totals.js";

/** @import {Finished} from "./games.js" */
/**
 * @typedef {object} Recording Scripts only store its texts, and send them back for a review.
 * @property {string} saved
 * @property {string} [notes]
 * @property {boolean} [pinned]
 */

/** For each player. An Expert recording takes about 1.5 kB. */
export const ORDINARY_KEPT = 10_000;
/** Together they fit in a post. */
const SAVED = /^[\w-]{1,2800}$/;
const NOTES = /^[\w. -]{0,60000}$/;

/** @param {any} value */
export function isRecording(value) {
  const { saved, notes = "", pinned = false } = value ?? {};
  const areTexts = isText(saved) && isText(notes);
  return areTexts && SAVED.test(saved) && NOTES.test(notes) && typeof pinned === "boolean";
}

/** @typedef {Recording & {title: string, at: number}} Kept One that is in no history. It was kept `at` that time. */

/** @param {any} value */
export function isKept(value) {
  return isRecording(value) && isText(value.title) && Number.isFinite(value.at);
}

/**
 * The oldest ordinary recordings, beyond the limit. One whose game is not in the history stays: the
 * history may only be unreadable for now, and that game may be a best time.
 * @param {Finished[]} history The games that count, the oldest first.
 * @param {{recorded: Set<string>, pinned: Set<string>}} ids
 */
export function outdated(history, { recorded, pinned }) {
  // Statistics can list the best games of each input apart.
  const lists = groupBy(history, ({ category, input }) => `${input} ${category}`);
  const best = new Set([...lists.values()].flatMap(bestGames));
  const ordinary = history.filter(
    (game) => recorded.has(game.id) && !pinned.has(game.id) && !best.has(game),
  );
  return ordinary.slice(0, -ORDINARY_KEPT).map(({ id }) => id);
}

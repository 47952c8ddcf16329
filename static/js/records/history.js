// The stores of finished games. Totals are always derived, so merging two histories is a union.
import { emit, whenIdle } from "../lib/dom.js";
import { Store } from "../lib/storage.js";
import { isText, objectOf, withNewest } from "../lib/versioned.js";
import { counted, faultIn, fromRow, inOrder, toRow } from "./games.js";
import { isWin } from "./totals.js";

/** @import {Finished, Row} from "./games.js" */

const MOST_REVIEWS = 20;
const MOST_RECENT = 200;

const isValid = (/** @type {Row[]} */ rows) => rows.every((row) => !faultIn(fromRow(row)));
// Rewriting a long history is slow, so a finished game goes into a short list first.
const archive = new Store("history", { version: 1, empty: /** @type {Row[]} */ ([]), isValid });
const recent = new Store("recent", { version: 1, empty: /** @type {Row[]} */ ([]), isValid });
/** @type {Store<Record<string, string>>} */
const reviews = new Store("reviews", { version: 1, empty: {}, isValid: objectOf(isText) });

const allRows = () => archive.read().concat(recent.read());
export const allGames = () => allRows().map(fromRow);
export const hasGames = () => recent.read().length > 0 || archive.read().length > 0;
export const countedGames = () => counted(allGames());
/** @param {string} day */
export const hasResult = (day) => allRows().some((row) => row.at(-1) === day);
export const isHistorySaved = () => recent.isSaved();

/** @type {(game: Finished, saved: string) => void} Once only. `saved` is for a later review. */
export function record(game, saved) {
  if (allRows().some(([id]) => id === game.id)) return;
  recent.write([...recent.read(), toRow(game)]);
  reviews.write(withNewest(reviews.read(), game.id, saved, MOST_REVIEWS));
  emit("history:added", { hasWin: isWin(game) });
}

/** @param {string} id */
export function savedForReview(id) {
  return Object.hasOwn(reviews.read(), id) ? reviews.read()[id] : undefined;
}

/** @type {(games: Finished[]) => number | null} How many were new, or null if they do not fit. */
export function merge(games) {
  const known = allRows();
  const merged = inOrder([...known, ...games.map(toRow)]);
  if (!archive.tryWrite(merged)) return null;
  recent.write([]);
  if (games.length) emit("history:added", { hasWin: games.some(isWin) });
  return merged.length - known.length;
}

// The slow work is done while nothing else is happening, and not when a game ends.
whenIdle(() => {
  if (recent.read().length > MOST_RECENT) merge([]);
  archive.read();
});

// The stores of finished games. Totals are always derived, so merging two histories is a union.
import { emit, whenIdle } from "../lib/dom.js";
import { Store } from "../lib/storage.js";
import { counted, faultIn, fromRow, inOrder, toRow } from "./games.js";
import { isWin } from "./totals.js";

/** @import {Finished, Row} from "./games.js" */

const MOST_RECENT = 200;

/** @type {import("../lib/versioned.js").Format<Row[]>} In version 1, no loss has a cause. */
const FORMAT = {
  version: 2,
  empty: [],
  isValid: (/** @type {Row[]} */ rows) => rows.every((row) => !faultIn(fromRow(row))),
  migrations: { 1: (rows) => rows },
};
// Rewriting a long history is slow, so a finished game goes into a short list first.
const archive = new Store("history", FORMAT);
const recent = new Store("recent", { ...FORMAT, comesFirst: true });

const allRows = () => archive.read().concat(recent.read());
export const allGames = () => allRows().map(fromRow);
export const hasGames = () => recent.read().length > 0 || archive.read().length > 0;
export const countedGames = () => counted(allGames());
/** @param {string} day */
export const hasResult = (day) => allGames().some((game) => game.day === day);
export const isHistorySaved = () => recent.isSaved();

/** @param {string} id */
export function recordedGame(id) {
  const row = allRows().findLast(([other]) => other === id);
  return row && fromRow(row);
}

/** @type {(game: Finished) => boolean} Whether it was new. */
export function record(game) {
  if (recordedGame(game.id)) return false;
  recent.write([...recent.read(), toRow(game)]);
  emit("history:added", { hasWin: isWin(game) });
  return true;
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

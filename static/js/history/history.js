// The stores of finished games. Totals are always derived, so merging two histories is a union.
import { whenIdle } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { Store } from "../storage/store.js";
import { addCauses, knownCauses } from "./causes.js";
import { counted, faultIn, fromRow, inOrder, toRow } from "./games.js";
import { isWin } from "./totals.js";

/** @import {Finished, Row} from "./games.js" */

const MOST_RECENT = 200;

const areRows = (/** @type {Row[]} */ rows) => rows.every((row) => !faultIn(fromRow(row)));
/** @type {Row[]} */
const NONE = [];
// Rewriting a long history is slow, so a finished game goes into a short list first.
const archive = new Store("history", NONE, areRows);
const recent = new Store("recent", NONE, areRows);

const allRows = () => archive.read().concat(recent.read());
export const gameCount = () => recent.read().length + archive.read().length;
export const hasGames = () => recent.read().length > 0 || archive.read().length > 0;
export const countedGames = () => counted(allGames());
/** @param {string} day */
export const hasResult = (day) => allRows().some((row) => row.at(-1) === day);
export const isHistorySaved = () => recent.isSaved();

/** @param {string[]} days The game that counts for each of these dailies, if it has one. */
export function dailyResults(days) {
  const rows = allRows().filter((row) => days.includes(String(row.at(-1))));
  return counted(rows.map((row) => fromRow(row)));
}

export function allGames() {
  const causes = knownCauses();
  return allRows().map((row) => fromRow(row, causes.get(row[0])));
}

/** @param {string} id It comes without its cause. */
export function filedGame(id) {
  const row = allRows().findLast(([other]) => other === id);
  return row && fromRow(row);
}

/** @type {(game: Finished) => boolean} Whether it was new. */
export function addGame(game) {
  if (filedGame(game.id)) return false;
  recent.write([...recent.read(), toRow(game)]);
  addCauses([game]);
  emit("history:added", { hasWin: isWin(game) });
  return true;
}

/** @type {(games: Finished[]) => number | null} How many were new, or null if they do not fit. */
export function merge(games) {
  const known = allRows();
  const merged = inOrder([...known, ...games.map(toRow)]);
  if (!archive.tryWrite(merged)) return null;
  recent.write([]);
  addCauses(games);
  if (games.length) emit("history:added", { hasWin: games.some(isWin) });
  return merged.length - known.length;
}

// The slow work is done while nothing else is happening, and not when a game ends.
whenIdle(() => {
  if (recent.read().length > MOST_RECENT) merge([]);
  archive.read();
  knownCauses();
});

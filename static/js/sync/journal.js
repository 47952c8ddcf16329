// What a review needs and a cookie has no room for: a long game's first moves, and idle clicks.
// Each note is `KEY.VALUE`. minesweeper/formats/recording.py reads them.
import { Store } from "../storage/store.js";
import { isText, objectOf, withNewest } from "../storage/versioned.js";
import { shownGame } from "./shown.js";

/** As many as have a clock stored, in both slots. */
const GAMES_STORED = 24;
/** Any more are still counted, but a review cannot show where they were. */
const MOST_IDLE_CLICKS = 300;

/** @type {Store<Record<string, string>>} By the game's id, with spaces between them. */
const store = new Store("journals", {}, objectOf(isText));

/** @param {string} id */
export const notesOn = (id) => store.read()[id] ?? "";

/** @param {string} id */
export const idleClicksIn = (id) => notesOn(id).match(/(^| )i/g)?.length ?? 0;

/** @param {{ms: number, cell: number}} click In the game on show. An exercise has no review. */
export function addIdleClick({ ms, cell }) {
  const { id, slot } = shownGame();
  if (slot && idleClicksIn(id) < MOST_IDLE_CLICKS) addNotes(id, `i${ms}.${cell}`);
}

/** @param {(id: string) => boolean} isNeeded */
export function pruneJournals(isNeeded) {
  const all = Object.entries(store.read());
  const needed = all.filter(([id]) => isNeeded(id));
  if (needed.length < all.length) store.write(Object.fromEntries(needed));
}

/** @type {(id: string, notes: string) => void} After an undo, a key comes again with other moves. */
export function addNotes(id, notes) {
  const all = `${notesOn(id)} ${notes}`.trim().split(" ");
  const latest = [...new Map(all.map((note) => [note.split(".")[0], note])).values()].join(" ");
  if (latest !== notesOn(id)) store.write(withNewest(store.read(), id, latest, GAMES_STORED));
}

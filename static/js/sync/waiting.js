// Moves that have had no answer yet. If the page goes, the next one posts them again.
import { Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";

/** @import {Turn} from "./queue.js" */
/** @import {Game} from "./shown.js" */

/** @type {Store<Record<string, {tag: string, turns: Turn[]}>>} By slot. */
const store = new Store(
  "held",
  {},
  objectOf(
    ({ tag, turns }) =>
      isText(tag) && turns.every((/** @type {Turn} */ { route }) => isText(route)),
  ),
);

/**
 * The moves at the front of a queue. No other turn is left to another page: two tabs could each
 * start that new game, and a page that opens tomorrow would spend that day's daily unasked.
 * @param {Turn[]} turns
 */
export function leadingMoves(turns) {
  const end = turns.findIndex(({ gameId }) => !gameId);
  return end === -1 ? turns : turns.slice(0, end);
}

/** @type {(shown: Game, moves: Turn[]) => void} */
export function storeWaitingMoves({ slot, tag }, moves) {
  if (!slot) return;
  const all = { ...store.read(), [slot]: { tag, turns: moves } };
  if (!moves.length) delete all[slot];
  store.tryWrite(all);
}

/** @param {Game} game The stored moves, if they were made on this very revision. */
export function movesWaitingOn({ slot, tag, revision }) {
  const left = slot && store.read()[slot];
  if (!left) return [];
  // An untouched board has a new id on every page.
  const isSameBoard = left.tag === tag || (left.tag.endsWith(".0") && !revision);
  return isSameBoard ? leadingMoves(left.turns) : [];
}

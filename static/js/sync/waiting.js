// Turns that have had no answer yet. If the page goes, the next one posts them again.
import { Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";

/** @import {Turn} from "./queue.js" */
/** @import {Game} from "./shown.js" */

/** @type {Store<Record<string, {tag: string, turns: Turn[]}>>} By the slot that was on show. */
const store = new Store(
  "held",
  {},
  objectOf(
    ({ tag, turns }) =>
      isText(tag) && turns.every((/** @type {Turn} */ { route }) => isText(route)),
  ),
);

/** @type {(shown: Game, turns: Turn[]) => void} */
export function storeWaitingTurns({ slot, tag }, turns) {
  const { [slot]: earlier, ...others } = store.read();
  if (turns.length) store.tryWrite({ ...others, [slot]: { tag, turns } });
  else if (earlier) store.tryWrite(others);
}

/** @param {Game} game None are, if another tab has played on since they were asked. */
export function turnsWaitingOn({ slot, tag, revision }) {
  const left = store.read()[slot];
  // An untouched board has a new id on every page.
  const isSameBoard = left?.tag === tag || (left?.tag.endsWith(".0") && !revision);
  return isSameBoard ? left.turns : [];
}

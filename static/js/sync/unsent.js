// Turns that are still waiting when the page goes are left for the next page to play.
import { onChange, shownGame } from "../game/shown.js";
import { listen } from "../lib/dom.js";
import { Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { onTurn, requeue } from "./delivery.js";
import { turnsToResume } from "./queue.js";

/** @import {Turn} from "./queue.js" */

/** @type {Store<Record<string, {tag: string, turns: Turn[]}>>} By the slot that was on show. */
const store = new Store("held", {
  version: 1,
  empty: {},
  isValid: objectOf(
    ({ tag, turns }) =>
      isText(tag) && turns.every((/** @type {Turn} */ { route }) => isText(route)),
  ),
});

/** @type {Turn[]} */
let waiting = [];
/** The slot under which this page has stored its turns, or "" if it has stored none. */
let storedUnder = "";
let shownSlot = "";

/**
 * The next page may open tomorrow, and must not then clear the player's data or start that day's
 * daily unasked. Turns after a switch are another player's, and an upload cannot be stored.
 * @param {Turn} turn
 */
function cannotWait({ slot, route, switchesPlayer, values = {} }) {
  const isFinal = route === "forget" || (slot === "daily" && route === "new");
  return isFinal || switchesPlayer || !Object.values(values).every(isText);
}

/** @param {Turn[]} turns */
function storeTurns(turns) {
  const end = turns.findIndex(cannotWait);
  const kept = end === -1 ? turns : turns.slice(0, end);
  if (!shownSlot || !(kept.length || storedUnder)) return;
  const others = without(storedUnder);
  storedUnder = kept.length ? shownSlot : "";
  const withoutCopies = kept.map((turn) => ({ ...turn, before: undefined }));
  const entry = { tag: shownGame().tag, turns: withoutCopies };
  store.write(storedUnder ? { ...others, [storedUnder]: entry } : others);
}

/** @param {string} slot */
function without(slot) {
  return Object.fromEntries(Object.entries(store.read()).filter(([other]) => other !== slot));
}

listen("queue:changed", (turns) => {
  waiting = turns;
  if (storedUnder) storeTurns(waiting);
});
addEventListener("pagehide", () => storeTurns(waiting));
// A phone may end a page that is out of sight, and tell it nothing more.
document.addEventListener("visibilitychange", () => storeTurns(document.hidden ? waiting : []));

// This is heard while the stores are still those of the player who is leaving.
onTurn("sending", ({ switchesPlayer }) => {
  if (!switchesPlayer) return;
  storeTurns([]);
  shownSlot = "";
});

onChange((game) => {
  if (game.slot === shownSlot) return;
  shownSlot = game.slot;
  const left = store.read()[game.slot];
  if (!left) return;
  store.write(without(game.slot));
  // Only once every listener has heard of this game.
  queueMicrotask(() => turnsToResume(left, game).forEach(requeue));
});

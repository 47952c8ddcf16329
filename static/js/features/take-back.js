// "Back to my unfinished game", which is also what Undo means straight after a new game.
import { onChange, shownGame } from "../game/shown.js";
import { find } from "../lib/dom.js";
import { sayToo, text } from "../lib/messages.js";
import { Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { hasProgress, waitingAfter } from "../records/replaced.js";
import { onTurn } from "../sync/delivery.js";
import { currentPress } from "./double-click.js";

/** @type {Store<Record<string, import("../records/replaced.js").Replaced[]>>} By slot. */
const store = new Store("replaced", {
  version: 1,
  empty: {},
  isValid: objectOf((/** @type {any[]} */ games) => games.every(({ saved }) => isText(saved))),
});

/** @type {WeakMap<object, number>} By turn. */
const presses = new WeakMap();
let pressThatWentBack = -1;

/** @param {import("../game/shown.js").Slot} slot */
export const waitingIn = (slot) => store.read()[slot] ?? [];

/** A hint on a blank board makes a revision, but nothing to undo. */
function isUnplayed() {
  const { revision, status, flags } = shownGame();
  return revision === 1 || (status === "ready" && !flags);
}

export const canUndoNewGame = () => isUnplayed() && waitingIn(shownGame().slot).length > 0;

onTurn("asked", (turn) => presses.set(turn, currentPress()));

onTurn("sending", (turn, event) => {
  const { slot = "game", route } = turn;
  if (route !== "undo" && route !== "take-back") return;
  // The rest of a double click, or of a held U, would go on to undo the game that came back.
  if (presses.get(turn) === pressThatWentBack) return event.preventDefault();
  const last = waitingIn(slot).at(-1);
  if (last && (route === "take-back" || isUnplayed())) {
    pressThatWentBack = presses.get(turn) ?? -1;
    turn.route = "take-back";
    turn.values = { earlier: last.saved, rehearsed: last.rehearsed ? "on" : "off" };
  } else if (route === "take-back") {
    event.preventDefault();
    find("#take-back").hidden = true;
  }
});

onTurn("accepted", ({ route, before }) => {
  const game = shownGame();
  const { [game.slot]: earlier = [], ...otherSlots } = store.read();
  const waiting = waitingAfter(earlier, { before, game, route });
  if (waiting.length) store.write({ ...otherSlots, [game.slot]: waiting });
  else if (earlier.length) store.write(otherSlots);
  if (before && hasProgress(before) && waiting.at(-1)?.id === before.id) sayToo(text("takeBack"));
});

onChange(({ slot }) => (find("#take-back").hidden = !waitingIn(slot).length));

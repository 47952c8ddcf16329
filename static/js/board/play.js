// From a gesture to a turn. Whether a click reveals or chords is for the server to say.
import { shownGame } from "../game/shown.js";
import { countClick, elapsedMs, isPaused } from "../game/timer.js";
import { find } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { enqueue, onTurn } from "../sync/delivery.js";
import { cellAt, isOpen } from "./cells.js";

/** @typedef {"click" | "long press" | "flag" | "chord"} Gesture */

/** @type {Record<Gesture, string>} */
const VERBS = { click: "open", "long press": "flag-or-chord", flag: "flag", chord: "chord" };
const VERBS_IN_FLAG_MODE = { ...VERBS, click: "flag-or-chord", "long press": "open" };

/** @type {(cell: number, gesture: Gesture, input: import("../game/timer.js").Input) => void} */
export function play(cell, gesture, input) {
  if (isPaused()) return;
  // Flagging an open cell needs no post. It is still a click, and costs efficiency.
  if (gesture === "flag" && isOpen(cell)) {
    if (shownGame().playing) countClick(input);
    return;
  }
  const verb = (find("#flag-mode").ariaPressed === "true" ? VERBS_IN_FLAG_MODE : VERBS)[gesture];
  const values = { marks: settings().questionMarks ? "on" : "off" };
  const gestures = [{ verb, cell, input, ms: elapsedMs() }];
  enqueue({ route: "gesture", values, gestures, gameId: shownGame().id });
}

onTurn("sending", (turn, event) => {
  if (!turn.gestures) return;
  // A new game may have made the board smaller since.
  turn.gestures = turn.gestures.filter(({ cell }) => cellAt(cell));
  if (shownGame().over || !turn.gestures.length) event.preventDefault();
});
onTurn("accepted", ({ gestures }) => gestures?.forEach(({ input }) => countClick(input)));

// From a gesture to a turn. Whether a click reveals or chords is for the server to say.
import { noteIdleClick } from "../game/journal.js";
import { shownGame } from "../game/shown.js";
import { countClick, elapsedMs, isPaused } from "../game/timer.js";
import { find, isPressed } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { enqueue, onTurn } from "../sync/delivery.js";
import { cellAt, isOpen } from "./cells.js";

/** @typedef {"click" | "long press" | "right click" | "flag" | "chord"} Gesture */

/** @type {Record<Gesture, string>} */
const VERBS = {
  click: "open",
  "long press": "flag-or-chord",
  "right click": "flag",
  flag: "flag",
  chord: "chord",
};
const VERBS_IN_FLAG_MODE = {
  ...VERBS,
  click: "start-or-flag",
  "long press": "open",
  "right click": "open",
};

export const isFlagMode = () => isPressed(find("#flag-mode"));

/** @type {(cell: number, gesture: Gesture, input: import("../game/timer.js").Input) => void} */
export function play(cell, gesture, input) {
  if (isPaused()) return;
  const verb = (isFlagMode() ? VERBS_IN_FLAG_MODE : VERBS)[gesture];
  // Flagging an open cell needs no post. It is still a click, and costs efficiency.
  if (verb === "flag" && isOpen(cell)) {
    if (!shownGame().playing) return;
    countClick(input);
    noteIdleClick({ ms: elapsedMs(), cell });
    return;
  }
  const { questionMarks, autoFlag } = settings();
  const values = { marks: questionMarks ? "on" : "off", auto_flag: autoFlag ? "on" : "off" };
  const gestures = [{ verb, cell, input, ms: elapsedMs() }];
  enqueue({ route: "gesture", values, gestures, gameId: shownGame().id });
}

onTurn("sending", (turn, event) => {
  if (!turn.gestures) return;
  // A new game may have made the board smaller since.
  turn.gestures = turn.gestures.filter(({ cell }) => cellAt(cell));
  if (shownGame().over || !turn.gestures.length) event.preventDefault();
});
onTurn("accepted", ({ gestures = [], idle = [] }) => {
  for (const { input } of gestures) countClick(input);
  for (const index of idle) noteIdleClick(gestures[index]);
});

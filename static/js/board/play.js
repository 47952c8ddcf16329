// From a gesture to a turn. Whether a click reveals or chords is for the server to say.
import { countClick, elapsedMs, isPaused } from "../clock/timer.js";
import { tabState } from "../screens/state.js";
import { settings } from "../storage/settings.js";
import { addIdleClick } from "../sync/journal.js";
import { enqueue } from "../sync/main.js";
import { hasGame, shownGame } from "../sync/shown.js";
import { cellAt, isOpen } from "./cells.js";
import { zoomInIfTooSmall } from "./zoom.js";

/** @import {Turn} from "../sync/queue.js" */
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

export const isFlagMode = () => Boolean(tabState().isFlagMode);

/** @type {(cell: number, gesture: Gesture, input: import("../clock/timer.js").Input) => void} */
export function play(cell, gesture, input) {
  if (isPaused() || !hasGame()) return; // a long press may outlast its screen
  const verb = (isFlagMode() ? VERBS_IN_FLAG_MODE : VERBS)[gesture];
  // Flagging an open cell needs no post. It is still a click, and costs efficiency.
  if (verb === "flag" && isOpen(cell)) {
    if (!shownGame().playing) return;
    countClick(input);
    addIdleClick({ ms: elapsedMs(), cell });
    return;
  }
  if (input === "touch" && zoomInIfTooSmall(cell)) return;
  const route = shownGame().slot ? "gesture" : "learn/gesture";
  enqueue({ route, gestures: [{ verb, cell, input, ms: elapsedMs() }] });
}

/** @param {Turn} turn A new game may have made the board smaller since they were made. */
const gesturesOnBoard = ({ gestures = [] }) => gestures.filter(({ cell }) => cellAt(cell));

/** @param {Turn} turn */
export function gestureFields(turn) {
  const gestures = gesturesOnBoard(turn);
  if (shownGame().over || !gestures.length) return null;
  const { questionMarks, autoFlag } = settings();
  return {
    gesture: gestures.map(({ verb, cell }) => `${verb} ${cell}`),
    // A click at 9 s waits for a silent server, and the clock is put back to 7 s. It counts as 7 s.
    time: gestures.map(({ ms }) => String(Math.min(ms, elapsedMs()))),
    marks: questionMarks ? "on" : "off",
    auto_flag: autoFlag ? "on" : "off",
  };
}

/** @param {import("../sync/delivery.js").TurnResult} result Any after the one that ended the game do not count. */
export function countClicks({ turn, game }) {
  for (const [index, gesture] of gesturesOnBoard(turn).slice(0, game.gestures.length).entries()) {
    countClick(gesture.input);
    if (game.gestures[index] === "idle") addIdleClick(gesture);
  }
}

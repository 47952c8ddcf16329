// A lesson or a drill on the board: filing its result, and showing the right controls.
import { placeCursor } from "../board/cursor.js";
import { isFlagMode } from "../board/play.js";
import { elapsedMs } from "../clock/timer.js";
import { find, html, isTouchScreen } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { entryState, setEntryState } from "../screens/state.js";
import { beginMistake, fileMistake } from "./mistakes.js";
import { addProgress } from "./store.js";

/** @param {AbortSignal} signal */
export function openExercise(signal) {
  const { mistake = entryState().mistake } = find("#lesson").dataset;
  if (mistake) beginMistake(mistake);
  // The lesson on flags may have left it on.
  if (isFlagMode() && document.querySelector(".control[data-move=open]"))
    find("#flag-mode").click();
  showControlsOf(deviceInHand());
  addEventListener("pointerdown", showPointersControls, { signal });
  addEventListener("keydown", () => html.dataset.input === "keys" && showControlsOf("keys"), {
    signal,
  });
  listen("game:shown", drawExercise, signal);
}

/** @param {import("../sync/shown.js").Game} game */
function drawExercise({ saved }) {
  const { dataset } = find("#lesson");
  const key = find("#board").querySelector("[data-sign=number]");
  if (key instanceof HTMLElement && !entryState().exercise) placeCursor(Number(key.dataset.cell));
  const isNews = saved !== entryState().exercise;
  setEntryState({ exercise: saved });
  file(dataset);
  if (isNews && "solved" in dataset && html.dataset.input === "keys") find("#onward").focus();
}

/** @param {DOMStringMap} lesson Only one answer of an exercise has a `verdict`. */
function file({ kind, topic = "", solved, verdict }) {
  if (kind === "lesson" && solved !== undefined) addProgress({ lessons: [topic] });
  if (!verdict || (kind !== "drill" && kind !== "mistake")) return;
  const isRight = verdict === "right";
  addProgress({ drills: { [topic]: [[Date.now(), isRight ? elapsedMs() : null]] } });
  if (kind === "mistake") fileMistake(isRight);
}

function deviceInHand() {
  if (html.dataset.input === "keys") return "keys";
  return isTouchScreen() ? "touch" : "mouse";
}

/** @param {PointerEvent} event */
function showPointersControls({ pointerType }) {
  showControlsOf(pointerType === "mouse" ? "mouse" : "touch");
}

/** @param {string} device */
function showControlsOf(device) {
  const { dataset } = find("#messages");
  if (dataset.inHand !== device) dataset.inHand = device;
}

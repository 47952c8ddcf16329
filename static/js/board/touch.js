// Fingers and pens: a tap, or a long press. A scroll, a pinch or a slide is neither.
import { play, primary } from "../moves.js";
import { settings } from "../settings.js";
import { cellOf } from "./cells.js";
import { moveCursor } from "./cursor.js";
import { showPress } from "./press.js";

const MOST_DRIFT_PX = 12;
const VIBRATION_MS = 20;
// Two quick thumbs overlap for a moment. Fingers that land together, or stay together, pinch.
const LEAST_STAGGER_MS = 40;
const MOST_OVERLAP_MS = 120;

/** @type {Map<number, {cell: number, start: PointerEvent, timer: number}>} By pointer id. */
const touches = new Map();
/** @type {number | undefined} A finger that is still down after its long press. */
let resting;

function cancel() {
  if (!touches.size) return;
  for (const { timer } of touches.values()) clearTimeout(timer);
  touches.clear();
  showPress(null);
}

/**
 * @param {number} pointerId
 * @param {"tap" | "long press"} gesture
 */
function finish(pointerId, gesture) {
  const touch = touches.get(pointerId);
  if (!touch) return;
  clearTimeout(touch.timer);
  touches.delete(pointerId);
  if (gesture === "long press") resting = pointerId;
  if (!touches.size) showPress(null);
  const opposite = primary() === "open" ? "flag" : "open";
  moveCursor(touch.cell);
  play(touch.cell, gesture === "tap" ? primary() : opposite, "touch");
  // Browsers refuse to vibrate, and complain, until the page has had a first tap.
  if (gesture !== "tap" && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(VIBRATION_MS);
  }
}

/** @param {PointerEvent} event */
function cancelIfDrifted({ pointerId, clientX, clientY }) {
  const start = touches.get(pointerId)?.start;
  if (!start) return;
  if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > MOST_DRIFT_PX) cancel();
}

/** @param {PointerEvent} event */
function mayBeATap({ isTrusted, isPrimary, timeStamp }) {
  const [other] = touches.values();
  if (!other) return isPrimary || !isTrusted || resting !== undefined;
  return touches.size === 1 && timeStamp - other.start.timeStamp >= LEAST_STAGGER_MS;
}

addEventListener("pointerdown", (event) => {
  const cell = cellOf(event);
  if (event.pointerType === "mouse" || cell === null || !mayBeATap(event)) return cancel();
  for (const other of touches.values()) {
    clearTimeout(other.timer);
    other.timer = setTimeout(cancel, MOST_OVERLAP_MS);
  }
  const { pointerId } = event;
  const timer = setTimeout(() => finish(pointerId, "long press"), Number(settings().longPress));
  touches.set(pointerId, { cell, start: event, timer });
  showPress(cell);
});
addEventListener("pointermove", cancelIfDrifted);
addEventListener("pointerup", (event) => {
  cancelIfDrifted(event);
  finish(event.pointerId, "tap");
});
addEventListener("pointercancel", cancel);
addEventListener("lostpointercapture", ({ pointerId }) => {
  if (pointerId === resting) resting = undefined;
});

// Android reports a long press as well. Whichever comes first ends the touch, so it flags once.
addEventListener("contextmenu", () => {
  if (touches.size === 1) finish([...touches.keys()][0], "long press");
});

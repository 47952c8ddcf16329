// Fingers and pens: a tap, or a long press. A scroll, a pinch or a slide is neither.
import { play, primary } from "../moves.js";
import { settings } from "../settings.js";
import { cellOf } from "./cells.js";
import { moveCursor } from "./cursor.js";
import { showPress } from "./press.js";

const MOST_DRIFT_PX = 12;
const VIBRATION_MS = 20;

/** @type {{cell: number, start: PointerEvent, timer: number} | undefined} */
let touch;

function cancel() {
  if (!touch) return;
  clearTimeout(touch.timer);
  touch = undefined;
  showPress(null);
}

/** @param {"tap" | "long press"} gesture */
function finish(gesture) {
  if (!touch) return;
  const { cell } = touch;
  const opposite = primary() === "open" ? "flag" : "open";
  cancel();
  moveCursor(cell);
  play(cell, gesture === "tap" ? primary() : opposite, "touch");
  // Browsers refuse to vibrate, and complain, until the page has had a first tap.
  if (gesture !== "tap" && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(VIBRATION_MS);
  }
}

/** @param {PointerEvent} event */
function cancelIfDrifted({ pointerId, clientX, clientY }) {
  if (pointerId !== touch?.start.pointerId) return;
  const drift = Math.hypot(clientX - touch.start.clientX, clientY - touch.start.clientY);
  if (drift > MOST_DRIFT_PX) cancel();
}

addEventListener("pointerdown", (event) => {
  const cell = cellOf(event);
  const isSecondFinger = Boolean(touch) || (event.isTrusted && !event.isPrimary);
  cancel();
  if (event.pointerType === "mouse" || cell === null || isSecondFinger) return;
  const timer = setTimeout(() => finish("long press"), Number(settings().longPress));
  touch = { cell, start: event, timer };
  showPress(cell);
});
addEventListener("pointermove", cancelIfDrifted);
addEventListener("pointerup", (event) => {
  cancelIfDrifted(event);
  finish("tap");
});
addEventListener("pointercancel", cancel);

// Android reports a long press as well. Whichever comes first ends the touch, so it flags once.
addEventListener("contextmenu", () => finish("long press"));

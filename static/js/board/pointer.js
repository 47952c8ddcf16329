// Feeds the browser's pointer events to mouse.js and touch.js, and plays what they make of them.
import { closest } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { cellOf } from "./cells.js";
import { moveCursor } from "./cursor.js";
import { IDLE, reduce as reduceMouse } from "./mouse.js";
import { play } from "./play.js";
import { showPress } from "./press.js";
import { MOST_OVERLAP_MS, reduce as reduceTouch } from "./touch.js";

/** A click this soon after a pointer's own events is the browser's echo of them. */
const ECHO_MS = 150;
const VIBRATION_MS = 20;

let mouse = IDLE;
/** @type {import("./touch.js").TouchState} */
let touchState = { touches: [] };
let lastPointer = { cell: /** @type {number | null} */ (null), at: -Infinity };

/** @type {(event: PointerEvent, cell: number | null) => void} */
function trackMouse(event, cell) {
  const before = mouse;
  mouse = reduceMouse(mouse, event, cell !== null);
  if (mouse === IDLE) return;
  if (cell !== null && mouse.buttons & ~before.buttons) moveCursor(cell);
  if (cell !== null && mouse.gesture) play(cell, mouse.gesture, "mouse");
  const isDown = mouse.phase === "pressing" || mouse.phase === "chording";
  showPress(isDown ? cell : null, mouse.phase === "chording");
}

/** @type {(event: PointerEvent, cell: number | null) => void} */
function trackTouch({ type, pointerId: id, x, y, timeStamp: at, isPrimary, isTrusted }, cell) {
  if (type !== "pointerdown")
    return dispatchTouch({ type: type === "pointerup" ? "up" : "move", id, x, y });
  if (cell === null) return dispatchTouch({ type: "cancel" });
  dispatchTouch({ type: "down", touch: { id, cell, x, y, at }, isFirst: isPrimary || !isTrusted });
  for (const touch of touchState.touches) {
    const delayMs = touch.overlapped ? MOST_OVERLAP_MS : Number(settings().longPress);
    setTimeout(() => dispatchTouch({ type: "timeout", touch }), delayMs);
  }
}

/** @param {import("./touch.js").TouchEvent} event */
function dispatchTouch(event) {
  const before = touchState.touches.at(-1);
  touchState = reduceTouch(touchState, event);
  if (touchState.touches.at(-1) !== before) showPress(touchState.touches.at(-1)?.cell ?? null);
  if (!touchState.played) return;
  const { cell, gesture } = touchState.played;
  moveCursor(cell);
  play(cell, gesture, "touch");
  // Browsers refuse to vibrate, and complain, until the page has had a first tap.
  const mayVibrate = navigator.userActivation?.hasBeenActive !== false;
  if (gesture === "long press" && mayVibrate) navigator.vibrate?.(VIBRATION_MS);
}

for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
  addEventListener(type, (event) => {
    const cell = cellOf(event);
    if (type !== "pointermove") lastPointer = { cell, at: event.timeStamp };
    (event.pointerType === "mouse" ? trackMouse : trackTouch)(event, cell);
  });
}
addEventListener("pointercancel", () => dispatchTouch({ type: "cancel" }));
addEventListener("lostpointercapture", ({ pointerId }) =>
  dispatchTouch({ type: "gone", id: pointerId }),
);
addEventListener("contextmenu", (event) => {
  if (closest(event, "#stage .frame")) event.preventDefault();
  dispatchTouch({ type: "menu" });
});
addEventListener("blur", () => {
  mouse = IDLE;
  showPress(null);
});

// A screen reader or a voice command clicks without a pointer.
addEventListener("click", (event) => {
  const cell = cellOf(event);
  const isEcho = cell === lastPointer.cell && event.timeStamp - lastPointer.at < ECHO_MS;
  if (cell !== null && event.detail === 0 && !isEcho) play(cell, "click", "keys");
});

// The middle button would start scrolling, and any button would scroll a cell into focus.
addEventListener("mousedown", (event) => cellOf(event) !== null && event.preventDefault());

// Feeds the browser's pointer events to mouse.js and touch.js, and plays what they make of them.
import { closest } from "../lib/dom.js";
import { settings } from "../storage/settings.js";
import { cellOf, isOpen } from "./cells.js";
import { moveCursor } from "./cursor.js";
import { IDLE, reduce as reduceMouse } from "./mouse.js";
import { isFlagMode, play } from "./play.js";
import { showPress } from "./press.js";
import { MOST_OVERLAP_MS, reduce as reduceTouch } from "./touch.js";

/** A mouse event this soon after a pointer's own events is the browser's echo of them. */
const ECHO_MS = 150;
const VIBRATION_MS = 20;
const RECHECK_MS = 50;
/** How long a scroll may go on after its last event. Where none says that it ended, be brief. */
const GLIDE_MS = "onscrollend" in window ? 1000 : 120;
const PEN_BARREL = 2;

let mouse = IDLE;
/** @type {import("./touch.js").TouchState} */
let touchState = { touches: [] };
let lastPointer = { cell: /** @type {number | null} */ (null), at: -Infinity, isMouse: true };
let glidesUntil = -Infinity;

/** @type {(event: PointerEvent, cell: number | null) => void} */
function trackMouse(event, cell) {
  const before = mouse;
  const under = cell === null ? null : isOpen(cell) ? "open" : "covered";
  mouse = reduceMouse(mouse, event, under, isFlagMode());
  if (mouse === IDLE) return;
  if (cell !== null && mouse.buttons & ~before.buttons) moveCursor(cell);
  if (cell !== null && mouse.gesture) play(cell, mouse.gesture, "mouse");
  const isDown = ["pressing", "pressing right", "chording"].includes(mouse.phase);
  showPress(isDown ? cell : null, mouse.phase === "chording");
}

/** @type {(event: PointerEvent, cell: number | null) => void} Its barrel is a right button. */
function trackPenButton({ type, button, buttons }, cell) {
  dispatchTouch({ type: "cancel" });
  // Pressed while the tip is down, the button comes as a move.
  const wasPressed = type === "pointerdown" || buttons & PEN_BARREL;
  if (cell === null || button !== PEN_BARREL || !wasPressed) return;
  moveCursor(cell);
  play(cell, "right click", "touch");
}

/** @type {(event: PointerEvent, cell: number | null) => void} */
function trackTouch({ type, pointerId: id, x, y, timeStamp: at, isPrimary, isTrusted }, cell) {
  if (type !== "pointerdown")
    return dispatchTouch({ type: type === "pointerup" ? "up" : "move", id, x, y, at });
  // A finger that lands on a gliding board only stops it.
  if (cell === null || at < glidesUntil) return dispatchTouch({ type: "cancel" });
  const touch = { id, cell, x, y, at };
  dispatchTouch({ type: "down", touch, isFirst: isPrimary || !isTrusted });
  if (touchState.touches.length > 1) timeOut(touchState.touches[0], MOST_OVERLAP_MS);
  timeOut(touch, Number(settings().longPress));
}

/** @type {(touch: import("./touch.js").Touch, delayMs: number) => void} */
function timeOut(touch, delayMs) {
  setTimeout(() => {
    dispatchTouch({ type: "timeout", touch, at: performance.now() });
    const isOverdue = touchState.touches.some(({ id, overdue }) => id === touch.id && overdue);
    if (isOverdue) timeOut(touch, RECHECK_MS);
  }, delayMs);
}

/** @param {import("./touch.js").TouchEvent} event */
function dispatchTouch(event) {
  const before = touchState.touches.at(-1)?.cell;
  touchState = reduceTouch(touchState, event);
  const pressed = touchState.touches.at(-1)?.cell;
  if (pressed !== before) showPress(pressed ?? null);
  if (!touchState.played) return;
  const { cell, gesture } = touchState.played;
  moveCursor(cell);
  play(cell, gesture, "touch");
  // Browsers refuse to vibrate, and complain, until the page has had a first tap.
  // eslint-disable-next-line compat/compat -- Where it is missing, the browser is simply asked.
  const mayVibrate = navigator.userActivation?.hasBeenActive !== false;
  if (gesture === "long press" && mayVibrate) navigator.vibrate?.(VIBRATION_MS);
}

/** @param {Event} event */
function onScroll(event) {
  if (closest(event, "#stage")) glidesUntil = event.timeStamp + GLIDE_MS;
}

for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
  addEventListener(type, (event) => {
    // lib/double-click.js prevents the release of a second half that has strayed here.
    const cell = event.defaultPrevented ? null : cellOf(event);
    const isMouse = event.pointerType === "mouse";
    if (type !== "pointermove") lastPointer = { cell, at: event.timeStamp, isMouse };
    if (isMouse) trackMouse(event, cell);
    else if (event.button > 0) trackPenButton(event, cell);
    else trackTouch(event, cell);
  });
}
addEventListener("scroll", onScroll, true);
addEventListener("scrollend", () => (glidesUntil = -Infinity), true);
addEventListener("pointercancel", () => dispatchTouch({ type: "cancel" }));
addEventListener("lostpointercapture", ({ pointerId }) =>
  dispatchTouch({ type: "gone", id: pointerId }),
);
addEventListener("contextmenu", (event) => {
  if (closest(event, "#stage .frame")) event.preventDefault();
  dispatchTouch({ type: "menu", at: event.timeStamp });
});
addEventListener("blur", () => {
  mouse = IDLE;
  showPress(null);
});

/** @param {MouseEvent} event */
function isEcho(event) {
  return cellOf(event) === lastPointer.cell && event.timeStamp - lastPointer.at < ECHO_MS;
}

// A screen reader or a voice command clicks without a pointer.
addEventListener("click", (event) => {
  const cell = cellOf(event);
  if (cell !== null && event.detail === 0 && !isEcho(event)) play(cell, "click", "keys");
});

addEventListener("mousedown", (event) => {
  const cell = cellOf(event);
  if (cell === null) return;
  // The middle button would start scrolling, and any button would scroll a cell into focus.
  event.preventDefault();
  // Firefox on a Mac has been reported to send no pointer events for a Ctrl-click.
  const hadPointerEvents = mouse.phase !== "idle" || (!lastPointer.isMouse && isEcho(event));
  if (!event.ctrlKey || hadPointerEvents) return;
  moveCursor(cell);
  play(cell, "right click", "mouse");
});
addEventListener("mouseup", (event) => {
  lastPointer = { cell: cellOf(event), at: event.timeStamp, isMouse: true };
});

// A double click on a control is one click, even if its first half changes what is under it.
import { closest } from "./dom.js";

const WITHIN_MS = 350;
const WITHIN_PX = 24;
const CAPTURE = { capture: true };
const CONTROLS = "button:not([data-cell]), a, dialog, .news";

/** @typedef {{control: Element, x: number, y: number, at: number}} Press */

/** @type {Press | undefined} The press under way, or the latest, if that was on a control. */
let latest;
/** @type {Press | undefined} */
let previous;
/** The press under way repeats the last: it is the second click of two, or a key that is held down. */
let repeats = false;
/** It is the second click of two, and the control that it was meant for has gone. */
let isStray = false;
let presses = 0;

/** A number that both halves of a double click share, and all the clicks of a held key. */
export const currentPress = () => presses;

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { x, y, timeStamp: at } = event;
  const control = closest(event, CONTROLS);
  previous = latest;
  latest = control ? { control, x, y, at } : undefined;
  repeats = isStray = false;
  if (previous && at - previous.at < WITHIN_MS) checkForDoubleClick(previous, event);
  if (isStray) event.stopPropagation();
}

/** @param {MouseEvent} event A system may allow a mouse longer, and only this event says so. */
function onMouseDown(event) {
  if (previous && event.detail === 2) checkForDoubleClick(previous, event);
  if (isStray) event.preventDefault();
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  if (latest) latest.at = event.timeStamp;
  if (isStray) event.preventDefault();
}

/** @type {(first: Press, second: MouseEvent) => void} */
function checkForDoubleClick({ control, x, y }, second) {
  repeats = Math.hypot(second.x - x, second.y - y) < WITHIN_PX;
  // Resume has gone after the first half, and the second would open the cell beneath it.
  isStray = repeats && !isStillAt(control, x, y);
  if (isStray) latest = undefined;
}

/** @type {(control: Element, x: number, y: number) => boolean} An answer may have redrawn it. */
function isStillAt(control, x, y) {
  const found = document.elementFromPoint(x, y)?.closest(CONTROLS);
  return found === control || Boolean(control.id && found?.id === control.id);
}

/** @param {MouseEvent} click */
function onClick(click) {
  // A touch on a backdrop may close its dialog before the browser looks for the click's target.
  const dismissed = latest?.control.matches("dialog:not([open])");
  if (click.detail && (isStray || dismissed)) {
    click.preventDefault();
    click.stopPropagation();
  }
  if (!repeats) presses++;
  repeats = isStray = false;
}

addEventListener("pointerdown", onPointerDown, CAPTURE);
addEventListener("mousedown", onMouseDown, CAPTURE);
addEventListener("pointerup", onPointerUp, CAPTURE);
addEventListener("click", onClick, CAPTURE);
// Share has opened its dialog, and the second half would close that from the backdrop.
addEventListener("cancel", (event) => isStray && event.preventDefault(), CAPTURE);
addEventListener(
  "keydown",
  ({ repeat }) => {
    latest = undefined;
    isStray = false;
    repeats = repeat;
  },
  CAPTURE,
);

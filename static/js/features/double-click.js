// A double click on a control is one click, even if its first half changes what is under it.
import { closest } from "../lib/dom.js";

const WITHIN_MS = 350;
const WITHIN_PX = 24;
const CAPTURE = { capture: true };
const CONTROLS = "button:not([data-cell]), a, dialog, [data-aside]";

/** @type {{control: Element, x: number, y: number, at: number} | undefined} */
let first;
/** The press under way repeats the last, as a second half or a held key does. */
let repeats = false;
/** It is a second half, and the control that it was meant for has gone. */
let isStray = false;
let presses = 0;

/** A number that both halves of a double click share, and all the clicks of a held key. */
export const currentPress = () => presses;

/** @param {PointerEvent} event */
function notePress(event) {
  const { x, y, timeStamp: at } = event;
  const half = first;
  repeats = !!half && at - half.at < WITHIN_MS && Math.hypot(x - half.x, y - half.y) < WITHIN_PX;
  // Resume has gone after the first half, and the second would open the cell beneath it.
  isStray = !!half && repeats && !isStillAt(half.control, half.x, half.y);
  if (isStray) event.stopPropagation();
  const control = closest(event, CONTROLS);
  first = control && !isStray ? { control, x, y, at } : undefined;
}

/** @type {(control: Element, x: number, y: number) => boolean} An answer may have redrawn it. */
function isStillAt(control, x, y) {
  const found = document.elementFromPoint(x, y)?.closest(CONTROLS);
  return found === control || Boolean(control.id && found?.id === control.id);
}

/** @param {MouseEvent} click */
function noteClick(click) {
  // A touch on a backdrop closes its dialog, and only then does the browser look for a target.
  const dismissed = first?.control.matches("dialog:not([open])");
  if (click.detail && (isStray || dismissed)) {
    click.preventDefault();
    click.stopPropagation();
  }
  if (!repeats && click.detail < 2) presses++;
  repeats = isStray = false;
}

addEventListener("pointerdown", notePress, CAPTURE);
addEventListener("pointerup", ({ timeStamp }) => first && (first.at = timeStamp), CAPTURE);
addEventListener("mousedown", (event) => isStray && event.preventDefault(), CAPTURE);
addEventListener("click", noteClick, CAPTURE);
// Share has opened its dialog, and the second half would close that from the backdrop.
addEventListener("cancel", (event) => isStray && event.preventDefault(), CAPTURE);
addEventListener(
  "keydown",
  ({ repeat }) => {
    first = undefined;
    isStray = false;
    repeats = repeat;
  },
  CAPTURE,
);

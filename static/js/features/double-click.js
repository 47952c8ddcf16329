// A double click on a button is one click, even if the first half changes what is under it.
import { cellOf } from "../board/cells.js";
import { closest } from "../lib/dom.js";

const WITHIN_MS = 350;
const WITHIN_PX = 24;
const CAPTURE = { capture: true };

/** @type {{click: MouseEvent, overBoard: boolean} | undefined} */
let first;
let isSecondHalf = false;

/** @param {MouseEvent} click */
function noteClick(click) {
  if (!closest(click, "button:not([data-cell]), a")) return;
  first = { click, overBoard: Boolean(closest(click, ".cover, dialog, [popover]")) };
}

/** @param {PointerEvent} event */
function notePress(event) {
  isSecondHalf =
    first !== undefined &&
    event.timeStamp - first.click.timeStamp < WITHIN_MS &&
    Math.hypot(event.x - first.click.x, event.y - first.click.y) < WITHIN_PX;
  // Resume has gone after the first half, and the second would open the cell beneath it.
  if (isSecondHalf && first?.overBoard && cellOf(event) !== null) event.stopPropagation();
  first = undefined;
}

addEventListener("click", noteClick, CAPTURE);
addEventListener("pointerdown", notePress, CAPTURE);
// Share has opened its dialog, and the second half would close that from the backdrop.
addEventListener("cancel", (event) => isSecondHalf && event.preventDefault(), CAPTURE);
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => setTimeout(() => (isSecondHalf = false)), CAPTURE);
}

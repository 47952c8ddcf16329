// What a click or a drag does on the analysis board, by the brush that is chosen.
import { cellOf } from "../board/cells.js";
import { find } from "../lib/dom.js";
import { COVERED, FLAG, signAt } from "./sheet.js";

/** @import {Editor} from "./editor.js" */
/** @typedef {{sign: string, x: number, y: number, first?: number}} Stroke Its `first` cell may be waiting. */

const RIGHT_BUTTON = 2;
/** A quick drag jumps several cells between two events. The way is looked at in steps of this. */
const STEP_PX = 6;

/** The sign that a click paints. With none, a click asks why. */
const brush = () => find("#brushes :checked", HTMLInputElement).value;

/** @type {(editor: Editor, cell: number, sign: string) => string} Painting a cell's own sign covers it. */
export const toggled = (editor, cell, sign) =>
  signAt(editor.sheet, cell) === sign ? COVERED : sign;

/** @type {(editor: Editor, signal: AbortSignal) => void} */
export function watchPointer(editor, signal) {
  /** @type {Stroke | undefined} */
  let stroke;

  /** @param {PointerEvent} event */
  function begin(event) {
    const cell = cellOf(event);
    const isRight = event.button === RIGHT_BUTTON || event.ctrlKey;
    const sign = isRight ? FLAG : event.button === 0 && brush();
    // A second finger pinches, so the first paints only once it has moved or lifted.
    stroke = undefined;
    if (cell === null || !sign || !event.isPrimary) return;
    stroke = { sign: toggled(editor, cell, sign), x: event.x, y: event.y, first: cell };
    if (event.pointerType === "mouse") paint(cell);
  }

  /** @param {number} [cell] */
  function paint(cell) {
    if (stroke && cell !== undefined) editor.put(cell, stroke.sign, stroke);
  }

  /** @param {PointerEvent} event */
  function drag({ x, y }) {
    if (!stroke) return;
    const steps = Math.floor(Math.hypot(x - stroke.x, y - stroke.y) / STEP_PX);
    if (steps < 2) return;
    const along = (
      /** @type {number} */ from,
      /** @type {number} */ to,
      /** @type {number} */ step,
    ) => from + ((to - from) * step) / steps;
    const { x: fromX, y: fromY } = stroke;
    const cells = Array.from({ length: steps + 1 }, (_, step) =>
      cellAtPoint(along(fromX, x, step), along(fromY, y, step)),
    );
    new Set([stroke.first, ...cells]).forEach((cell) => paint(cell));
    Object.assign(stroke, { x, y });
  }

  function end() {
    paint(stroke?.first);
    stroke = undefined;
  }

  /** @param {MouseEvent} event A screen reader clicks without a pointer. */
  function click(event) {
    const cell = cellOf(event);
    if (cell !== null && !event.ctrlKey && (event.detail === 0 || !brush())) use(editor, cell);
  }

  addEventListener("pointerdown", begin, { signal });
  addEventListener("pointermove", drag, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", () => (stroke = undefined), { signal });
  addEventListener("click", click, { signal });
}

/** @type {(x: number, y: number) => number | undefined} */
function cellAtPoint(x, y) {
  const cell = document.elementFromPoint(x, y)?.closest("#board [data-cell]");
  return cell ? Number(cell.getAttribute("data-cell")) : undefined;
}

/** @type {(editor: Editor, cell: number) => void} */
export function use(editor, cell) {
  if (brush()) editor.put(cell, toggled(editor, cell, brush()));
  else askAbout(editor, cell);
}

/** @type {(editor: Editor, cell: number) => void} A guess of the player's own joins the ranking. */
export function askAbout(editor, cell) {
  const guess = document.querySelector(`#guesses [data-guess="${cell}"]`);
  if (guess instanceof HTMLDetailsElement) guess.open = true;
  else editor.ask({ cell, rank: editor.rank });
}

// The keys of the analysis board. They act on the cell that was last pointed at or moved to.
import { cellOf } from "../board/cells.js";
import { cursorCell, destination, moveCursor } from "../board/cursor.js";
import { isUnfocused, letterOf } from "../board/keyboard.js";
import { isOverlayOpen } from "../lib/dialogs.js";
import { closest, find, html } from "../lib/dom.js";
import { askAbout, toggled, use } from "./brushes.js";
import { COVERED, FLAG } from "./sheet.js";

/** @import {Editor} from "./editor.js" */

/** @type {number | null} The cell under the mouse, until a key moves the cursor. */
let pointedAt = null;

/** @type {(editor: Editor, signal: AbortSignal) => void} */
export function watchKeys(editor, signal) {
  pointedAt = null;
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Tab") pointedAt = null;
    const action = !(event.altKey || isOverlayOpen()) && actionFor(editor, event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  // Captured, so that Esc closes an answer before it leaves the screen.
  addEventListener("keydown", onKeyDown, { signal, capture: true });
  addEventListener(
    "pointermove",
    (event) => (pointedAt = event.pointerType === "mouse" ? cellOf(event) : null),
    { signal },
  );
}

/** @type {(editor: Editor, event: KeyboardEvent) => (() => void) | undefined} */
function actionFor(editor, event) {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  if (closest(event, "input:not([type=radio], [type=checkbox]), textarea"))
    return key === "Escape" ? () => steer(cursorCell()) : undefined;
  if (key === "Escape" && document.querySelector("#coach, #guesses")) return () => editor.ask();
  const letter = letterOf(event);
  if (ctrlKey || metaKey ? letter === "z" && !shiftKey : letter === "u") return () => editor.undo();
  if (key === "?") return () => find("#keys-link").click();
  const isOnBoard = cellOf(event) !== null || isUnfocused(event);
  const next = isOnBoard && !metaKey ? destination(event) : undefined;
  if (next !== undefined) return () => steer(next);
  if (ctrlKey || metaKey) return undefined;

  const cell = pointedAt ?? cursorCell();
  if (isOnBoard && key === "Enter") return () => askAbout(editor, cell);
  if (isOnBoard && key === " ") return () => use(editor, cell);
  const sign = letter === "f" ? toggled(editor, cell, FLAG) : signOf(event);
  if (!sign || !(isOnBoard || pointedAt !== null)) return undefined;
  return () => {
    if (pointedAt === null) steer(cell);
    editor.put(cell, sign);
  };
}

/** @param {number} cell */
function steer(cell) {
  pointedAt = null;
  html.dataset.input = "keys";
  moveCursor(cell, { scroll: true });
}

/** @param {KeyboardEvent} event A French keyboard has other signs where the digits are. */
function signOf(event) {
  if (["h", "backspace", "delete"].includes(letterOf(event))) return COVERED;
  return event.key.match(/^[0-8]$/)?.[0] ?? event.code.match(/^Digit([0-8])$/)?.[1];
}

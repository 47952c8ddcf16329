import { isPaused } from "../clock/timer.js";
import { isOverlayOpen } from "../lib/dialogs.js";
import { closest, find, html } from "../lib/dom.js";
import { settings } from "../storage/settings.js";
import { isScreenHidden } from "../sync/main.js";
import { hasGame, shownGame } from "../sync/shown.js";
import { cellAt, cellOf, isOpen } from "./cells.js";
import { cursorCell, destination, isCursorVisible, moveCursor, showCursor } from "./cursor.js";
import { play } from "./play.js";

const NOT_LATIN = /^[^\p{Script=Latin}\p{Script=Common}]/u;

const isBoardHidden = () => isPaused() || shownGame().covered || isScreenHidden();

/** @type {{x: number, y: number} | undefined} Where the mouse is, until a key moves the cursor. */
let pointer;
/** The key before this one, if it was Space or Enter on a button or a link. */
let controlKey = "";

/** After a hint, Space means the hinted cell, and not the one under the mouse. */
export const forgetPointer = () => (pointer = undefined);

/** @param {KeyboardEvent} event */
const isPress = ({ key }) => key === " " || key === "Enter";

/**
 * Enter on Undo takes back a loss, and the focus goes from that button to the mine. A second Enter
 * was meant for the button. After Hint, though, the player does mean the hinted cell.
 * @param {KeyboardEvent} event
 */
function isMeantForControl({ key }) {
  return key === controlKey && shownGame().playing && !cellAt(cursorCell())?.matches("[data-hint]");
}

/** Whether a stray key could cost anything. In an exercise every flag is right, so a chord cannot. */
function isRisky() {
  const { playing, slot } = shownGame();
  return playing && (slot !== undefined || !isOpen(cursorCell()));
}

function cellUnderPointer() {
  const under =
    settings().keysAtPointer && pointer && document.elementFromPoint(pointer.x, pointer.y);
  return under instanceof HTMLElement && under.matches("#board [data-cell]")
    ? Number(under.dataset.cell)
    : null;
}

/** @param {"click" | "flag"} gesture */
function playAtCursor(gesture) {
  if (isBoardHidden()) return;
  const pointedAt = cellUnderPointer();
  if (pointedAt !== null) {
    moveCursor(pointedAt);
    return play(pointedAt, gesture, "keys");
  }
  // After a reload or a click, the player does not know where the cursor is. It could be on a mine.
  const isAimed = !isRisky() || isCursorVisible();
  showCursor();
  if (isAimed) play(cursorCell(), gesture, "keys");
}

/** @param {KeyboardEvent} event A Cyrillic layout has no F, so there the key's place tells. */
export function letterOf({ key, code }) {
  return (NOT_LATIN.test(key) ? code.replace(/^Key/, "") : key).toLowerCase();
}

/** @param {string} key A control takes one by naming it in `data-shortcut`. */
function controlFor(key) {
  const control = document.querySelector(`[data-shortcut="${CSS.escape(key)}"]`);
  return control instanceof HTMLElement ? control : undefined;
}

/** @param {KeyboardEvent} event */
function shortcutFor(event) {
  const { repeat } = event;
  const letter = letterOf(event);
  if (letter === "f") return repeat ? undefined : () => playAtCursor("flag");
  const control = controlFor(letter);
  const acts = control && (!repeat || "repeats" in control.dataset);
  return acts ? () => control.click() : undefined;
}

/** @param {number} cell */
function steer(cell) {
  pointer = undefined;
  moveCursor(cell, { scroll: true });
}

/** @param {KeyboardEvent} event A screen opens with the focus on its heading, which takes no key. */
export const isUnfocused = (event) =>
  event.target === document.body || closest(event, "h1") !== null;

/** @param {KeyboardEvent} event What this key does, unless it belongs to something else. */
function actionFor(event) {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === "z";
  if (isUndo) return () => controlFor("u")?.click();
  if (event.metaKey) return undefined;
  const cell = destination(event);
  if (cell !== undefined && !isBoardHidden()) return () => steer(cell);
  if (event.ctrlKey) return undefined;
  if (event.key === "F2") return event.repeat ? undefined : () => controlFor("n")?.click();
  const onBoard = (cellOf(event) ?? cellUnderPointer()) !== null || isUnfocused(event);
  if (onBoard && isPress(event)) {
    if (event.repeat) return () => {};
    if (isPaused()) return () => find("#resume").click();
    if (isMeantForControl(event)) return showCursor;
    return () => playAtCursor(event.shiftKey ? "flag" : "click");
  }
  return settings().shortcuts ? shortcutFor(event) : undefined;
}

/** @param {KeyboardEvent} event It belongs to a field, a dialog or a popover, and not to the game. */
export function isKeyElsewhere(event) {
  const field = closest(event, "input:not([type=checkbox]), select, textarea");
  return field !== null || isOverlayOpen();
}

// On every screen, since a second Enter on the way back must not play on the board that it leads to.
html.addEventListener("keydown", (event) => {
  if (event.key === "Tab") pointer = undefined;
  const isForBoard = hasGame() && !(isKeyElsewhere(event) || event.altKey);
  const action = isForBoard && actionFor(event);
  if (action) {
    event.preventDefault();
    action();
  }
  if (!event.repeat) controlKey = !action && isPress(event) ? event.key : "";
  // This draws the cursor, so it comes last. A key that is not for the game, such as Escape, must
  // not make the next Space act on a cell that the player never chose.
  const input = cellUnderPointer() === null ? "keys" : "pointer";
  if ((action || event.key === "Tab") && html.dataset.input !== input) html.dataset.input = input;
});

// Some browsers click a button when Space comes up, even though its going down was handled.
addEventListener(
  "keyup",
  (event) => event.key === " " && cellOf(event) !== null && event.preventDefault(),
);
addEventListener("mousemove", ({ x, y }) => (pointer = { x, y }));
html.addEventListener("mouseleave", () => (pointer = undefined));
addEventListener("pointerdown", () => {
  if (html.dataset.input !== "pointer") html.dataset.input = "pointer";
});

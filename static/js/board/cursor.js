// The keyboard's place on the board, which is also the board's one tab stop.
import { find, html } from "../lib/dom.js";
import { cellAt, cellOf, offset, shapeOf } from "./cells.js";

/** @type {ScrollIntoViewOptions} */
const NEAREST = { block: "nearest", inline: "nearest" };
/** @type {Record<string, [number, number]>} Across and down, on the screen. */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let cursor = -1;

export function cursorCell() {
  return cursor;
}

/** @type {(cell: number, options?: {scroll?: boolean}) => void} */
export function moveCursor(cell, { scroll = false } = {}) {
  placeCursor(cell);
  cellAt(cell)?.focus({ preventScroll: true });
  if (scroll) cellAt(cell)?.scrollIntoView(NEAREST);
}

/** @param {KeyboardEvent} event Where this key sends the cursor, if it is one that does. */
export function destination({ key, ctrlKey }) {
  if (key === "Home" || key === "End") {
    const line = cellAt(cursor)?.closest(ctrlKey ? "#board" : "[role=row]");
    const cells = [...(line?.querySelectorAll("[data-cell]") ?? [])];
    return Number(cells.at(key === "Home" ? 0 : -1)?.getAttribute("data-cell"));
  }
  if (!ARROWS[key] || ctrlKey) return undefined;
  const [across, down] = ARROWS[key];
  const next = shapeOf().rotated ? offset(cursor, down, -across) : offset(cursor, across, down);
  return next ?? cursor;
}

/** It is drawn only for the keys, and may have been scrolled away or lie under a message. */
export function isCursorVisible() {
  const { input } = html.dataset;
  const isDrawn = input ? input === "keys" : cellAt(cursor)?.matches(":focus-visible");
  return Boolean(isDrawn) && isInSight(cursor);
}

export function showCursor() {
  moveCursor(cursor, { scroll: true });
  if (!isInSight(cursor)) cellAt(cursor)?.scrollIntoView({ block: "center", inline: "center" });
}

/** @param {number} cell */
function isInSight(cell) {
  const box = cellAt(cell)?.getBoundingClientRect();
  const onTop = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return Boolean(onTop && cellAt(cell)?.contains(onTop));
}

/** @param {number} cell */
export function placeCursor(cell) {
  if (cell === cursor && cellAt(cell)?.getAttribute("tabindex") === "0") return;
  cellAt(cursor)?.setAttribute("tabindex", "-1");
  cursor = cell;
  cellAt(cursor)?.setAttribute("tabindex", "0");
}

// Only Tab or a screen reader gives the focus to a cell that is not the cursor's already.
document.addEventListener("focusin", (event) => {
  const cell = cellOf(event) ?? cursor;
  if (cell !== cursor) html.dataset.input = "keys";
  placeCursor(cell);
});

/** The board takes the focus from an element that has been removed or hidden. */
function focusBoardIfLost() {
  const focused = document.activeElement;
  if (focused === document.body || !focused?.getClientRects().length) moveCursor(cursor);
}

// An answer may remove or hide the focused control, as Undo does with the result's buttons.
let wasOnControl = false;

export function rememberFocus() {
  wasOnControl = !document.activeElement?.matches("body, [data-cell]");
}

export function catchFocus() {
  if (wasOnControl) focusBoardIfLost();
}

/** A gentle hint has no cell to give yet, so the cursor goes to one of its numbers. */
export function moveCursorToHint() {
  const number = find("#board").querySelector(
    "[data-sign=number], [data-sign=area][data-count]:not(:empty)",
  );
  if (number instanceof HTMLElement) moveCursor(Number(number.dataset.cell));
}

let shownSize = "";
let shownTag = "";

/** The server sends no `tabindex`. On a board of the same size, the cursor keeps its place. */
function enterNewBoard() {
  const board = find("#board");
  for (const cell of board.querySelectorAll("[data-cell]")) cell.setAttribute("tabindex", "-1");
  const size = `${board.dataset.width} ${board.dataset.height}`;
  placeCursor(size === shownSize ? cursor : Number(find("#board [data-cell]").dataset.cell));
  // The focus returns to the board if its element is gone, or was only clicked: after a click
  // on New game, Space should open a cell and not start yet another game.
  const isGone = document.activeElement === document.body;
  if (shownTag && (isGone || html.dataset.input === "pointer")) moveCursor(cursor);
  shownSize = size;
}

/** @param {{over: boolean, tag: string}} game */
export function drawCursor({ over, tag }) {
  if (!cellAt(0)?.hasAttribute("tabindex")) enterNewBoard();
  // After a click that changes nothing, the old hint comes again. It must not pull the cursor back.
  const hinted = tag !== shownTag && find("#board").querySelector("[data-hint]");
  const move = shownTag ? moveCursor : placeCursor; // a screen that has just opened takes no focus
  shownTag = tag;
  if (hinted instanceof HTMLElement && !over) move(Number(hinted.dataset.cell));
}

/** @param {AbortSignal} signal */
export function watchFocus(signal) {
  [shownTag, wasOnControl] = ["", false];
  // A dialog gives the focus back to its opener, unless that has gone meanwhile.
  document.addEventListener("close", focusBoardIfLost, { capture: true, signal });
}

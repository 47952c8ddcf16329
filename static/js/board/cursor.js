// The keyboard's place on the board, which is also the board's one tab stop.
import { find } from "../dom.js";
import { onChange } from "../game.js";
import { cellAt, cellOf } from "./cells.js";

let cursor = -1;
let hadFocus = false;

export function cursorCell() {
  return cursor;
}

/**
 * @param {number} cell
 * @param {{scroll?: boolean}} [options]
 */
export function moveCursor(cell, { scroll = false } = {}) {
  place(cell);
  cellAt(cell)?.focus({ preventScroll: true });
  if (scroll) cellAt(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {number} cell */
function place(cell) {
  if (cell === cursor && cellAt(cell)?.getAttribute("tabindex") === "0") return;
  cellAt(cursor)?.setAttribute("tabindex", "-1");
  cursor = cell;
  cellAt(cursor)?.setAttribute("tabindex", "0");
}

document.addEventListener("focusin", (event) => place(cellOf(event) ?? cursor));

document.addEventListener("game:changing", () => {
  hadFocus = find("#stage").contains(document.activeElement);
});

let shape = "";
onChange(({ over }) => {
  const board = find("#board");
  if (!cellAt(0)?.hasAttribute("tabindex")) {
    for (const cell of board.querySelectorAll("[data-cell]")) cell.setAttribute("tabindex", "-1");
    const newShape = `${board.dataset.width} ${board.dataset.height}`;
    place(newShape === shape ? cursor : Number(find("#board [data-cell]").dataset.cell));
    shape = newShape;
    if (hadFocus) moveCursor(cursor);
  }
  const hinted = board.querySelector("[data-hint]");
  if (hinted instanceof HTMLElement && !over)
    moveCursor(Number(hinted.dataset.cell), { scroll: true });
});

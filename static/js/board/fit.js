// Sizing a board for the screen, and rotating a wide one on its side.
import { isTouchScreen } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { settings } from "../storage/settings.js";
import { shapeOf } from "./cells.js";
import { sizesFor } from "./sizes.js";

/** @import {Room, Sizes} from "./sizes.js" */

/** @type {(board: HTMLElement, room: Room, zoomedPx?: number) => Sizes} */
export function fit(board, room, zoomedPx) {
  const sizes = sizesFor(shapeOf(board), room, { ...settings(), byTouch: isTouchScreen() });
  // On the frame, it outlasts a swap of the whole board, which then needs laying out only once.
  board.parentElement?.style.setProperty("--cell", `${zoomedPx || sizes.usual}px`);
  board.toggleAttribute("data-fitted", true);
  if (sizes.rotated !== shapeOf(board).rotated) arrange(board, sizes.rotated);
  return sizes;
}

/**
 * Make each cell, and each sentence that names one, say its place on the screen. The server names
 * its place on the upright board.
 * @param {HTMLElement} board
 */
export function relabel(board) {
  for (const [row, line] of [...board.children].entries()) {
    for (const [column, cell] of [...line.children].entries()) {
      const { state, count } = /** @type {HTMLElement} */ (cell).dataset;
      const values = { row: row + 1, column: column + 1, number: Number(count) };
      const label = text(values.number ? "cell.number" : `cell.${state}`, values);
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
      if (cell.hasAttribute("data-sign")) relabelInSentences(cell, values);
    }
  }
}

/** @type {(cell: Element, values: {row: number, column: number}) => void} */
function relabelInSentences(cell, values) {
  const places = document.querySelectorAll(`[data-place-of="${cell.getAttribute("data-cell")}"]`);
  for (const place of places) place.textContent = text("place", values);
}

/**
 * Rebuild the rows as the screen shows them, a quarter turn clockwise or upright, so that screen
 * readers and the keys follow the screen too.
 * @type {(board: HTMLElement, rotated: boolean) => void}
 */
function arrange(board, rotated) {
  const lines = [...board.children].map((line) => [...line.children]);
  const focused = document.activeElement;
  const columns = lines[0].map((_, index) => lines.map((line) => line[index]));
  const rows = rotated ? columns.map((cells) => cells.reverse()) : columns.reverse();
  board.replaceChildren(
    ...rows.map((cells) => {
      const row = document.createElement("div");
      row.setAttribute("role", "row");
      row.append(...cells);
      return row;
    }),
  );
  board.toggleAttribute("data-rotated", rotated);
  relabel(board);
  if (focused instanceof HTMLElement && board.contains(focused))
    focused.focus({ preventScroll: true });
}

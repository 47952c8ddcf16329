// Finding cells. Neighbours are worked out here only to show a press before the answer comes.
import { closest, find } from "../lib/dom.js";

/** @param {number} cell */
export function cellAt(cell) {
  return document.getElementById(`c${cell}`);
}

/** @param {number} cell */
export function isOpen(cell) {
  return cellAt(cell)?.dataset.state === "open";
}

/** @param {Event} event */
export function cellOf(event) {
  const element = closest(event, "#board [data-cell]");
  return element && Number(element.dataset.cell);
}

/** @param {HTMLElement} board */
export function shapeOf({ dataset } = find("#board")) {
  return {
    width: Number(dataset.width),
    height: Number(dataset.height),
    hex: dataset.grid === "hex",
    wrap: dataset.wrap === "true",
    rotated: "rotated" in dataset,
  };
}

/** @typedef {ReturnType<typeof shapeOf>} Shape */

/**
 * The cell that far away, or null off the edge.
 * @type {(cell: number, across: number, down: number, shape?: Shape) => number | null}
 */
export function offset(cell, across, down, { width, height, wrap } = shapeOf()) {
  const column = (cell % width) + across;
  const row = Math.floor(cell / width) + down;
  const inside = column >= 0 && column < width && row >= 0 && row < height;
  return inside || wrap ? ((row + height) % height) * width + ((column + width) % width) : null;
}

/** @type {(cell: number, shape?: Shape) => number[]} */
export function neighbours(cell, shape = shapeOf()) {
  // Odd hex rows are shifted to the right, so a hex touches two cells above it and two below.
  const hexColumns = Math.floor(cell / shape.width) % 2 ? [0, 1] : [-1, 0];
  const columns = shape.hex ? hexColumns : [-1, 0, 1];
  return [
    offset(cell, -1, 0, shape),
    offset(cell, 1, 0, shape),
    ...columns.map((across) => offset(cell, across, -1, shape)),
    ...columns.map((across) => offset(cell, across, 1, shape)),
  ].filter((neighbour) => neighbour !== null);
}

// Finding cells. Neighbours are worked out here only to show a press before the answer comes.
import { closest, find } from "../dom.js";

/** @param {number} cell */
export function cellAt(cell) {
  return document.getElementById(`c${cell}`);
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
    turned: "turned" in dataset,
  };
}

/**
 * The cell so many columns and rows away, if the board has one there.
 * @param {number} cell
 * @param {number} across
 * @param {number} down
 */
export function offset(cell, across, down) {
  const { width, height, wrap } = shapeOf();
  const [column, row] = [(cell % width) + across, Math.floor(cell / width) + down];
  const inside = column >= 0 && column < width && row >= 0 && row < height;
  return inside || wrap ? ((row + height) % height) * width + ((column + width) % width) : null;
}

/** @param {number} cell */
export function neighbours(cell) {
  const { width, hex } = shapeOf();
  const farSide = Math.floor(cell / width) % 2 ? -1 : 1;
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [across, down]));
  return steps
    .filter(([across, down]) => (down ? !(hex && across === farSide) : across))
    .flatMap(([across, down]) => offset(cell, across, down) ?? []);
}

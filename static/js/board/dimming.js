// "Dim finished numbers": those with no covered, unflagged neighbour.
import { find } from "../lib/dom.js";
import { settings } from "../storage/settings.js";
import { cellAt, neighbours, shapeOf } from "./cells.js";

const SETTLED = ["open", "flag", "wrong-flag"];

let isAnyDimmed = false;

export function dimFinished() {
  const isOn = settings().dimFinished;
  if (!isOn && !isAnyDimmed) return;
  isAnyDimmed = isOn;
  const shape = shapeOf();
  const isSettled = (/** @type {number} */ cell) =>
    SETTLED.includes(String(cellAt(cell)?.dataset.state));
  for (const cell of find("#board").querySelectorAll("[data-ui-finished]:not([data-count])")) {
    cell.removeAttribute("data-ui-finished"); // an undo has covered it
  }
  for (const number of find("#board").querySelectorAll("[data-count]:not([data-count='0'])")) {
    const around = neighbours(Number(number.getAttribute("data-cell")), shape);
    number.toggleAttribute("data-ui-finished", isOn && around.every(isSettled));
  }
}

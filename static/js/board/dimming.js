// "Dim finished numbers": those with no covered, unflagged neighbour.
import { find } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { settings } from "../storage/settings.js";
import { cellAt, neighbours, shapeOf } from "./cells.js";

const SETTLED = ["open", "flag", "wrong-flag"];

let isAnyDimmed = false;

function dim() {
  const { dimFinished } = settings();
  if (!dimFinished && !isAnyDimmed) return;
  isAnyDimmed = dimFinished;
  const shape = shapeOf();
  const isSettled = (/** @type {number} */ cell) =>
    SETTLED.includes(String(cellAt(cell)?.dataset.state));
  for (const cell of find("#board").querySelectorAll("[data-ui-finished]:not([data-count])")) {
    cell.removeAttribute("data-ui-finished"); // an undo has covered it
  }
  for (const number of find("#board").querySelectorAll("[data-count]:not([data-count='0'])")) {
    const around = neighbours(Number(number.getAttribute("data-cell")), shape);
    number.toggleAttribute("data-ui-finished", dimFinished && around.every(isSettled));
  }
}

listen("game:shown", dim);
listen("settings:changed", dim);

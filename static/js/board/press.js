// What the board shows at once, without the server. htmx leaves `data-ui-*` attributes alone.
import { shownGame } from "../game.js";
import { cellAt, cellOf, neighbours, shapeOf } from "./cells.js";

/** @import {Intent} from "../moves.js" */

/** @param {string} attribute */
function marker(attribute) {
  /** @type {(HTMLElement | null)[]} */
  let marked = [];
  return (/** @type {number[]} */ cells) => {
    for (const element of marked) element?.removeAttribute(attribute);
    marked = cells.map(cellAt);
    for (const element of marked) element?.setAttribute(attribute, "");
  };
}

const markPressed = marker("data-ui-pressed");
const markLit = marker("data-ui-lit");

/**
 * @param {number | null} cell
 * @param {Intent} [intent]
 */
export function showPress(cell, intent = "open") {
  markPressed(cell === null ? [] : affected(cell, intent));
  if (cell !== null) light(cell);
}

/**
 * Keep a released press showing until its answer is in.
 * @param {number} cell
 * @param {Intent} intent
 * @param {Promise<unknown>} answered
 */
export function showPending(cell, intent, answered) {
  const flags = intent === "flag" && cellAt(cell)?.dataset.state !== "open";
  const mark = marker(flags ? "data-ui-flagging" : "data-ui-pending");
  mark(affected(cell, intent));
  answered.finally(() => mark([]));
}

/**
 * @param {number} cell
 * @param {Intent} intent
 */
function affected(cell, intent) {
  if (shownGame().over) return [];
  const chords = intent === "chord" || cellAt(cell)?.dataset.state === "open";
  return chords ? [cell, ...neighbours(cell)] : [cell];
}

/** @param {number | null} cell On a wrapped board, a number's neighbours may be far away. */
function light(cell) {
  const isNumber = cell !== null && Number(cellAt(cell)?.dataset.count) > 0;
  markLit(isNumber && shapeOf().wrap ? neighbours(cell) : []);
}

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, (event) => light(cellOf(event)));
}

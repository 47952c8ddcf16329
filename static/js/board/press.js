// What the board shows at once, without the server. htmx leaves `data-ui-*` attributes alone.
import { shownGame } from "../game.js";
import { cellAt, cellOf, neighbours, shapeOf } from "./cells.js";

/** @import {Intent} from "../moves.js" */

/** @type {Record<string, WeakMap<Element, number>>} How many markers hold each attribute. */
const holds = {};

/**
 * A function that moves `attribute` to the cells it is given. Several may hold one cell.
 * @param {string} attribute
 */
function marker(attribute) {
  const counts = (holds[attribute] ??= new WeakMap());
  /** @type {(elements: Element[], change: number) => void} */
  const count = (elements, change) => {
    for (const element of elements) {
      counts.set(element, (counts.get(element) ?? 0) + change);
      element.toggleAttribute(attribute, Boolean(counts.get(element)));
    }
  };
  /** @type {Element[]} */
  let marked = [];
  return (/** @type {number[]} */ cells) => {
    const before = marked;
    marked = cells.flatMap((cell) => cellAt(cell) ?? []);
    count(marked, 1);
    count(before, -1);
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
  const mark = marker(flags ? "data-ui-flagging" : "data-ui-pressed");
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

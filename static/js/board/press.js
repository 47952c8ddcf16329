// What the board shows at once, without the server. htmx leaves `data-ui-*` attributes alone.
import { listen } from "../lib/events.js";
import { hasGame, shownGame } from "../sync/shown.js";
import { cellAt, cellOf, isOpen, neighbours, shapeOf } from "./cells.js";

/** @type {Record<string, HTMLElement[]>} */
const marked = {};
/** @type {number[]} Under a button or a finger that is still down. */
let pressed = [];
/** @type {number[]} Released, and waiting for their answers. */
let pending = [];

/** @type {(cell: number | null, chords?: boolean) => void} */
export function showPress(cell, chords = false) {
  pressed = cell === null ? [] : affected(cell, chords);
  mark("data-ui-pressed", [...pressed, ...pending]);
  if (cell !== null) light(cell);
}

/** @type {(cell: number, chords: boolean) => number[]} */
function affected(cell, chords) {
  if (!hasGame() || shownGame().over) return [];
  return chords || isOpen(cell) ? [cell, ...neighbours(cell)] : [cell];
}

/** @param {number | null} cell On a wrapped board, a number's neighbours may be far away. */
function light(cell) {
  const isNumber = cell !== null && Number(cellAt(cell)?.dataset.count) > 0;
  mark("data-ui-lit", isNumber && shapeOf().wrap ? neighbours(cell) : []);
}

/** @type {(attribute: string, cells: number[]) => void} Move the attribute to these cells. */
function mark(attribute, cells) {
  const elements = cells.flatMap((cell) => cellAt(cell) ?? []);
  for (const element of [...(marked[attribute] ?? []), ...elements]) {
    element.toggleAttribute(attribute, elements.includes(element));
  }
  marked[attribute] = elements;
}

/** @param {string} verb */
function flagsCovered(verb) {
  return verb === "flag-or-chord" || (verb === "start-or-flag" && shownGame().playing);
}

listen("queue:changed", (turns) => {
  const flagging = [];
  pending = [];
  for (const { verb, cell } of turns.flatMap(({ gestures }) => gestures ?? [])) {
    const flags = verb === "flag" || (flagsCovered(verb) && !isOpen(cell));
    if (flags) flagging.push(...affected(cell, false));
    else pending.push(...affected(cell, verb === "chord"));
  }
  mark("data-ui-flagging", flagging);
  mark("data-ui-pressed", [...pressed, ...pending]);
});

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, (event) => light(cellOf(event)));
}

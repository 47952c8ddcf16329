import { isPaused } from "../game/timer.js";
import { closest, find, html } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { cellAt, cellOf, offset, shapeOf } from "./cells.js";
import { cursorCell, moveCursor } from "./cursor.js";
import { play } from "./play.js";

/** @type {Record<string, [number, number]>} Across and down, on the screen. */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {"click" | "flag"} gesture */
function playAtCursor(gesture) {
  moveCursor(cursorCell(), { scroll: true });
  play(cursorCell(), gesture, "keys");
}

/** @param {KeyboardEvent} event A control takes a key by naming it in `data-shortcut`. */
function shortcutFor({ key, repeat }) {
  if (key.toLowerCase() === "f") return repeat ? undefined : () => playAtCursor("flag");
  const control = document.querySelector(`[data-shortcut="${CSS.escape(key.toLowerCase())}"]`);
  const acts = control instanceof HTMLElement && (!repeat || "repeats" in control.dataset);
  return acts ? () => control.click() : undefined;
}

/** @param {KeyboardEvent} event Where this key sends the cursor, if it is one that does. */
function destination({ key, ctrlKey }) {
  if (key === "Home" || key === "End") {
    const line = cellAt(cursorCell())?.closest(ctrlKey ? "#board" : "[role=row]");
    const cells = [...(line?.querySelectorAll("[data-cell]") ?? [])];
    return Number(cells.at(key === "Home" ? 0 : -1)?.getAttribute("data-cell"));
  }
  if (!ARROWS[key] || ctrlKey) return undefined;
  const [across, down] = ARROWS[key];
  const next = shapeOf().turned
    ? offset(cursorCell(), down, -across)
    : offset(cursorCell(), across, down);
  return next ?? cursorCell();
}

/** @param {KeyboardEvent} event What this key does, unless it belongs to something else. */
function actionFor(event) {
  const cell = destination(event);
  if (cell !== undefined) return () => moveCursor(cell, { scroll: true });
  if (event.ctrlKey) return undefined;
  const onBoard = cellOf(event) !== null || event.target === document.body;
  if (onBoard && (event.key === " " || event.key === "Enter")) {
    if (event.repeat) return () => {};
    if (isPaused()) return () => find("#resume").click();
    return () => playAtCursor(event.shiftKey ? "flag" : "click");
  }
  return settings().shortcuts ? shortcutFor(event) : undefined;
}

addEventListener("keydown", (event) => {
  // Ctrl is also held for a Mac's right-click.
  if (!event.ctrlKey && html.dataset.input !== "keys") html.dataset.input = "keys";
  const isElsewhere =
    closest(event, "input:not([type=checkbox]), select, textarea, [popover]") ||
    document.querySelector("dialog[open]");
  const action = !(isElsewhere || event.altKey || event.metaKey) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

// Some browsers click a button when Space comes up, even though its going down was handled.
addEventListener(
  "keyup",
  (event) => event.key === " " && cellOf(event) !== null && event.preventDefault(),
);
addEventListener("pointerdown", () => {
  if (html.dataset.input !== "pointer") html.dataset.input = "pointer";
});

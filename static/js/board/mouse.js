// The mouse: a press follows the pointer, and acts where it is released.
import { closest } from "../dom.js";
import { play, primary } from "../moves.js";
import { cellOf } from "./cells.js";
import { moveCursor } from "./cursor.js";
import { showPress } from "./press.js";

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
/** A click or a menu event this soon after a pointer's own events is an echo of them. */
const ECHO_MS = 150;

/** @type {"idle" | "pressing" | "flagged" | "chording" | "spent"} */
let phase = "idle";
let heldButtons = 0;
let lastGesture = { cell: /** @type {number | null} */ (null), at: -Infinity };

// A second button fires pointermove, not pointerdown, so every event is read by its `buttons`.
/** @param {PointerEvent} event */
function track(event) {
  const cell = cellOf(event);
  if (event.type !== "pointermove") lastGesture = { cell, at: event.timeStamp };
  if (event.pointerType !== "mouse") return;
  if (event.type === "pointerdown") {
    phase = cell === null ? "spent" : "idle";
    heldButtons = 0;
  } else if (phase === "idle") {
    return;
  }
  // Ctrl with the left button is the right-click of a Mac.
  const buttons = event.ctrlKey && event.buttons === LEFT ? RIGHT : event.buttons;
  if (event.button !== -1 && buttons & ~heldButtons) press(cell, buttons);
  else if (heldButtons & ~buttons) release(event.button === -1 ? null : cell);
  heldButtons = buttons;
  if (!buttons) phase = "idle";
  const shows = phase === "pressing" || phase === "chording";
  showPress(shows ? cell : null, phase === "chording" ? "chord" : "open");
}

/**
 * @param {number | null} cell
 * @param {number} buttons
 */
function press(cell, buttons) {
  if (cell === null) return;
  moveCursor(cell);
  if (buttons & MIDDLE || (buttons & LEFT && buttons & RIGHT)) {
    phase = "chording";
  } else if (buttons === LEFT) {
    phase = "pressing";
  } else if (buttons === RIGHT) {
    phase = "flagged";
    play(cell, "flag", "mouse", { chordsNumbers: false });
  }
}

/** @param {number | null} cell */
function release(cell) {
  if (cell !== null && (phase === "pressing" || phase === "chording")) {
    play(cell, phase === "chording" ? "chord" : primary(), "mouse");
  }
  phase = "spent";
}

/** @param {Event} event */
function isEcho(event) {
  return cellOf(event) === lastGesture.cell && event.timeStamp - lastGesture.at < ECHO_MS;
}

for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
  addEventListener(type, track);
}
addEventListener("blur", () => {
  phase = "idle";
  showPress(null);
});

// A screen reader or a voice command clicks without a pointer.
addEventListener("click", (event) => {
  const cell = cellOf(event);
  if (cell !== null && event.detail === 0 && !isEcho(event)) play(cell, primary(), "keys");
});

addEventListener("contextmenu", (event) => {
  if (closest(event, "#stage .frame")) event.preventDefault();
});

// The middle button would start scrolling, and any button would scroll a cell into focus.
addEventListener("mousedown", (event) => cellOf(event) !== null && event.preventDefault());

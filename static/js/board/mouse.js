// The mouse, as a pure function: a press follows the pointer, and acts where it is released.

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const NO_BUTTON_CHANGED = -1;

/**
 * @typedef {object} Mouse
 * @property {"idle" | "pressing" | "chording" | "spent"} phase
 * @property {number} buttons
 * @property {"click" | "flag" | "chord"} [gesture] That the last event completed.
 */

/** @type {Mouse} */
export const IDLE = { phase: "idle", buttons: 0 };

/**
 * A second button fires pointermove, not pointerdown, so every event is read by its `buttons`.
 * @param {Mouse} mouse
 * @param {Pick<PointerEvent, "type" | "button" | "buttons" | "ctrlKey">} event
 * @param {boolean} onCell
 * @returns {Mouse}
 */
export function reduce(mouse, event, onCell) {
  const begins = event.type === "pointerdown";
  if (!begins && mouse.phase === "idle") return IDLE;
  const before = begins ? { phase: /** @type {const} */ ("spent"), buttons: 0 } : mouse;
  // Ctrl with the left button is the right-click of a Mac.
  const buttons = event.ctrlKey && event.buttons === LEFT ? RIGHT : event.buttons;
  const counts = onCell && event.button !== NO_BUTTON_CHANGED;

  if (counts && buttons & ~before.buttons) {
    const chords = buttons & MIDDLE || (buttons & LEFT && buttons & RIGHT);
    if (chords) return { phase: "chording", buttons };
    if (buttons === LEFT) return { phase: "pressing", buttons };
    if (buttons === RIGHT) return { phase: "spent", buttons, gesture: "flag" };
  } else if (before.buttons & ~buttons) {
    const phase = buttons ? "spent" : "idle";
    if (!counts || before.phase === "spent") return { phase, buttons };
    return { phase, buttons, gesture: before.phase === "chording" ? "chord" : "click" };
  }
  return { phase: buttons ? before.phase : "idle", buttons };
}

// The mouse, as a pure function: a press follows the pointer, and acts where it is released.

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const NO_BUTTON_CHANGED = -1;

/**
 * It is *aiming* while the right button is down on a number, and *spent* once its gesture has been
 * played but a button is still down.
 * @typedef {object} Mouse
 * @property {"idle" | "pressing" | "pressing right" | "aiming" | "chording" | "spent"} phase
 * @property {number} buttons
 * @property {"click" | "right click" | "chord"} [gesture] That the last event completed.
 */

/** @type {Record<string, Mouse["gesture"]>} */
const ON_RELEASE = {
  pressing: "click",
  "pressing right": "right click",
  aiming: "right click",
  chording: "chord",
};

/** @type {Mouse} */
export const IDLE = { phase: "idle", buttons: 0 };

/**
 * A second button fires pointermove, not pointerdown, so every event is read by its `buttons`.
 * @param {Mouse} mouse
 * @param {Pick<PointerEvent, "type" | "button" | "buttons" | "ctrlKey">} event
 * @param {"open" | "covered" | null} cell Under the pointer.
 * @param {boolean} [rightOpens] As in Flag mode. It then waits for the release, like the left.
 * @returns {Mouse}
 */
export function reduce(mouse, event, cell, rightOpens) {
  const begins = event.type === "pointerdown";
  if (!begins && mouse.phase === "idle") return IDLE;
  const before = begins ? { phase: /** @type {const} */ ("spent"), buttons: 0 } : mouse;
  // Ctrl with the left button is the right-click of a Mac.
  const buttons = event.ctrlKey && event.buttons === LEFT ? RIGHT : event.buttons;
  const isButtonOnCell = cell && event.button !== NO_BUTTON_CHANGED;

  if (isButtonOnCell && buttons & ~before.buttons) {
    const chords = buttons & MIDDLE || (buttons & LEFT && buttons & RIGHT);
    if (chords) return { phase: "chording", buttons };
    if (buttons === LEFT) return { phase: "pressing", buttons };
    if (buttons === RIGHT && rightOpens) return { phase: "pressing right", buttons };
    // A two-button chord often starts with the right button on the number. That is no click yet.
    if (buttons === RIGHT && cell === "open") return { phase: "aiming", buttons };
    if (buttons === RIGHT) return { phase: "spent", buttons, gesture: "right click" };
  } else if (before.buttons & ~buttons) {
    const phase = buttons ? "spent" : "idle";
    // "Aiming" flags nothing: it began on a number, and is only counted, as a wasted click.
    const slidOff = before.phase === "aiming" && cell !== "open";
    const gesture = isButtonOnCell && !slidOff ? ON_RELEASE[before.phase] : undefined;
    return { phase, buttons, gesture };
  }
  return { phase: buttons ? before.phase : "idle", buttons };
}

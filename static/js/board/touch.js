// Fingers and pens, as a pure function. A scroll, a pinch or a slide is no tap or long press.

const MOST_DRIFT_PX = 12;
// Two quick thumbs overlap for a moment. Fingers that land together, or stay together, pinch.
const LEAST_STAGGER_MS = 40;
export const MOST_OVERLAP_MS = 120;

/** @typedef {{id: number, cell: number, x: number, y: number, at: number, overlapped?: true}} Touch */
/**
 * @typedef {object} TouchState
 * @property {Touch[]} touches
 * @property {number} [resting] A finger that is still down after its long press.
 * @property {{cell: number, gesture: "click" | "long press"}} [played] By the last event.
 */
/**
 * @typedef {{type: "down", touch: Touch, isFirst: boolean}
 *   | {type: "timeout", touch: Touch}
 *   | {type: "move" | "up", id: number, x: number, y: number}
 *   | {type: "gone", id: number}
 *   | {type: "cancel" | "menu"}} TouchEvent
 */

/** @type {(state: TouchState, event: TouchEvent) => TouchState} */
export function reduce({ touches, resting }, event) {
  const unchanged = { touches, resting };
  const cancelled = { touches: [], resting };
  /** @type {(touch: Touch, gesture: "click" | "long press") => TouchState} */
  const finish = (touch, gesture) => ({
    touches: touches.filter((other) => other !== touch),
    resting: gesture === "long press" ? touch.id : resting,
    played: { cell: touch.cell, gesture },
  });

  switch (event.type) {
    case "down": {
      const [other] = touches;
      const { touch, isFirst } = event;
      if (!other)
        return isFirst || resting !== undefined ? { touches: [touch], resting } : cancelled;
      if (touches.length > 1 || touch.at - other.at < LEAST_STAGGER_MS) return cancelled;
      return { touches: [{ ...other, overlapped: true }, touch], resting };
    }
    case "timeout":
      if (!touches.includes(event.touch)) return unchanged;
      return event.touch.overlapped ? cancelled : finish(event.touch, "long press");
    case "move":
    case "up": {
      const touch = touches.find(({ id }) => id === event.id);
      if (!touch) return unchanged;
      if (Math.hypot(event.x - touch.x, event.y - touch.y) > MOST_DRIFT_PX) return cancelled;
      return event.type === "up" ? finish(touch, "click") : unchanged;
    }
    case "menu": // Android's own long press. Whichever comes first ends the touch, so it flags once.
      return touches.length === 1 ? finish(touches[0], "long press") : unchanged;
    case "gone":
      return event.id === resting ? { touches } : unchanged;
    case "cancel":
      return cancelled;
  }
}

// Fingers and pens, as a pure function. A scroll, a pinch or a slide is no tap or long press.

const MOST_DRIFT_PX = 12;
// A drag at 20 px/s is still within that limit when its long press is due. So a finger that has
// drifted must be still for a while first, which is longer the farther it has gone.
const STILL_MS_PER_PX = 60;
const MOST_STILL_MS = 250;
// A finger rolls as it lifts. Within either of these, that makes no drag.
const ROLL_PX = 5;
const QUICK_TAP_MS = 250;
// Two quick thumbs overlap for a moment. Fingers that land together, or stay together, pinch.
const LEAST_STAGGER_MS = 40;
export const MOST_OVERLAP_MS = 120;

/**
 * @typedef {object} Touch
 * @property {number} id
 * @property {number} cell
 * @property {number} x Where it landed.
 * @property {number} y
 * @property {number} at When it landed.
 * @property {{px: number, at: number}} [drift] The farthest that it has gone, and when.
 * @property {true} [overlapped] Another finger has landed since.
 * @property {true} [overdue] It was moving when its long press was due. It can be no tap now.
 */
/**
 * @typedef {object} TouchState
 * @property {Touch[]} touches
 * @property {number} [resting] A finger that is still down after its long press.
 * @property {{cell: number, gesture: "click" | "long press"}} [played] By the last event.
 */
/**
 * @typedef {{type: "down", touch: Touch, isFirst: boolean}
 *   | {type: "timeout", touch: Touch, at: number}
 *   | {type: "move" | "up", id: number, x: number, y: number, at: number}
 *   | {type: "menu", at: number}
 *   | {type: "gone", id: number}
 *   | {type: "cancel"}} TouchEvent
 */

/** @type {(state: TouchState, event: TouchEvent) => TouchState} */
export function reduce({ touches, resting }, event) {
  const unchanged = { touches, resting };
  const cancelled = { touches: [], resting };
  /** @type {(touch: Touch) => TouchState} */
  const update = (touch) => ({
    touches: touches.map((other) => (other.id === touch.id ? touch : other)),
    resting,
  });
  /** @type {(touch: Touch, gesture: "click" | "long press") => TouchState} */
  const finish = (touch, gesture) => ({
    touches: touches.filter(({ id }) => id !== touch.id),
    resting: gesture === "long press" ? touch.id : resting,
    played: { cell: touch.cell, gesture },
  });
  /** @type {(touch: Touch, now: number) => TouchState} */
  const hold = (touch, now) =>
    isMoving(touch, now) ? update({ ...touch, overdue: true }) : finish(touch, "long press");

  switch (event.type) {
    case "down": {
      const [other] = touches;
      const { touch, isFirst } = event;
      if (!other)
        return isFirst || resting !== undefined ? { touches: [touch], resting } : cancelled;
      if (touches.length > 1 || touch.at - other.at < LEAST_STAGGER_MS) return cancelled;
      return { touches: [{ ...other, overlapped: true }, touch], resting };
    }
    case "timeout": {
      const touch = touches.find(({ id, at }) => id === event.touch.id && at === event.touch.at);
      if (!touch) return unchanged;
      return touch.overlapped ? cancelled : hold(touch, event.at);
    }
    case "move":
    case "up": {
      const before = touches.find(({ id }) => id === event.id);
      if (!before) return unchanged;
      const px = Math.hypot(event.x - before.x, event.y - before.y);
      if (px > MOST_DRIFT_PX) return cancelled;
      const wentFarther = px >= (before.drift?.px ?? 0) + 1;
      const touch = wentFarther ? { ...before, drift: { px, at: event.at } } : before;
      if (event.type === "move") return update(touch);
      const isSlow = touch.overdue || event.at - touch.at > QUICK_TAP_MS;
      if (isSlow && px > ROLL_PX && isMoving(touch, event.at)) return cancelled;
      return finish(touch, touch.overdue ? "long press" : "click");
    }
    case "menu": // Android's own long press. Whichever comes first ends the touch, so it flags once.
      return touches.length === 1 ? hold(touches[0], event.at) : unchanged;
    case "gone":
      return event.id === resting ? { touches } : unchanged;
    case "cancel":
      return cancelled;
  }
}

/**
 * A finger that trembles gets no farther, and one that settled as it landed has since stopped.
 * @type {(touch: Touch, now: number) => boolean}
 */
function isMoving({ drift }, now) {
  return Boolean(drift && now - drift.at < Math.min(drift.px * STILL_MS_PER_PX, MOST_STILL_MS));
}

import assert from "node:assert/strict";
import { test } from "node:test";

import { IDLE, reduce as reduceMouse } from "../../../static/js/board/mouse.js";
import { reduce as reduceTouch } from "../../../static/js/board/touch.js";

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** The gestures that come of holding each set of buttons in turn. */
function mouseGestures(
  held,
  { ctrlKey = false, cell = "covered", endsOn = cell, rightOpens } = {},
) {
  let mouse = IDLE;
  return held.flatMap((buttons, index) => {
    const type = !index ? "pointerdown" : buttons ? "pointermove" : "pointerup";
    mouse = reduceMouse(
      mouse,
      { type, button: 0, buttons, ctrlKey },
      index ? endsOn : cell,
      rightOpens,
    );
    return mouse.gesture ?? [];
  });
}

test("the left button acts on release, and the right one at once", () => {
  assert.deepEqual(mouseGestures([LEFT]), []);
  assert.deepEqual(mouseGestures([LEFT, 0]), ["click"]);
  assert.deepEqual(mouseGestures([RIGHT]), ["right click"]);
  assert.deepEqual(mouseGestures([LEFT, 0], { ctrlKey: true }), ["right click"]);
});

test("a right button that opens waits for its release, so that it can slide off or chord", () => {
  const rightOpens = true;
  assert.deepEqual(mouseGestures([RIGHT, 0], { rightOpens }), ["right click"]);
  assert.deepEqual(mouseGestures([RIGHT, 0], { rightOpens, endsOn: null }), []);
  assert.deepEqual(mouseGestures([RIGHT, LEFT | RIGHT, RIGHT, 0], { rightOpens }), ["chord"]);
});

test("both buttons, or the middle one, chord once", () => {
  assert.deepEqual(mouseGestures([LEFT, LEFT | RIGHT, LEFT, 0]), ["chord"]);
  assert.deepEqual(mouseGestures([MIDDLE, 0]), ["chord"]);
  assert.deepEqual(mouseGestures([RIGHT, LEFT | RIGHT, RIGHT, 0]), ["right click", "chord"]);
});

test("the right button on a number is a click, unless it begins a chord", () => {
  assert.deepEqual(mouseGestures([RIGHT, 0], { cell: "open" }), ["right click"]);
  assert.deepEqual(mouseGestures([RIGHT, LEFT | RIGHT, RIGHT, 0], { cell: "open" }), ["chord"]);
  assert.deepEqual(mouseGestures([RIGHT, 0], { cell: "open", endsOn: "covered" }), []);
});

test("a press that ends off the board plays nothing", () => {
  assert.deepEqual(mouseGestures([LEFT, 0], { endsOn: null }), []);
});

const finger = (id, at) => ({ id, cell: id, x: 0, y: 0, at });
const down = (touch) => ({ type: "down", touch, isFirst: touch.id === 1 });
const up = (id, x = 0, at = 80) => ({ type: "up", id, x, y: 0, at });

function touchGestures(...events) {
  let state = { touches: [] };
  return events.flatMap((event) => {
    state = reduceTouch(state, event);
    return state.played ? `${state.played.gesture} ${state.played.cell}` : [];
  });
}

test("a tap may drift a little, but a slide is no tap", () => {
  assert.deepEqual(touchGestures(down(finger(1, 0)), up(1, 12)), ["click 1"]);
  assert.deepEqual(touchGestures(down(finger(1, 0)), up(1, 13)), []);
});

test("a long press plays once, whether its timer or the browser's menu comes first", () => {
  const touch = finger(1, 0);
  const [timeout, menu] = [{ type: "timeout", touch }, { type: "menu" }];
  assert.deepEqual(touchGestures(down(touch), timeout, menu, up(1)), ["long press 1"]);
  assert.deepEqual(touchGestures(down(touch), menu, up(1)), ["long press 1"]);
});

test("an earlier tap's timer does not make a long press of the next", () => {
  const first = finger(1, 0);
  const events = [down(first), up(1), down(finger(1, 300)), { type: "timeout", touch: first }];
  assert.deepEqual(touchGestures(...events), ["click 1"]);
});

/** One finger at `x(ms)`, with a timer that asks every 50 ms once the long press is due. */
function fingerGestures(x, liftMs, longPressMs = 350) {
  const touch = finger(1, 0);
  const events = [down(touch)];
  for (let at = 10; at < liftMs; at += 10) {
    events.push({ type: "move", id: 1, x: x(at), y: 0, at });
    if (at >= longPressMs && at % 50 === 0) events.push({ type: "timeout", touch, at });
  }
  return touchGestures(...events, up(1, x(liftMs), liftMs));
}

test("a finger that keeps moving plays nothing, however slowly and whenever it lifts", () => {
  for (const pxPerS of [20, 25, 40]) {
    for (const liftMs of [280, 400, 2000]) {
      for (const longPressMs of [200, 350, 500]) {
        assert.deepEqual(
          fingerGestures((ms) => (ms * pxPerS) / 1000, liftMs, longPressMs),
          [],
        );
      }
    }
  }
});

test("a drag plays nothing though it starts late, or comes in steps", () => {
  const late = (ms) => Math.max(0, ms - 120) / 40;
  const stepped = (px) => (ms) => px * Math.floor(ms / 40 / px);
  for (const x of [late, stepped(3), stepped(5)]) {
    for (const longPressMs of [200, 350])
      assert.deepEqual(fingerGestures(x, 2000, longPressMs), []);
  }
});

test("a slow tap may roll as it lifts", () => {
  assert.deepEqual(touchGestures(down(finger(1, 0)), up(1, 5, 300)), ["click 1"]);
});

test("a finger that trembles, settles or comes to rest still makes a long press", () => {
  const trembles = (ms) => (ms % 20 ? 4 : -4);
  const settles = (ms) => Math.min(ms / 10, 9);
  const rolls = (ms) => (ms > 300 ? 3 : 0);
  for (const x of [trembles, settles, rolls])
    assert.deepEqual(fingerGestures(x, 360), ["long press 1"]);
  const stops = (ms) => Math.min(ms / 40, 8);
  assert.deepEqual(fingerGestures(stops, 400), []);
  assert.deepEqual(fingerGestures(stops, 600), ["long press 1"]);
});

test("two thumbs may overlap, but fingers that land together pinch", () => {
  const apart = (ms) => touchGestures(down(finger(1, 0)), down(finger(2, ms)), up(1), up(2));
  assert.deepEqual(apart(40), ["click 1", "click 2"]);
  assert.deepEqual(apart(39), []);
});

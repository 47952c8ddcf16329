import assert from "node:assert/strict";
import { test } from "node:test";

import { isSuspended, read, reduce, STOPPED } from "../../../static/js/clock/clock.js";

const answered = (changes) => ({ type: "answered", playing: true, ms: 0, storedMs: 0, ...changes });
const hidden = (hidden, storedMs = 0) => ({ type: "visibility", hidden, storedMs });
const TOGGLED = { type: "toggled" };

/** A clock that started at moment 1000, after each [moment, event]. */
function after(...events) {
  const all = [[1000, answered()], ...events];
  return all.reduce((clock, [now, event]) => reduce(clock, event, now), STOPPED);
}

test("it runs only during play", () => {
  assert.equal(read(STOPPED, 5000), 0);
  assert.equal(read(after(), 5000), 4000);
});

test("it stops at the longest time that a game can hold", () => {
  assert.equal(read(after(), 50 * 86_400_000), 2 ** 32 - 1);
});

test("a finished game shows the server's time, even an earlier one", () => {
  assert.equal(read(after([5000, answered({ playing: false, ms: 3900 })]), 9000), 3900);
});

test("an answer never sets it back, but another tab's later reading sets it on", () => {
  assert.equal(read(after([5000, answered({ ms: 3900 })]), 5000), 4000);
  assert.equal(read(after([5000, answered({ ms: 7000 })]), 5000), 7000);
  assert.equal(read(after([5000, answered({ storedMs: 8000 })]), 5000), 8000);
});

test("a thousand answers add no rounding", () => {
  const answers = Array.from({ length: 1000 }, (_, index) => [1000 + 0.25 * index, answered()]);
  assert.equal(read(after(...answers), 2000), 1000);
});

test("a pause covers the board and is not counted", () => {
  assert.ok(isSuspended(after([2000, TOGGLED])));
  assert.equal(read(after([2000, TOGGLED], [9000, TOGGLED]), 9500), 1500);
});

test("only a game in play can be paused", () => {
  assert.equal(reduce(STOPPED, TOGGLED, 0).paused, false);
  assert.equal(after([2000, TOGGLED], [3000, answered({ playing: false })]).paused, false);
});

test("a hidden tab does not count, and takes up where another tab got to", () => {
  assert.equal(read(after([2000, hidden(true)], [9000, hidden(false)]), 9000), 1000);
  assert.equal(read(after([2000, hidden(true)], [9000, hidden(false, 6000)]), 9000), 6000);
});

test("coming back to a paused tab does not resume it", () => {
  assert.equal(
    read(after([2000, TOGGLED], [3000, hidden(true)], [4000, hidden(false)]), 9000),
    1000,
  );
});

test("the wait for a silent server is given back, with the board still on show", () => {
  const held = [7000, { type: "stalled", sinceMs: 2000 }];
  assert.equal(read(after(held), 9000), 2000);
  assert.ok(!isSuspended(after(held)));
  assert.equal(read(after(held, [9000, { type: "released" }]), 9500), 2500);
});

test("a stored pause is restored with its reading", () => {
  assert.equal(read(after([2000, { type: "restored", ms: 300, paused: true }]), 9000), 300);
});

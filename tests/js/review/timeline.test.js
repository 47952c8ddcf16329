import assert from "node:assert/strict";
import { test } from "node:test";

import { fractionAt, nextAmong, stepAt, timeAt } from "../../../static/js/review/timeline.js";

const READINGS = [1000, 2000, 2000, 5000];

test("a step is on show from its move until the next", () => {
  const steps = [0, 1999, 2000, 4999, 5000].map((ms) => stepAt(READINGS, ms));
  assert.deepEqual(steps, [0, 0, 2, 2, 3]);
});

test("the timeline runs from the first reading to the last, and no further", () => {
  const times = [-1, 0.25, 2].map((fraction) => timeAt(READINGS, fraction));
  assert.deepEqual(times, [1000, 2000, 5000]);
  assert.equal(fractionAt(READINGS, 2000), 0.25);
  assert.equal(fractionAt([0], 0), 1);
});

test("a jump goes to the nearest marked step in its direction", () => {
  const jumps = [1, -1].map((direction) => nextAmong([30, 2, 9, 10, 4], 9, direction));
  assert.deepEqual(jumps, [10, 4]);
  assert.equal(nextAmong([2], 2, 1), undefined);
});

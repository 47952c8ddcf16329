import assert from "node:assert/strict";
import { test } from "node:test";

import {
  lateAfterMs,
  favoursDevice,
  isTimed,
  reduce,
  UNTRIED,
} from "../../../static/js/sync/latency.js";

const answers = (by, ...times) => times.map((ms) => ({ by, ms }));
const devicePlays = (...all) => favoursDevice(all.flat().reduce(reduce, UNTRIED));
const SLOW = answers("server", 150, 150, 150, 150);

test("the device plays when answers keep being slow, and not after a few hard deals", () => {
  assert.ok(devicePlays(answers("server", 90, 120, 30, 90, 90)));
  assert.ok(!devicePlays(answers("server", 2000, 2000, 2000)));
  assert.ok(!devicePlays(answers("server", 2000, 9, 2000, 9, 2000, 9, 2000)));
  assert.ok(!devicePlays(answers("server", 75, 75, 75, 75, 75)));
});

test("play returns to the server only when the link is clearly quick", () => {
  assert.ok(devicePlays(SLOW, answers("server", 70, 70, 70, 70, 70)));
  assert.ok(devicePlays(SLOW, answers("server", 9, 9, 9, 9)));
  assert.ok(!devicePlays(SLOW, answers("server", 9, 9, 9, 9, 9)));
});

test("a device that is always slower than the link gives play back", () => {
  assert.ok(devicePlays(SLOW, answers("device", 200, 200)));
  assert.ok(devicePlays(SLOW, answers("device", 200, 200, 40, 200, 200)));
  assert.ok(!devicePlays(SLOW, answers("device", 200, 200, 200, 200, 200)));
});

test("on a very slow link, the usual wait is no sign of trouble", () => {
  const doubtAfter = (...times) => lateAfterMs(answers("server", ...times).reduce(reduce, UNTRIED));
  assert.deepEqual(
    [doubtAfter(), doubtAfter(9, 2000), doubtAfter(9, 1000, 1100)],
    [400, 400, 2000],
  );
});

test("work that is slow by itself is not timed", () => {
  const urls = ["/daily/gesture", "/mines/cookie", "/healthz", "/hint", "/review/step"];
  assert.deepEqual(urls.filter(isTimed), urls.slice(0, 3));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { readTrail, tailAt } from "../../../static/js/review/trail.js";

test("the pointer moves evenly between two places, and stays at the last", () => {
  const trail = readTrail(500, "000080ffff00");
  const inBytes = (ms) => tailAt(trail, ms).map((place) => place.map((share) => 256 * share - 0.5));
  assert.deepEqual(inBytes(250), [
    [0, 0],
    [64, 127.5],
  ]);
  assert.deepEqual(inBytes(9000).at(-1), [255, 0]);
});

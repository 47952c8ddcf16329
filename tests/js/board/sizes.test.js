import assert from "node:assert/strict";
import { test } from "node:test";

import { otherZoom, sizesFor, withinZoom } from "../../../static/js/board/sizes.js";

const BEGINNER = { width: 9, height: 9, hex: false };
const EXPERT = { width: 30, height: 16, hex: false };
const LARGEST = { width: 50, height: 40, hex: false };
const PHONE = { width: 356, height: 668 };
const WISHES = { turn: true, cellSize: "fit", byTouch: true };

test("a board is rotated only if it is wide, the room is tall and narrow, and the player agrees", () => {
  assert.deepEqual(sizesFor(EXPERT, PHONE, WISHES), { rotated: true, usual: 22, whole: 22 });
  assert.equal(sizesFor(EXPERT, PHONE, { ...WISHES, turn: false }).rotated, false);
  assert.equal(sizesFor(BEGINNER, PHONE, WISHES).rotated, false);
  assert.equal(sizesFor(EXPERT, { width: 1200, height: 1900 }, WISHES).rotated, false);
});

test("rotating a board never makes its cells smaller", () => {
  assert.equal(sizesFor(EXPERT, { width: 906, height: 700 }, WISHES).rotated, false);
  for (let width = 300; width < 1300; width += 13) {
    for (let height = 300; height < 1300; height += 13) {
      const sizes = (turn) => sizesFor(EXPERT, { width, height }, { ...WISHES, turn });
      assert.ok(sizes(true).usual >= sizes(false).usual, `${width} × ${height}`);
    }
  }
});

test("cells stay large enough to tap, and the board pans instead", () => {
  assert.deepEqual(sizesFor(LARGEST, PHONE, WISHES), { rotated: true, usual: 20, whole: 8 });
  assert.equal(sizesFor(EXPERT, { width: 386, height: 590 }, WISHES).usual, 24);
});

test("a small board fills a tablet, but not a monitor", () => {
  const room = { width: 810, height: 1100 };
  assert.equal(sizesFor(BEGINNER, room, WISHES).usual, 90);
  assert.equal(sizesFor(BEGINNER, room, { ...WISHES, byTouch: false }).usual, 64);
});

test("zoom reaches the whole board and no farther, and the button goes there and back", () => {
  const panning = { usual: 22, whole: 8 };
  assert.deepEqual(
    [1, 30, 999].map((px) => withinZoom(px, panning)),
    [8, 30, 64],
  );
  assert.deepEqual(
    [8, 22, 50].map((px) => otherZoom(px, panning)),
    [22, 8, 8],
  );
  assert.deepEqual(
    [22, 36].map((px) => otherZoom(px, { usual: 22, whole: 22 })),
    [36, 22],
  );
  assert.equal(otherZoom(36, { usual: 22, whole: 39 }), 22);
});

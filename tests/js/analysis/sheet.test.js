import assert from "node:assert/strict";
import { test } from "node:test";
import { signAt, toText, withSetup, withSign } from "../../../static/js/analysis/sheet.js";

const BLANK = { width: 3, height: 2, hex: false, wrap: false, mines: "2", rows: [] };

test("a sheet is written as .mine text", () => {
  assert.equal(toText(withSign(withSign(BLANK, 5, "F"), 0, "1")), "3x2x2\n1HH\nHHF\n");
  assert.match(toText({ ...BLANK, hex: true, wrap: true, mines: "" }), /^hex wrap 3x2\n/);
  assert.match(toText({ ...BLANK, mines: "0" }), /^3x2x0\n/);
});

test("what a smaller size leaves out comes back with a larger one", () => {
  const small = withSetup(withSign(BLANK, 5, "4"), { width: 2, height: 1 });
  assert.equal(toText(small), "2x1x2\nHH\n");
  assert.equal(signAt(withSetup(withSign(small, 0, "1"), { width: 4, height: 2 }), 6), "4");
});

test("hexagons that wrap get an even number of rows", () => {
  assert.equal(withSetup(BLANK, { height: 3, hex: true, wrap: true }).height, 4);
  assert.equal(withSetup(BLANK, { height: 3, hex: true }).height, 3);
});

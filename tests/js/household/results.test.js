import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { store } from "../browser.js";

import { addReports, allReports, finishersOf } from "../../../static/js/household/results.js";

const figures = (day) =>
  finishersOf(day).map(({ name, result, ms, pace, median, isLate }) => [
    name,
    result,
    ms,
    pace,
    median,
    isLate,
  ]);

test("the frozen storage opens with every pace, median and late day", () => {
  const path = new URL("../../samples/daily-v1.json", import.meta.url);
  for (const [key, value] of Object.entries(JSON.parse(readFileSync(path, "utf8")))) {
    localStorage[key] = JSON.stringify(value);
  }
  assert.deepEqual(figures("2026-12-01"), [
    ["", "won", 61230, "VVbkz_", undefined, true],
    ["Opa", "won", 90000, "Vfz_", 95000, true],
  ]);
  assert.deepEqual(figures("2026-12-02"), [["", "lost", 4000, "Vb", 61230, false]]);
});

test("reports of version 1 are kept, and the earlier ones give a median", () => {
  const report = (day, ms) => ({ name: "Oma", day: `2026-12-0${day}`, result: "won", ms });
  store("reports", [report(1, 100), report(2, 300), report(4, 900)]);
  addReports([report(3, 150)]);
  assert.equal(allReports().length, 4);
  assert.equal(finishersOf("2026-12-03")[0].median, 200);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as progress from "../../../static/js/learn/progress.js";

const { dueAt, isProgress, merged, NO_PROGRESS, score, tried, unsolved } = progress;
const NEW = { puzzle: "AQ", pattern: "1-1", at: 10, seen: 0, streak: 0 };
const having = (...mistakes) => merged(NO_PROGRESS, { mistakes });

test("a mistake comes back after 1, 3 and 7 days of the calendar, until it is solved", () => {
  let mistake = NEW;
  assert.equal(dueAt(mistake), 0);
  for (const days of [1, 3, 7]) {
    mistake = tried(mistake, true, new Date(2027, 2, 27, 23, 30).getTime());
    assert.equal(dueAt(mistake), new Date(2027, 2, 27 + days).getTime());
    assert.equal(unsolved(having(mistake)).length, 1);
  }
  assert.equal(dueAt(tried(mistake, false, 1000)), 1000 + 5 * 60_000);
  assert.deepEqual(unsolved(having(tried(mistake, true, 2000))), []);
});

test("an old backup neither revives a solved mistake nor counts a try twice", () => {
  const old = { lessons: ["flags"], drills: { hole: [[1, 900]] }, mistakes: [NEW] };
  const now = merged(old, { mistakes: [{ ...NEW, at: 99, seen: 4, streak: 4 }] });
  assert.deepEqual(merged(now, old), now);
  assert.deepEqual(unsolved(now), []);
});

test("a flood of one pattern pushes out only its own oldest", () => {
  const flood = Array.from({ length: 99 }, (_, at) => ({ ...NEW, puzzle: `p${at}`, at: 20 + at }));
  const kept = having({ ...NEW, pattern: "hole" }, ...flood).mistakes.map(({ puzzle }) => puzzle);
  assert.deepEqual(kept, ["p98", "p97", "p96", "p95", "p94", "AQ"]);
});

test("whatever is imported, progress stays within 120,000 characters", () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const key = (index) => String(index).padEnd(30, "x");
  const most = 253_402_300_799_999;
  const huge = {
    lessons: many(99, key),
    drills: Object.fromEntries(many(99, (n) => [key(n), many(99, (at) => [most - at, most])])),
    mistakes: many(999, (n) => {
      const puzzle = String(n).padEnd(1400, "A");
      return { puzzle, pattern: key(n), at: most, seen: most, streak: most, more: puzzle };
    }),
  };
  assert.ok(isProgress(huge));
  assert.ok(JSON.stringify(merged(NO_PROGRESS, huge)).length < 120_000);
});

test("a score is the share that was right, and the median time of those", () => {
  const tries = (...times) => times.map((ms, at) => [at, ms]);
  assert.deepEqual(score(tries(900, null, 100, 500)), { accuracy: 0.75, ms: 500 });
  assert.equal(score(tries(5280, 16_640)).ms, 10_960);
});

test("the frozen sample is progress, and damaged copies are not", () => {
  const { data } = JSON.parse(
    readFileSync(new URL("../../samples/learning-v1.json", import.meta.url)),
  );
  assert.ok(isProgress(data));
  const damage = [
    { lessons: "flags" },
    { drills: { "<b>": [] } },
    { drills: { hole: [[1, "2"]] } },
    { mistakes: [{ ...NEW, at: 1e18 }] },
    { mistakes: [null] },
  ];
  for (const part of damage) assert.ok(!isProgress({ ...data, ...part }));
});

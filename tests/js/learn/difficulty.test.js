import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  difficultyAfter,
  isPuzzleRecord,
  mergedRecord,
  startingDifficulty,
} from "../../../static/js/learn/difficulty.js";

const win = (ms) => ({ result: "won", ms, threeBV: 170 });

test("it starts from the speed of the player's wins", () => {
  const starts = [[], [win(400_000)], [win(70_000)], [win(30_000)]].map(startingDifficulty);
  assert.deepEqual(starts.map(Math.round), [1, 2, 6, 6]);
});

test("it rises most with a quick answer, falls with a miss, and stays from 1 to 8", () => {
  const [quick, slow, missed] = [2000, 40_000, null].map((ms) => difficultyAfter(4, 4, ms));
  assert.ok(missed < 4 && 4 < slow && slow < quick);
  assert.deepEqual([difficultyAfter(1, 1, null), difficultyAfter(8, 8, 1)], [1, 8]);
});

test("solving a far easier puzzle says nothing, and nor does missing a far harder one", () => {
  assert.deepEqual([difficultyAfter(6, 3, 500), difficultyAfter(2, 8, null)], [6, 2]);
});

test("of two records, the later difficulty and the better rush hold", () => {
  const [older, newer] = [
    { difficulty: 7, at: 1, bestRush: 20 },
    { difficulty: 3, at: 2 },
  ];
  const both = { difficulty: 3, at: 2, bestRush: 20 };
  assert.deepEqual([mergedRecord(older, newer), mergedRecord(newer, older)], [both, both]);
  assert.deepEqual(mergedRecord({}, {}), {});
});

test("the frozen sample is a record, and damaged copies are not", () => {
  const { data } = JSON.parse(
    readFileSync(new URL("../../samples/puzzles-v1.json", import.meta.url)),
  );
  assert.ok(isPuzzleRecord(data));
  for (const damage of [{ difficulty: 9 }, { difficulty: "5" }, { at: -1 }, { bestRush: null }])
    assert.ok(!isPuzzleRecord({ ...data, ...damage }));
});

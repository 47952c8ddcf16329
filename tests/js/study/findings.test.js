import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { focusOf, losses, timeCosts } from "../../../static/js/study/findings.js";

const WIN = { solved: 1, usualMs: 300, costs: {}, survival: 1, loss: "", ms: 60_000 };
const games = (count, changes) => Array.from({ length: count }, () => ({ ...WIN, ...changes }));
const slow = (count, ms = 2000) => games(count, { costs: { "1-2": [2, ms] } });

test("nothing is shown that rests on under twenty games, or a pattern on under five", () => {
  assert.deepEqual(
    [timeCosts, losses, focusOf].map((of) => of(slow(19))),
    Array(3).fill(undefined),
  );
  assert.deepEqual(timeCosts([...slow(4), ...games(16)]).costs, []);
  const [{ games: count, ms, changeMs }] = timeCosts([...slow(5), ...games(15)]).costs;
  assert.deepEqual([count, ms, changeMs], [5, 500, 0]);
});

test("a cost is for a whole game, however early the games were lost", () => {
  const halves = games(20, { costs: { "1-2": [1, 1000] }, solved: 0.5, loss: "forced" });
  assert.equal(timeCosts(halves).costs[0].ms, 2000);
});

test("one long pause is no slow pattern", () => {
  assert.deepEqual(timeCosts([...slow(19, 0), ...slow(1, 20_000)]).costs, []);
});

test("a change is between the halves of the last 200 games", () => {
  const [{ ms, changeMs }] = timeCosts([...slow(50, 9000), ...slow(100, 3000), ...slow(100)]).costs;
  assert.deepEqual([ms, changeMs], [2000, -1000]);
});

test("losses are counted by cause, in each third of the board", () => {
  const lost = [0, 0.5, 0.7, 0.99].flatMap((solved) => games(1, { loss: "hole", solved }));
  const { causes } = losses([...games(20), ...games(1, { loss: "forced", solved: 0.2 }), ...lost]);
  assert.deepEqual(
    causes.map(({ key, parts }) => [key, parts]),
    [
      ["hole", [1, 1, 2]],
      ["forced", [1, 0, 0]],
    ],
  );
});

test("luck is the wins beyond what the guesses deserved", () => {
  const tosses = (won, lost) => [
    ...games(won, { survival: 0.5 }),
    ...games(lost, { survival: 0.5, solved: 0.99, loss: "forced" }),
  ];
  assert.deepEqual(
    [tosses(10, 10), tosses(16, 4), tosses(0, 20)].map((all) => losses(all).luck.toFixed()),
    ["0", "6", "-10"],
  );
  assert.equal(
    losses([...games(10), ...games(10, { survival: 0, solved: 0.5, loss: "slip" })]).luck,
    0,
  );
});

test("luck takes no win from someone who never comes near one", () => {
  const { luck } = losses(games(20, { survival: 0.5, solved: 0.02, loss: "needless" }));
  assert.ok(Math.abs(luck) < 0.5);
});

test("an early loss to bad luck takes only the wins that would have followed", () => {
  const blunders = games(9, { survival: 0, solved: 0.5, loss: "slip" });
  const early = games(2, { survival: 0.8, solved: 0.1, loss: "forced" });
  assert.equal(losses([...games(9), ...blunders, ...early]).luck.toFixed(1), "-0.8");
});

test("the focus is what wastes most time, and never bad luck", () => {
  const lost = (count, loss) => games(count, { loss, solved: 0.9 });
  assert.equal(focusOf([...slow(30), ...lost(30, "forced")]).key, "1-2");
  assert.equal(focusOf([...slow(30), ...lost(3, "hole")]).key, "hole");
  const restarts = games(20, { loss: "needless", solved: 0.01, ms: 1000, usualMs: 0 });
  assert.equal(focusOf([...slow(80), ...restarts]).key, "1-2");
  assert.equal(focusOf([...games(30), ...lost(2, "hole")]), undefined);
});

test("the frozen study is read", () => {
  const { summary } = JSON.parse(
    readFileSync(new URL("../../samples/study-v1.json", import.meta.url)),
  );
  assert.equal(focusOf(games(20, summary)).key, "reduced-1-1");
});

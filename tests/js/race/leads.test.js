import assert from "node:assert/strict";
import { test } from "node:test";

import { sharesOf, toPace } from "../../../static/js/history/pace.js";
import { greatestGain, leads, shareAt } from "../../../static/js/race/leads.js";

const HARE = { name: "hare", ms: 50_000, shares: [0, 0.6, 0.6, 0.6, 0.6, 1] };
const TORTOISE = { name: "tortoise", ms: 40_000, shares: [0, 1] };
const spells = (...runs) => leads(runs).map(({ run, to }) => [run.name, Math.round(to / 1000)]);

test("a pace keeps each share to a 63rd, and only a cleared board is whole", () => {
  assert.deepEqual(sharesOf(toPace([0, 1 / 3, 0.999, 1])), [0, 21 / 63, 62 / 63, 1]);
});

test("a ghost moves evenly between two moments, and stays where it ended", () => {
  const at = (seconds) => shareAt(HARE, seconds * 1000);
  assert.deepEqual([0, 5, 25, 50, 500].map(at), [0, 0.3, 0.6, 1, 1]);
});

test("the lead changes where one passes the other, and ends with the winner", () => {
  const expected = [
    ["hare", 24],
    ["tortoise", 40],
  ];
  assert.deepEqual(spells(HARE, TORTOISE), expected);
  assert.deepEqual(spells(TORTOISE, HARE), expected);
});

test("whoever hits a mine leads no longer", () => {
  const rash = { name: "rash", ms: 10_000, shares: [0, 0.9] };
  assert.deepEqual(spells(rash, TORTOISE), [
    ["rash", 10],
    ["tortoise", 40],
  ]);
});

test("time was won on the stretch where the other stood still", () => {
  const { from, to, ms } = greatestGain(TORTOISE, HARE);
  assert.deepEqual([from, to, Math.round(ms / 1000)], [0.6, 0.8, 27]);
  assert.equal(greatestGain(TORTOISE, TORTOISE), undefined);
});

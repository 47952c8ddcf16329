import assert from "node:assert/strict";
import { test } from "node:test";

import { format } from "../../../static/js/lib/format.js";
import { decode, encode, withNewest } from "../../../static/js/storage/versioned.js";

const FORMAT = {
  version: 3,
  isValid: (data) => Array.isArray(data.names),
  migrations: { 1: (name) => [name], 2: (names) => ({ names }) },
};
const stored = (version, data) => JSON.stringify({ version, data });

test("a store's data passes through each migration after its own version", () => {
  const expected = { data: { names: ["a"] } };
  assert.deepEqual(decode(stored(1, "a"), FORMAT), expected);
  assert.deepEqual(decode(stored(2, ["a"]), FORMAT), expected);
  assert.deepEqual(decode(encode({ names: ["a"] }, FORMAT), FORMAT), expected);
});

test("newer data is told from damaged data", () => {
  assert.equal(decode(stored(4, {}), FORMAT), "newer");
  for (const text of ["{", "null", stored(0, "a"), stored(2.5, []), stored(3, { names: 1 })]) {
    assert.equal(decode(text, FORMAT), "unreadable");
  }
});

test("the oldest entry makes room for the newest", () => {
  assert.deepEqual(Object.keys(withNewest({ a: 1, b: 2, c: 3 }, "d", 4, 3)), ["b", "c", "d"]);
  assert.deepEqual(Object.keys(withNewest({ a: 1, b: 2, c: 3 }, "a", 4, 3)), ["b", "c", "a"]);
});

test("values go in by name, and stay as they are", () => {
  assert.equal(format("%(b)s, %(a)s %%", { a: "$& %(b)s", b: 2 }, "en"), "2, $& %(b)s %");
});

test("a plural follows the rules of its language", () => {
  const days = { 0: "дней", 1: "день", 2: "дня", 3: "дня", 11: "дней", 100: "дней" };
  const forms = [21, 24, 25, 112].map((num) => format(days, { num }, "ru"));
  assert.deepEqual(forms, ["день", "дня", "дней", "дней"]);
});

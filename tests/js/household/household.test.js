import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { readFragment, writeFragment } from "../../../static/js/household/fragment.js";
import { distinct, ranked, usualTime, withReports } from "../../../static/js/household/lines.js";
import { weekOf } from "../../../static/js/lib/days.js";
import { faultInName, initialOf, isSameName, tidyName } from "../../../static/js/storage/names.js";
import { fragmentIn, isResultFragment } from "../../../static/js/lib/pasted-links.js";

const sample = (name) =>
  readFileSync(new URL(`../../samples/${name}`, import.meta.url), "utf8").trim();
const REPORT = { name: "Zoë & 小明", day: "2026-12-27", result: "assisted", ms: 61230 };
const REPORTS = [
  REPORT,
  { ...REPORT, name: "<b>Opa", result: "won", pace: "Vf-z_", median: 95000, isLate: true },
  { ...REPORT, name: "Tom", result: "lost", ms: 4000, pace: "VVb" },
];

test("the frozen links are read whole, and the latest is written the same", () => {
  assert.deepEqual(readFragment(sample("result-link-v1.txt")), [REPORT]);
  assert.deepEqual(readFragment(sample("result-link-v2.txt")), REPORTS);
  assert.equal(writeFragment(REPORTS), sample("result-link-v2.txt"));
});

test("six of the longest names and times make a fragment of under 1,200 characters", () => {
  const longest = { ...REPORT, name: "𠮷".repeat(20), ms: 2 ** 32, median: 2 ** 32 };
  const six = Array(6).fill({ ...longest, pace: "A".repeat(41) });
  assert.deepEqual(readFragment(writeFragment(six)), six);
  assert.ok(writeFragment(six).length < 1200);
});

test("a link that is cut short, or has any one character changed, is damaged", () => {
  for (const whole of [sample("result-link-v1.txt"), writeFragment(REPORTS)]) {
    for (let at = 1; at < whole.length; at++) {
      assert.equal(readFragment(whole.slice(0, at)), "damaged");
      assert.equal(readFragment(`${whole.slice(0, at)}!${whole.slice(at + 1)}`), "damaged");
    }
  }
});

test("a link survives being decoded, and the punctuation that follows it", () => {
  assert.deepEqual(readFragment(`${writeFragment(REPORTS)}).`), REPORTS);
  assert.deepEqual(readFragment(decodeURI(sample("result-link-v1.txt"))), [REPORT]);
});

test("a link of a later version is called that, and not damaged", () => {
  assert.equal(readFragment("#result=3&more=1&check=df631291"), "newer");
});

test("a pasted link is read however a chat or mail program has escaped it", () => {
  const link = `http://mines.test/${writeFragment(REPORTS)}`;
  for (const pasted of [
    `Look: ${link} `,
    link.replace("#", "%23"),
    link.replace("#", "%2523"),
    link.split("#")[1],
    encodeURIComponent(link),
    `https://mail.test/?id=1&url=${encodeURIComponent(encodeURIComponent(link))}&seen=2`,
  ]) {
    assert.deepEqual(readFragment(fragmentIn(pasted)), REPORTS, pasted);
  }
});

test("a result's link is known for one even if it is cut, and a board's never is", () => {
  for (const cut of ["/%23resu", "/%23result%3D1%26name%3DZo%C3", "/#name=Zoe"]) {
    assert.ok(isResultFragment(fragmentIn(cut)), cut);
  }
  for (const board of [
    "/?board=AQID&x=1",
    "/?board=AQID#c12",
    "AQID",
    "09 09 00 01 08 08",
    "https://a.example/#/game?b=1&m=0",
    "1##\n###\nmines = 4",
  ]) {
    assert.ok(!isResultFragment(fragmentIn(board)), board);
  }
});

const on = (day, result, ms = 0, name = undefined) => ({ day, result, ms, name });
const inWords = (lines) =>
  lines.map(({ name, results }) => [name, ...results.map((one) => one.day + one.result)].join(" "));

test("a link that names a player fills the days that have no result, on that player's line", () => {
  const ana = { name: "Ana", results: [on("1", "lost", 900), on("2", "unfinished")] };
  const reports = ["1", "2", "3"].map((day) => on(day, "won", 5000, "ANA"));
  reports.push(on("3", "lost", 0, "Ana"), on("3", "won", 7000, "Oma"), on("3", "lost", 0, "oma"));
  assert.deepEqual(inWords(withReports([ana], reports)), ["Ana 1lost 2won 3won", "Oma 3won"]);
});

test("whoever reports has a colour of their own, which is the same on every day", () => {
  const all = [on("1", "won", 1, "Oma"), on("1", "won", 1, "Opa"), on("2", "won", 1, "Opa")];
  const ana = { name: "Ana", colour: "red", results: [] };
  const colours = (reports) => withReports([ana], reports, all).map(({ colour }) => colour);
  assert.deepEqual(colours(all), ["red", "blue", "green"]);
  assert.deepEqual(colours(all.slice(2)), ["red", "green"]);
});

test("reports that disagree leave the same one in any order: in time, the worse, with its pace", () => {
  const kept = { ...on("1", "won", 9000, "Oma"), pace: "Vz_" };
  const others = [
    on("1", "won", 9000, "OMA"),
    { ...on("1", "won", 5000, "Oma"), pace: "z_" },
    { ...on("1", "lost", 100, "Oma"), isLate: true },
  ];
  const all = [kept, ...others, on("1", "won", 1, "Ana"), on("0", "lost", 0, "Oma")];
  for (let turn = 0; turn < all.length; turn++) {
    const order = [...all.slice(turn), ...all.slice(0, turn)];
    for (const each of [order, order.toReversed(), [...order, ...order]]) {
      assert.deepEqual(distinct(each), [all[5], all[4], kept]);
    }
  }
});

test("against their own medians, a child who is slower beats a parent", () => {
  const line = (name, result, ms, median) => ({
    name,
    results: [{ day: "1", result, ms, median }],
  });
  const lines = [
    line("Lost", "lost", 1, 900),
    line("Helped", "assisted", 1, 900),
    line("New", "won", 10),
    line("Child", "won", 200, 300),
    line("Parent", "won", 50, 45),
  ];
  const order = (byMedian) => ranked(lines, "1", byMedian).map(({ name }) => name);
  assert.deepEqual(order(false), ["New", "Parent", "Child", "Helped", "Lost"]);
  assert.deepEqual(order(true), ["Child", "Parent", "New", "Helped", "Lost"]);
});

test("a median is of the last twenty wins without help", () => {
  const wins = (count, ms) => Array(count).fill({ result: "won", ms });
  const others = [on("1", "lost", 1), on("1", "assisted", 1)];
  assert.equal(usualTime([...wins(30, 900), ...wins(10, 300), ...wins(10, 100), ...others]), 200);
  assert.equal(usualTime(others), undefined);
});

test("a good checksum does not excuse a senseless result", () => {
  for (const change of [{ name: "" }, { day: "2026-02-30" }, { result: "best" }, { ms: -1 }]) {
    assert.equal(readFragment(writeFragment([{ ...REPORT, ...change }, REPORT])), "damaged");
  }
});

test("a name loses what cannot be seen, and keeps every script", () => {
  assert.equal(tidyName(" Zoe\u0308\t\n\u202eB\0 "), "Zoë B");
  for (const name of ["小明", "سارة", "👩‍👩‍👧", "<b>&amp;", "प्रिया"])
    assert.equal(tidyName(name), name);
});

test("a name has 1 to 20 characters, however many code units they take", () => {
  assert.equal(faultInName("𠮷".repeat(20)), undefined);
  assert.equal(faultInName("a".repeat(21)), "name.tooLong");
  for (const blank of ["", "\u200b", "\u3164"]) assert.equal(faultInName(blank), "name.missing");
});

test("names that differ in case or width are one, and in an accent are two", () => {
  assert.ok(isSameName("Ana", "ＡＮＡ"));
  assert.ok(!isSameName("Rene", "René"));
});

test("an initial is never half a character", () => {
  assert.deepEqual(["𠮷田", "🇧🇷 Bia", "किरण"].map(initialOf), ["𠮷", "🇧🇷", "कि"]);
});

test("a Sunday ends a week that starts on Monday, and starts one that starts on Sunday", () => {
  const ends = (first) => [0, 6].map((index) => weekOf("2026-12-27", first)[index]);
  assert.deepEqual(ends(1), ["2026-12-21", "2026-12-27"]);
  assert.deepEqual(ends(7), ["2026-12-27", "2027-01-02"]);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { readFragment, writeFragment } from "../../../static/js/household/fragment.js";
import { withReports } from "../../../static/js/household/lines.js";
import { weekOf } from "../../../static/js/lib/days.js";
import { faultInName, initialOf, isSameName, tidyName } from "../../../static/js/storage/names.js";
import { fragmentIn, isResultFragment } from "../../../static/js/lib/pasted-links.js";

const REPORT = { name: "Zoë & 小明", day: "2026-12-27", result: "assisted", ms: 61230 };
const SAMPLE = readFileSync(new URL("../../samples/result-link-v1.txt", import.meta.url), "utf8");

test("the frozen link is read whole, and written the same", () => {
  assert.deepEqual(readFragment(SAMPLE.trim()), REPORT);
  assert.equal(writeFragment(REPORT), SAMPLE.trim());
});

test("a link that is cut short, or has any one character changed, is damaged", () => {
  const whole = writeFragment(REPORT);
  for (let at = 1; at < whole.length; at++) {
    assert.equal(readFragment(whole.slice(0, at)), "damaged");
    assert.equal(readFragment(`${whole.slice(0, at)}x${whole.slice(at + 1)}`), "damaged");
  }
});

test("a link survives being decoded, and the punctuation that follows it", () => {
  const whole = writeFragment({ ...REPORT, name: "Даша К" });
  assert.equal(readFragment(`${decodeURI(whole)}).`).name, "Даша К");
});

test("a pasted link is read however a chat or mail program has escaped it", () => {
  const link = `http://mines.test/${writeFragment(REPORT)}`;
  for (const pasted of [
    `Look: ${link} `,
    link.replace("#", "%23"),
    link.replace("#", "%2523"),
    link.split("#")[1],
    encodeURIComponent(link),
    `https://mail.test/?id=1&url=${encodeURIComponent(encodeURIComponent(link))}&seen=2`,
  ]) {
    assert.deepEqual(readFragment(fragmentIn(pasted)), REPORT, pasted);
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

test("a good checksum does not excuse a senseless result", () => {
  for (const change of [{ name: "" }, { day: "2026-02-30" }, { result: "best" }, { ms: -1 }]) {
    assert.equal(readFragment(writeFragment({ ...REPORT, ...change })), "damaged");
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

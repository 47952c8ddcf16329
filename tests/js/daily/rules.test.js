import assert from "node:assert/strict";
import { test } from "node:test";

import * as rules from "../../../static/js/daily/rules.js";
import { addDays } from "../../../static/js/lib/days.js";

const TODAY = "2027-03-01";
const NOW = Date.parse(`${TODAY}T12:00`);
const day = (offset) => addDays(TODAY, Number(offset));

/** From such as "-1:won 0:begun". Each day is counted from today, with what has become of it. */
function given(text) {
  const days = text
    .split(" ")
    .filter(Boolean)
    .map((entry) => entry.split(":"));
  const having = (...states) =>
    days.filter(([, state]) => states.includes(state)).map(([offset]) => day(offset));
  const results = { won: "won", assisted: "assisted", lost: "lost", undone: "lost", late: "won" };
  const games = days
    .filter(([, state]) => results[state])
    .map(([offset, state]) => ({ day: day(offset), result: results[state], at: NOW }));
  const marks = ["forfeited", "rehearsed"].flatMap((mark) =>
    having(mark).map((each) => [each, mark]),
  );
  const dailies = {
    today: TODAY,
    seen: days.map(([offset]) => day(offset)),
    practice: Object.fromEntries(marks),
    late: having("late", "begunLate"),
    inPlay: having("begun", "begunLate", "rehearsed", "undone"),
    hasResult: (each) => games.some((game) => game.day === each),
  };
  return { games, dailies };
}

// What the device knows; today's attempt; the day that Start gives up; the streak.
// prettier-ignore
const DAYS = [
  ["",                                "open",  null, 0],
  ["0:begun",                         "begun", null, 0],
  ["0:rehearsed",                     "begun", null, 0],
  ["0:won",                           "spent", null, 1],
  ["0:forfeited",                     "spent", null, 0],
  ["0:abandoned",                     "spent", null, 0],
  ["-1:won 0:undone",                 "spent", null, 0],
  ["-2:won -1:assisted",              "open",  null, 2],
  ["-3:won -2:won",                   "open",  null, 0],
  ["-2:won -1:lost 0:won",            "spent", null, 1],
  // Midnight has passed during an attempt.
  ["-2:won -1:begun",                 "open",  -1,   1],
  ["-2:won -1:undone",                "open",  null, 0],
  ["-3:won -2:begun",                 "open",  -2,   0],
  ["-3:won -1:begun",                 "open",  -1,   0],
  ["-1:begun 0:forfeited",            "spent", null, 0],
  // A day that is played late neither mends a streak nor holds it open.
  ["-2:won -1:late 0:won",            "spent", null, 1],
  ["-3:late -2:won -1:won",           "open",  null, 2],
  ["-2:won -1:begunLate",             "open",  -1,   0],
  // The date has moved back.
  ["-1:won 1:won",                    "open",  null, 1],
  ["-1:won 1:lost",                   "open",  null, 1],
  ["-1:won 1:begun",                  "open",  null, 1],
  ["-1:won 0:begun 1:begun",          "begun", null, 1],
  ["-1:won 0:won 1:won",              "spent", null, 3],
  ["-1:won 0:won 1:lost",             "spent", null, 2],
  ["-1:won 0:won 30:won",             "spent", null, 2],
];

for (const [known, attempt, givesUp, streak] of DAYS) {
  test(`given "${known}", today's attempt is ${attempt} and the streak is ${streak}`, () => {
    const { games, dailies } = given(known);
    assert.equal(rules.attemptAt(TODAY, dailies), attempt);
    assert.deepEqual(rules.startOf(TODAY, dailies), {
      isPractice: attempt === "spent",
      givesUp: givesUp ? day(givesUp) : undefined,
    });
    assert.equal(rules.dailyStreaks(games, dailies).current, streak);
  });
}

// What the device knows; a board's day; whether today's is offered in its place; the cost of a
// link to it; what practising it marks.
// prettier-ignore
const BOARDS = [
  ["",              0,  false, "counts",     "forfeited"],
  ["",              -1, true,  "late",       "forfeited"],
  ["",              1,  true,  "early",      "forfeited"],
  ["0:begun",       0,  false, "unfinished", "rehearsed"],
  ["-1:begun",      -1, true,  "unfinished", "rehearsed"],
  ["0:won",         0,  false, "practice",   undefined],
  ["0:undone",      0,  false, "practice",   undefined],
  ["0:forfeited",   0,  false, "practice",   "forfeited"],
  ["1:won",         1,  true,  "practice",   undefined],
  ["1:begun",       1,  true,  "unfinished", "rehearsed"],
  ["0:won 1:begun", 1,  false, "unfinished", "rehearsed"],
];

for (const [known, offset, isOutdated, cost, mark] of BOARDS) {
  test(`given "${known}", a link to the board of day ${offset} is a case of "${cost}"`, () => {
    const { dailies } = given(known);
    assert.equal(rules.isOutdated(day(offset), dailies), isOutdated);
    assert.equal(rules.costOfSharedBoard(day(offset), dailies), cost);
    assert.equal(
      rules.practiceAfter({ day: day(offset), practice: true, revision: 2 }, dailies),
      mark,
    );
  });
}

test("only looking at the opening again, or playing the attempt itself, rehearses nothing", () => {
  const { dailies } = given("0:begun");
  assert.equal(
    rules.practiceAfter({ day: TODAY, practice: true, revision: 1 }, dailies),
    undefined,
  );
  assert.equal(
    rules.practiceAfter({ day: TODAY, practice: false, revision: 5 }, dailies),
    undefined,
  );
});

test("only an unfinished attempt that was practised becomes assisted", () => {
  assert.equal(rules.rehearsedDay(given("-1:rehearsed 0:forfeited").dailies), day(-1));
  assert.equal(rules.rehearsedDay(given("0:begun").dailies), undefined);
});

test("a day with no result was not played, only practised, or left unfinished", () => {
  const { dailies } = given("-1:forfeited 0:abandoned");
  assert.deepEqual(
    [-2, -1, 0].map((offset) => rules.statusWithoutResult(day(offset), dailies)),
    ["unplayed", "practised", "unfinished"],
  );
});

test("the longest streak crosses the end of a month, and ignores other games", () => {
  const { games, dailies } = given("-9:won -2:won -1:won 0:won 1:lost");
  assert.equal(rules.dailyStreaks([{ day: "", result: "lost" }, ...games], dailies).longest, 3);
});

test("starting an earlier day gives up only the days before it", () => {
  const { dailies } = given("-5:begunLate 0:begun");
  assert.equal(rules.startOf(day(-3), dailies).givesUp, day(-5));
  assert.equal(rules.startOf(day(-7), dailies).givesUp, undefined);
});

test("a result that was in time is not late, though another device began that day later", () => {
  const { dailies } = given("-3:late");
  const endedAt = (offset) => ({ day: day(-3), at: Date.parse(`${day(offset)}T12:00`) });
  assert.ok(rules.isLate(endedAt(0), dailies));
  assert.ok(!rules.isLate(endedAt(-3), dailies));
});

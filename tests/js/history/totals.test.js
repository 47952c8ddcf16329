import assert from "node:assert/strict";
import { test } from "node:test";

import {
  counted,
  effort,
  faultIn,
  fromRow,
  inOrder,
  toRow,
} from "../../../static/js/history/games.js";
import {
  fastest,
  groupBy,
  personalBests,
  standing,
  streaks,
} from "../../../static/js/history/totals.js";

const WIN = { id: "a", at: 1, category: "expert", result: "won", ms: 9000, day: "" };
const game = (changes) => ({ ...WIN, threeBV: 170, clicks: 200, input: "mouse", ...changes });
const results = (text) => text.split(" ").map((result) => game({ result }));

test("a category from a later release is as good as any other", () => {
  for (const category of ["expert+fair", "expert+no-guess+hard", "triangles/12"]) {
    assert.equal(faultIn(game({ category })), undefined);
  }
});

test("a field that makes no sense is named", () => {
  const faults = { id: "", category: 7, result: "drawn", ms: -1, input: "", day: "2027-02-30" };
  for (const [field, value] of Object.entries(faults)) {
    assert.equal(faultIn(game({ [field]: value })), field);
  }
});

test("merged histories come to one order, with each game once", () => {
  const [early, tieA, tieB] = [["z", 1], ["a", 5], ["b", 5]]; // prettier-ignore
  assert.deepEqual(inOrder([tieB, early, tieA, [...tieB]]), [early, tieA, tieB]);
  assert.deepEqual(inOrder([tieA, tieB, early]), [early, tieA, tieB]);
});

test("only the first attempt at each daily counts", () => {
  const days = ["", "2027-01-01", "", "2027-01-01", "2027-01-02"];
  const ids = counted(days.map((day, id) => game({ id, day }))).map(({ id }) => id);
  assert.deepEqual(ids, [0, 1, 2, 4]);
});

test("groups come in the order first met, and keep their games in order", () => {
  const games = ["expert", "beginner", "expert"].map((category, id) => game({ id, category }));
  const groups = groupBy(games, ({ category }) => category);
  assert.deepEqual([...groups.keys()], ["expert", "beginner"]);
  assert.deepEqual([...groups.values()], [[games[0], games[2]], [games[1]]]);
});

test("best times leave out assisted and lost games", () => {
  const games = [5, 3, 9, 4].map((ms) => game({ ms }));
  games.push(game({ ms: 1, result: "assisted" }), game({ ms: 2, result: "lost" }));
  const times = fastest(games, 3).map(({ ms }) => ms);
  assert.deepEqual(times, [3, 4, 5]);
});

test("an assisted win extends a streak, and a loss ends it", () => {
  assert.deepEqual(streaks(results("won assisted won lost won")), { current: 1, longest: 3 });
});

test("a win is set against the earlier wins of its own category", () => {
  const others = [game({ id: "b", ms: 8000 }), game({ id: "c", ms: 1, category: "beginner" })];
  const of = (ms, before = others) => standing(WIN, [...before, game({ ms })]);
  assert.deepEqual(of(7500), ["standing.best", 500]);
  assert.deepEqual(of(8000), ["standing.won", 8000]);
  assert.deepEqual(of(9000, []), ["standing.firstBest"]);
});

test("a game that was recorded as lost stays lost", () => {
  const of = (ending) => standing({ ...WIN, ...ending }, results("lost"));
  assert.deepEqual(of({}), []);
  assert.deepEqual(of({ isCleared: true }), ["standing.cleared"]);
});

test("each measure is a personal best by itself, against earlier wins without help", () => {
  const earlier = [
    game({ id: "b" }),
    game({ id: "first click", ms: 0, clicks: 1 }),
    game({ id: "c", ms: 1, clicks: 1, result: "assisted" }),
    game({ id: "d", ms: 1, clicks: 1, category: "beginner" }),
  ];
  const of = (changes) => personalBests("a", [...earlier, game(changes), game({ id: "e", ms: 1 })]);
  assert.deepEqual(of({}), []);
  assert.deepEqual(of({ ms: 8000, threeBV: 100 }), ["time"]);
  assert.deepEqual(of({ threeBV: 180, clicks: 300 }), ["speed"]);
  assert.deepEqual(of({ clicks: 199 }), ["efficiency"]);
  assert.deepEqual(of({ ms: 1, result: "assisted" }), []);
});

test("only a loss has a cause", () => {
  const lost = game({ result: "lost", cause: "luck" });
  assert.deepEqual(fromRow(toRow(lost), "luck"), lost);
  assert.equal(fromRow(toRow({ ...lost, result: "won" }), "luck").cause, undefined);
  assert.equal(faultIn(lost), undefined);
  assert.equal(faultIn({ ...lost, cause: "fate" }), "cause");
  assert.equal(faultIn({ ...lost, result: "won" }), "cause");
});

test("effort is the clicks counted, and at least the moves made", () => {
  assert.deepEqual(effort({ keys: 2, touch: 5 }, 3), { clicks: 7, input: "touch" });
  assert.deepEqual(effort({}, 30), { clicks: 31, input: "mouse" });
});

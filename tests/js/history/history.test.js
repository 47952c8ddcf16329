import assert from "node:assert/strict";
import { test } from "node:test";

import { leaveRoomFor, problems, store, stored } from "../browser.js";

import { addGame, countedGames, gameCount, merge } from "../../../static/js/history/history.js";
import { toRow } from "../../../static/js/history/games.js";
import { addPlayer } from "../../../static/js/storage/players.js";
import { asPlayer } from "../../../static/js/storage/store.js";
import "../../../static/js/history/recordings.js";

const WIN = {
  at: 1,
  category: "expert",
  result: "won",
  ms: 9000,
  threeBV: 170,
  clicks: 200,
  input: "mouse",
  day: "",
};
const game = (id, changes) => ({ ...WIN, id: String(id), ...changes });
const RECORDING = "x".repeat(300);

/** Store a win with a recording for each of these times. Each is named by its place. */
function keep(times, pinned = []) {
  store(
    "history",
    times.map((ms, index) => toRow(game(`g${index}`, { ms }))),
  );
  const recordings = times.map((_, index) => [
    `g${index}`,
    { saved: RECORDING, pinned: pinned.includes(index) },
  ]);
  store("reviews", Object.fromEntries(recordings), 2);
}
const kept = () => Object.keys(stored("reviews"));

test("a game is filed once", () => {
  assert.deepEqual([addGame(game("a")), addGame(game("a", { ms: 1 }))], [true, false]);
  assert.deepEqual(
    countedGames().map(({ ms }) => ms),
    [9000],
  );
});

for (const order of [
  [0, 1],
  [1, 0],
]) {
  test(`of two attempts at a daily the earlier counts, imported in the order ${order}`, () => {
    const day = "2026-12-01";
    const attempts = [game("early", { day, at: 1, result: "lost" }), game("late", { day, at: 2 })];
    for (const index of order) merge([attempts[index]]);
    assert.deepEqual(
      countedGames().map(({ id }) => id),
      ["early"],
    );
  });
}

test("twenty thousand games fit in half of a browser's storage, and one more is added", () => {
  leaveRoomFor(2_500_000);
  const at = Date.UTC(2027, 0);
  assert.equal(
    merge(Array.from({ length: 20_000 }, (_, id) => game(`${id}`.padStart(16, "0"), { at }))),
    20_000,
  );
  addGame(game("one more"));
  assert.deepEqual([gameCount(), problems], [20_001, []]);
});

test("in full storage the oldest ordinary recording makes way, and no best or pinned one", () => {
  keep([1, 2, 3, 4, 5, 9000, 9000, 9000], [5]);
  leaveRoomFor(0);
  addGame(game("new"));
  assert.deepEqual(kept(), ["g0", "g1", "g2", "g3", "g4", "g5", "g7"]);
  assert.deepEqual([stored("recent").length, problems], [1, []]);
});

test("with no ordinary one left, a result still comes first, and the player is told", () => {
  keep([1, 2, 3], [2]);
  leaveRoomFor(0);
  addGame(game("new"));
  assert.deepEqual(
    [kept(), stored("recent").length, problems],
    [["g0", "g2"], 1, ["recordingsLost"]],
  );
});

test("another player's ordinary recordings make way, but not those that they keep for good", () => {
  addPlayer("Ana", "blue");
  const ben = addPlayer("Ben", "red");
  keep([1, 2, 3, 4, 5, 9000]);
  leaveRoomFor(0);
  asPlayer(ben, () => [1, 2, 3, 4, 5, 6, 7, 8, 9].forEach((id) => addGame(game(id))));
  assert.deepEqual(kept(), ["g0", "g1", "g2", "g3", "g4"]);
  assert.ok(stored(`recent@${ben}`).length > 0);
});

for (const version of [1, 2]) {
  test(`an import that does not fit costs no recording of version ${version}`, () => {
    keep([1, 2, 3, 4, 5, 6, 7, 8]);
    if (version === 1) store("reviews", Object.fromEntries(kept().map((id) => [id, RECORDING])));
    leaveRoomFor(0);
    const before = { ...localStorage };
    assert.equal(merge(Array.from({ length: 100 }, (_, id) => game(id))), null);
    assert.deepEqual({ ...localStorage }, before);
  });
}

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { leaveRoomFor, problems, store } from "../browser.js";

import {
  areBatchesSaved,
  joinSmallBatches,
  saveBatches,
} from "../../../static/js/history/batches.js";
import {
  addGame,
  allGames,
  bestGamesOn,
  countedGames,
  gameCount,
  merge,
} from "../../../static/js/history/history.js";
import { asPlayer, clearStorage } from "../../../static/js/storage/store.js";

const QUOTA = 5 * 1024 * 1024;
const WIN = { at: 1, category: "expert", result: "won", ms: 9000, threeBV: 170, clicks: 200 };
const game = (id, changes) => ({ ...WIN, input: "mouse", day: "", id: String(id), ...changes });
const ids = (games = allGames()) => games.map(({ id }) => id);
const names = () => Object.keys(localStorage).map((key) => key.match(/\/([a-z]+)/)[1]);
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../samples/${name}`, import.meta.url), "utf8"));

/** Expert losses, three quarters of an hour apart. */
function many(length) {
  return Array.from({ length }, (_, index) => {
    const changes = { at: 1.7e12 + index * 2.7e6, ms: 150_000, result: "lost", cause: "luck" };
    return game(`${index}`.padStart(16, "0"), changes);
  });
}

/** Two tabs each act on storage as it is now, and only then learn what the other has changed. */
function atOnce(...acts) {
  const before = { ...localStorage };
  const become = (values) => {
    for (const key of Object.keys(localStorage)) delete localStorage[key];
    gameCount(); // so that it forgets what it has read, like another tab
    Object.assign(localStorage, values);
  };
  const after = { ...before };
  for (const act of acts) {
    become(before);
    act();
    for (const key of Object.keys({ ...before, ...localStorage })) {
      if (!Object.hasOwn(localStorage, key)) delete after[key];
      else if (localStorage[key] !== before[key]) after[key] = localStorage[key];
    }
  }
  become(after);
}

test("a game is filed once", () => {
  assert.deepEqual([addGame(game("a")), addGame(game("a", { ms: 1 }))], [true, false]);
  assert.equal(countedGames()[0].ms, 9000);
});

const WRITERS = {
  "finishes a game": (id) => (addGame(game(id)), [id]),
  imports: (id) => (merge([game(id), game("in both files")]), [id, "in both files"]),
  "joins batches": (id) => (addGame(game(id)), joinSmallBatches(), [id]),
};
for (const [one, first] of Object.entries(WRITERS)) {
  for (const [other, second] of Object.entries(WRITERS)) {
    test(`no game is lost or doubled when one tab ${one} as another ${other}`, () => {
      const expected = ids(many(50));
      many(50).forEach(addGame);
      atOnce(
        () => expected.push(...first("one")),
        () => expected.push(...second("other")),
      );
      assert.deepEqual(ids().sort(), [...new Set(expected)].sort());
    });
  }
}

test("games that are filed one by one are joined, and a full batch is never written again", () => {
  const games = many(2200);
  for (const each of games.slice(0, 2100)) (addGame(each), joinSmallBatches());
  const full = Object.entries(localStorage).find(([, text]) => text.length > 50_000);
  for (const each of games.slice(2100)) (addGame(each), joinSmallBatches());
  assert.equal(localStorage[full[0]], full[1]);
  assert.ok(names().length <= 51);
  assert.deepEqual(allGames(), games);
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
      [ids(countedGames()), ids(), bestGamesOn("expert")],
      [["early"], ["early", "late"], []],
    );
  });
}

test("games come in the order in which they ended, whenever they were stored", () => {
  for (const [id, at] of Object.entries({ c: 5, d: 9, b: 5, a: 1 })) addGame(game(id, { at }));
  assert.deepEqual(ids(), ["a", "b", "c", "d"]);
});

test("a board's best games are known after any mix of imports and endings", () => {
  merge([9, 8, 7, 6, 5, 4].map((ms) => game(ms, { ms, clicks: ms })));
  addGame(game("quick", { ms: 1, threeBV: 0 }));
  addGame(game("other board", { ms: 1, category: "beginner" }));
  addGame(game("slow and frugal", { clicks: 1 }));
  assert.deepEqual(ids(bestGamesOn("expert")).sort(), [..."45678", "quick", "slow and frugal"]);
});

test("an import gives a known loss the cause that it lacked, and a repeat stores nothing", () => {
  const [lost] = many(1);
  addGame({ ...lost, cause: undefined });
  assert.equal(merge([lost]), 0);
  const before = { ...localStorage };
  assert.equal(merge([lost, { ...lost, cause: undefined }]), 0);
  assert.deepEqual([allGames(), { ...localStorage }], [[lost], before]);
});

test("120,000 games fit with their causes, and one more is added", () => {
  leaveRoomFor(QUOTA);
  assert.equal(merge(many(120_000)), 120_000);
  addGame(game("one more"));
  assert.deepEqual([gameCount(), allGames().at(-1).cause, problems], [120_001, "luck", []]);
});

test("an import that does not fit changes nothing, and leaves no notice", () => {
  addGame(game("a"));
  leaveRoomFor(1000);
  const before = { ...localStorage };
  assert.equal(merge(many(100)), null);
  assert.deepEqual([{ ...localStorage }, ids(), areBatchesSaved()], [before, ["a"], true]);
});

test("games that did not fit are stored once there is room", () => {
  leaveRoomFor(0);
  ["a", "b"].forEach((id) => addGame(game(id)));
  assert.deepEqual([ids(), areBatchesSaved()], [["a", "b"], false]);
  leaveRoomFor(Infinity);
  saveBatches();
  assert.ok(areBatchesSaved());
  atOnce();
  assert.deepEqual(ids(), ["a", "b"]);
});

test("each player has their own games, and clearing leaves none in memory", () => {
  addGame(game("Ana's"));
  asPlayer("0badcafe", () => addGame(game("Ben's")));
  assert.deepEqual(ids(), ["Ana's"]);
  clearStorage("");
  addGame(game("new"));
  assert.deepEqual([ids(), asPlayer("0badcafe", ids)], [["new"], ["Ben's"]]);
});

test("a damaged batch is set aside, a newer one is left alone, and the others are read", () => {
  store("finished.0000000000000001", { kinds: [["expert", "won", "mouse", ""]], rows: "a 1 0 5" });
  store("finished.0000000000000002", { kinds: [], rows: "% 1 0 5 5 5" });
  store("finished.0000000000000003", "anything", 3);
  for (const each of many(60)) (addGame(each), joinSmallBatches());
  assert.deepEqual([gameCount(), [...new Set(problems)]], [60, ["setAside", "newer"]]);
  assert.equal(Object.keys(localStorage).filter((key) => key.includes("unreadable")).length, 2);
  assert.match(localStorage["minesweeper/finished.0000000000000003"], /anything/);
});

test("the frozen batch opens whole", () => {
  Object.assign(localStorage, {
    "minesweeper/finished.5e1f0c3a9b7d2468": JSON.stringify(sample("finished-v1.json")),
  });
  const expected = sample("backup-v2.json").games.map((entry) => {
    const { finished, day = "", cause, ...rest } = entry;
    delete rest.replay;
    return { ...rest, at: Date.parse(finished), day, cause };
  });
  assert.deepEqual(allGames(), expected);
});

for (const [state, room] of Object.entries({ roomy: Infinity, full: 0 })) {
  test(`the lists of earlier releases move with their causes, in ${state} storage`, () => {
    const games = many(1000);
    const rows = games.map((each) => {
      const { id, at, category, result, ms, threeBV, clicks, input, day } = each;
      return [id, at, category, result, ms, threeBV, clicks, input, day];
    });
    store("history", rows.slice(0, 900));
    store("recent", rows.slice(900));
    store("causes", { mistake: [], luck: ids(games) });
    leaveRoomFor(room);
    assert.deepEqual(allGames(), games);
    assert.deepEqual([names(), areBatchesSaved(), problems], [["finished"], true, []]);
  });
}

test("two tabs that open together after an upgrade store the history once", () => {
  store("recent", [["old", 1.7e12, "expert", "won", 9000, 170, 200, "mouse", ""]]);
  atOnce(gameCount, gameCount);
  assert.deepEqual([names(), ids()], [["finished"], ["old"]]);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { leaveRoomFor, store, stored } from "../browser.js";
import { game } from "./tab.js";

import { addPlayer } from "../../../static/js/storage/players.js";
import { asPlayer } from "../../../static/js/storage/store.js";
import {
  adoptCookies,
  emptyRecords,
  isStale,
  recordOf,
  replacedIn,
  writeRecord,
} from "../../../static/js/sync/record.js";

const cookie = (saved, more) => game(saved, { player: "", isPlain: false, ...more });
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../samples/${name}`, import.meta.url), "utf8"));

test("with no record, the cookies of both slots are adopted", () => {
  adoptCookies({ game: cookie("a.3:"), daily: cookie("d.2:") });
  assert.deepEqual([recordOf("game").saved, recordOf("daily").saved], ["a.3:", "d.2:"]);
});

test("the record wins over a cookie that a script's post set, even a later one", () => {
  writeRecord(game("a.3:"), "move");
  for (const saved of ["a.2:", "a.4:", "other-installation.9:"]) {
    adoptCookies({ game: cookie(saved) });
    assert.equal(recordOf("game").saved, "a.3:");
  }
});

test("a cookie that a plain form set wins once, and the record's game waits", () => {
  writeRecord(game("a.3:"), "move");
  const cookies = { game: cookie("b.1:", { isPlain: true }) };
  adoptCookies(cookies);
  assert.deepEqual([recordOf("game").saved, replacedIn("game")[0].saved], ["b.1:", "a.3:"]);
  writeRecord(game("b.2:offline"), "move");
  adoptCookies(cookies);
  assert.equal(recordOf("game").saved, "b.2:offline");
});

test("no cookie brings back a game that has been cleared", () => {
  emptyRecords();
  adoptCookies({ game: cookie("a.3:"), daily: cookie("d.2:") });
  assert.deepEqual([recordOf("game").saved, recordOf("daily").saved], ["", ""]);
});

test("a cookie is adopted by the player whom it names, and a stranger's by nobody", () => {
  addPlayer("Ana", "blue");
  const ben = addPlayer("Ben", "red");
  adoptCookies({
    game: cookie("a.3:", { player: ben }),
    daily: cookie("d.2:", { player: "0badcafe" }),
  });
  assert.equal(
    asPlayer(ben, () => recordOf("game").saved),
    "a.3:",
  );
  assert.deepEqual(Object.keys(localStorage), ["minesweeper/players", `minesweeper/games@${ben}`]);
});

test("once the list of players has been erased, anyone's cookie is adopted", () => {
  adoptCookies({ game: cookie("a.3:", { player: "0badcafe" }) });
  assert.equal(recordOf("game").saved, "a.3:");
});

test("a tab is stale once the record has another revision, or has been cleared", () => {
  assert.ok(!isStale(game("a.3:")));
  writeRecord(game("a.3:with another notice"), "move");
  assert.deepEqual(
    ["a.3:", "a.2:", "b.3:", "blank.0:"].map((saved) => isStale(game(saved))),
    [false, true, true, true],
  );
  emptyRecords();
  assert.deepEqual([isStale(game("a.3:")), isStale(game("blank.0:"))], [true, false]);
});

test("a record that could not be updated is removed, and the other slot's stays", () => {
  writeRecord(game("a.3:"), "move");
  writeRecord(game("d.2:", { slot: "daily" }), "move");
  leaveRoomFor(0);
  writeRecord(game("a.4:longer"), "move");
  assert.deepEqual(
    [recordOf("game").saved, Object.keys(stored("games"))],
    ["a.4:longer", ["daily"]],
  );
});

test("the frozen records of each version open whole", () => {
  const samples = [sample("local-storage-v1.json")["minesweeper/games"], sample("games-v2.json")];
  for (const { version, data } of samples) {
    store("games", data, version);
    assert.deepEqual([recordOf("game"), recordOf("daily")], [data.game, data.daily]);
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { blockStorage, store, stored } from "../browser.js";
import { game, Tab } from "./tab.js";

import { usePlayer } from "../../../static/js/storage/store.js";
import { adopt, emptyRecordsAfter, recordOf, replacedIn } from "../../../static/js/sync/record.js";

/** A tab on the game that is on record, as a page that has just loaded. */
function tabOn(saved = recordOf("game")?.saved ?? "a.1:") {
  if (!recordOf("game")) adopt("game", game(saved));
  return new Tab(game(saved));
}

test("turns go one at a time, and each brings the game that the one before it made", async () => {
  const tab = tabOn().click("x", "y");
  assert.equal(tab.posts.length, 1);
  await tab.settle();
  assert.deepEqual(
    tab.posts.map(({ saved, signature }) => [saved, signature]),
    [
      ["a.1:", "signed"],
      ["a.2:x", "signed"],
    ],
  );
  assert.equal(recordOf("game").saved, "a.3:xy");
});

test("the first move brings the untouched board, which has no record", async () => {
  const tab = new Tab(game("blank.0:"));
  await tab.enqueue("resume").settle();
  assert.deepEqual({ ...localStorage }, {});
  await tab.click("x").settle();
  assert.equal(recordOf("game").saved, "blank.1:x");
});

test("a route can refuse a turn at the click, or drop it as it is sent", async () => {
  const tab = await tabOn().enqueue("refused").enqueue("unneeded").click("x").settle();
  assert.deepEqual(
    tab.posts.map(({ route }) => route),
    ["move"],
  );
});

test("no move is aimed at a game that is out of sight", async () => {
  const tab = Object.assign(tabOn(), { isHidden: true });
  await tab.click("x").enqueue("new").settle();
  assert.deepEqual(
    tab.posts.map(({ route }) => route),
    ["new"],
  );
});

test("a refused move leaves the record alone, and the next one is played", async () => {
  const tab = tabOn().click("x", "y");
  await tab.answer(500);
  await tab.settle();
  assert.deepEqual([tab.said, recordOf("game").saved], [["refused"], "a.2:y"]);
});

test("a stale tab plays nothing, draws the record and says so", async () => {
  const [stale, other] = [tabOn(), tabOn()];
  await other.click("x").settle();
  await stale.click("y", "z").settle();
  assert.deepEqual([stale.moves, stale.said, recordOf("game").saved], ["x", ["stale"], "a.2:x"]);
});

test("a click that is made while a stale tab redraws is not played either", async () => {
  const [stale, other] = [tabOn(), tabOn()];
  await other.click("x").settle();
  stale.click("y");
  await Promise.resolve();
  await stale.click("z").settle();
  assert.equal(recordOf("game").saved, "a.2:x");
});

test("a late answer does not overwrite what another tab has played", async () => {
  const [hung, other] = [tabOn(), tabOn()];
  hung.click("x");
  await other.click("y").settle();
  await hung.settle();
  assert.deepEqual([hung.moves, hung.said, recordOf("game").saved], ["y", ["stale"], "a.2:y"]);
});

test("a stale answer does not drop a New game or a change of player that was waiting", async () => {
  const [stale, other] = [tabOn(), tabOn()];
  await other.click("x").settle();
  let hasSwitched = false;
  stale
    .click("y")
    .enqueue("new")
    .delivery.afterTurns(() => (hasSwitched = true));
  assert.ok(!hasSwitched);
  await stale.settle();
  assert.match(recordOf("game").saved, /^new/);
  assert.ok(hasSwitched);
});

test("a New game that another tab overtakes is posted again, and replaces that tab's game", async () => {
  const [slow, other] = [tabOn(), tabOn()];
  slow.enqueue("new");
  await other.click("x").settle();
  await slow.settle();
  assert.deepEqual(
    replacedIn("game").map(({ saved }) => saved),
    ["a.2:x"],
  );
});

test("a move that is under way does not bring back data that another tab has cleared", async () => {
  for (const tab of [new Tab(game("blank.0:")), tabOn()]) {
    tab.click("x");
    emptyRecordsAfter(() => {});
    await tab.settle();
    assert.deepEqual([recordOf("game").saved, tab.shown.revision], ["", 0]);
    store("game", game("a.1:"));
  }
});

test("a screen opens once the moves before it have landed", async () => {
  store("game", game("a.1:"));
  const tab = await tabOn().click("x").visit("/help").settle();
  assert.deepEqual([tab.visited, recordOf("game").saved], [["/help"], "a.2:x"]);
  await tab.visit("/").settle();
  assert.deepEqual([tab.moves, tab.wholeScreens], ["x", [false, true]]);
});

test("of several screens that are asked for before one has come, only the last opens", async () => {
  const tab = await tabOn().visit("/review").visit("/").visit("/help").settle();
  assert.deepEqual(tab.visited, ["/help"]);
});

test("a move overtakes a link, but not Back, after which it is dropped", async () => {
  store("game", game("a.1:"));
  const tab = await tabOn().visit("/review").click("x").settle();
  assert.deepEqual([tab.visited, tab.moves], [[], "x"]);
  await tab.visit("/help", "replace").click("y").settle();
  assert.deepEqual([tab.visited, recordOf("game").saved], [["/help"], "a.2:x"]);
});

test("a game that is started from another screen or slot comes as a whole screen", async () => {
  const tab = await tabOn().enqueue("new").enqueue("new", "daily").visit("/load").settle();
  await tab.enqueue("new").settle();
  assert.deepEqual(tab.wholeScreens, [false, true, true]);
});

test("a screen that is refused leaves the game on show, and a redraw leads back from none", async () => {
  const tab = tabOn().visit("/nowhere");
  await tab.answer(404);
  assert.deepEqual([tab.visited, tab.said.length, tab.shown.slot], [[], 1, "game"]);
  tab.visit("/help", "replace").delivery.enqueue({ route: "resume" });
  await tab.settle();
  assert.deepEqual([tab.visited, tab.posts], [["/help"], []]);
});

test("a redraw brings the record, and writes nothing", async () => {
  store("game", game("a.2:x", { signature: "the engine's" }));
  const before = { ...localStorage };
  const tab = await new Tab(game("cookie.5:"), { isDrawn: false }).enqueue("resume").settle();
  assert.deepEqual([tab.moves, { ...localStorage }], ["x", before]);
});

test("a slot with no record is drawn from its cookie, which is adopted", async () => {
  const tab = Object.assign(tabOn(), { cookie: "d.4:xyz" });
  await tab.enqueue("resume", "daily").settle();
  assert.deepEqual([recordOf("daily").saved, recordOf("daily").adopted], ["d.4:xyz", "d.4"]);
});

test("a new game in a slot with no record does not touch its cookie's", async () => {
  const tab = await tabOn().enqueue("new", "daily").settle();
  assert.equal(tab.posts[0].saved, "blank");
});

test("a damaged record gives way to the cookie, and the player is told", async () => {
  store("game", { saved: "damaged" });
  const tab = Object.assign(new Tab(game("c.2:x"), { isDrawn: false }), { cookie: "c.2:x" });
  await tab.enqueue("resume").settle();
  assert.deepEqual([recordOf("game").saved, tab.said], ["c.2:x", ["refused"]]);
  assert.ok(Object.values(localStorage).some((text) => text.includes("damaged")));
});

test("a fault of the server's does not cost the record", async () => {
  await tabOn("a.2:x").enqueue("resume").answer(500);
  assert.equal(recordOf("game").saved, "a.2:x");
});

test("no post brings another player's game", async () => {
  const tab = tabOn();
  usePlayer("0badcafe");
  await tab.enqueue("resume").settle();
  assert.deepEqual([tab.posts[0].saved, recordOf("game")], [undefined, undefined]);
});

test("moves that were waiting when the page went are played once by the next", async () => {
  await tabOn().click("x", "y", "z").answer();
  assert.equal((await tabOn().settle()).moves, "xyz");
  assert.equal((await tabOn().settle()).moves, "xyz");
  assert.equal(stored("held"), undefined);
});

test("they are not played if the game has gone on meanwhile", async () => {
  tabOn().click("x");
  const left = stored("held");
  adopt("game", game("a.2:y"));
  store("held", left);
  assert.equal((await tabOn().settle()).moves, "y");
});

test("they outlast a page that never got as far as drawing the game", async () => {
  tabOn().click("x");
  new Tab(game("cookie.5:"), { isDrawn: false }).enqueue("resume");
  assert.equal((await tabOn().settle()).moves, "x");
});

test("a tab that is still waiting does not double a move that another has taken over", async () => {
  const waiting = tabOn().click("x");
  await tabOn().settle();
  await waiting.settle();
  assert.equal(recordOf("game").saved, "a.2:x");
});

test("another page starts no game that this one asked for, nor posts what followed", async () => {
  tabOn().click("x").enqueue("new").click("y");
  assert.equal((await tabOn().settle()).shown.saved, "a.2:x");
});

test("they are played before what is asked for while the page is still waiting", async () => {
  tabOn().click("x");
  await new Tab(game("cookie.5:"), { isDrawn: false }).enqueue("resume").enqueue("new").settle();
  assert.deepEqual([replacedIn("game")[0].saved, recordOf("game").revision], ["a.2:x", 1]);
});

test("they wait for as long as the board is under a cover", async () => {
  tabOn().click("x");
  const covered = await new Tab(game("a.1:", { covered: true })).settle();
  assert.equal(covered.posts.length, 0);
  assert.equal((await covered.enqueue("resume").settle()).moves, "x");
});

test("another tab that goes elsewhere does not erase them", async () => {
  const other = tabOn();
  tabOn().click("x");
  await other.enqueue("resume", "daily").settle();
  assert.equal((await tabOn().settle()).moves, "x");
});

test("with storage blocked, the game plays on in memory", async () => {
  blockStorage();
  const tab = await tabOn().click("x").enqueue("resume", "daily").enqueue("resume").settle();
  assert.equal((await tab.click("y").settle()).moves, "xy");
});

test("after an upgrade the page reloads, once its moves are on record", async () => {
  const tab = Object.assign(tabOn(), { isUpgraded: true }).click("x", "y");
  await tab.answer();
  assert.equal(tab.reloads, 0);
  await tab.answer();
  assert.deepEqual([tab.reloads, recordOf("game").saved], [1, "a.3:xy"]);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { store, stored } from "../browser.js";

import * as players from "../../../static/js/storage/players.js";
import { changeSettings, fillInSettings, settings } from "../../../static/js/storage/settings.js";
import { asPlayer, FIRST_PLAYER } from "../../../static/js/storage/store.js";

const addTwo = () => [players.addPlayer("Ana", "blue"), players.addPlayer("Ben", "red")];

test("the first to be named keeps what the device holds, and the next starts afresh", () => {
  changeSettings({ theme: "dark" });
  const [ana, ben] = addTwo();
  assert.equal(ana, FIRST_PLAYER);
  assert.deepEqual(
    [ana, ben].map((id) => asPlayer(id, settings).theme),
    ["dark", "system"],
  );
});

test("a renamed player keeps their id, and so their records", () => {
  const [, ben] = addTwo();
  players.changePlayer({ id: ben, name: "Benno", colour: "green" });
  assert.deepEqual([players.playerNamed("BENNO").id, players.playerNamed("Ben")], [ben, undefined]);
});

test("a removed player leaves nothing, and another is chosen", () => {
  const [ana, ben] = addTwo();
  asPlayer(ben, () => changeSettings({ theme: "dark" }));
  players.choosePlayer(ben);
  players.removePlayer(ben);
  assert.equal(players.chosenPlayerId(), ana);
  assert.ok(!JSON.stringify(localStorage).includes(ben));
});

test("where to play is one choice for the whole device, a later player's too", () => {
  changeSettings({ playOn: "away" });
  const [ana, ben] = addTwo();
  asPlayer(ben, () => changeSettings({ offline: false }));
  assert.deepEqual(
    [asPlayer(ben, settings).playOn, asPlayer(ana, settings).offline],
    ["away", false],
  );
});

test("a later release's setting or choice is passed over, and kept", () => {
  const later = { music: "waltz", theme: "sepia" };
  store("settings", { ...later, sounds: true }, 2);
  changeSettings({ cellSize: "large" });
  const { music, theme, sounds } = settings();
  assert.deepEqual([music, theme, sounds], [undefined, "system", true]);
  assert.deepEqual(stored("settings"), { ...later, sounds: true, cellSize: "large" });
});

test("a backup fills in only the settings that the player has not chosen", () => {
  changeSettings({ theme: "system" });
  const offered = { theme: "light", sounds: true, cellSize: "fit" };
  assert.ok(fillInSettings(offered));
  assert.ok(fillInSettings({ sounds: false, cellSize: "large" }));
  assert.ok(!fillInSettings(offered));
  assert.deepEqual(stored("settings"), { theme: "system", sounds: true, cellSize: "large" });
});

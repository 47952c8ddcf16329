import assert from "node:assert/strict";
import { test } from "node:test";

import * as protocol from "../../../static/js/sync/protocol.js";
import {
  EMPTY,
  isStillMeant,
  MAX_BATCH,
  reduce,
  shouldReload,
} from "../../../static/js/sync/queue.js";

const after = (...events) => events.reduce(reduce, EMPTY);
const asked = (route) => ({ type: "asked", turn: { route } });
const tap = (cell, more) => ({
  type: "asked",
  turn: { gameId: "a", gestures: [{ cell }], ...more },
});
const batches = ({ turns }) => turns.map(({ gestures }) => gestures?.map(({ cell }) => cell));
const shown = (id, status) => ({ type: "shown", game: { id, status } });
const finished = (outcome) => ({ type: "finished", ...outcome });
const routes = ({ turns }) => turns.map(({ route }) => route);
const answer = (headers, status = 200) => new Response(null, { status, headers });

test("turns go in the order asked, and none is dropped", () => {
  const queue = after(asked("undo"), asked("undo"), asked("hint"), finished(), asked("new"));
  assert.deepEqual(routes(queue), ["undo", "hint", "new"]);
});

test("gestures made while a turn is under way share the next one", () => {
  const queue = after(tap(1), tap(2), tap(3), asked("undo"), tap(4), tap(5));
  assert.deepEqual(batches(queue), [[1], [2, 3], undefined, [4, 5]]);
});

test("a batch has a limit", () => {
  const queue = after(...Array.from({ length: MAX_BATCH + 2 }, (_, cell) => tap(cell)));
  assert.deepEqual(
    batches(queue).map(({ length }) => length),
    [1, MAX_BATCH, 1],
  );
});

test("no gesture joins a turn for another game", () => {
  assert.deepEqual(batches(after(tap(1), tap(2, { gameId: "b" }), tap(3))), [[1], [2], [3]]);
});

test("in a stale tab the moves that wait are dropped, but no other turn and no later move", () => {
  const queue = after(tap(1), tap(2), asked("new"), tap(3), finished({ stale: true }), tap(4));
  assert.deepEqual(batches(queue), [undefined, [4]]);
});

test("after an upgrade the page reloads, but only once nothing waits", () => {
  const upgraded = [asked("undo"), asked("hint"), { type: "upgraded" }, finished()];
  assert.ok(!shouldReload(after(...upgraded)));
  assert.ok(shouldReload(after(...upgraded, finished())));
  assert.ok(!shouldReload(after(asked("undo"), finished())));
});

test("a move is not played on a board that arrived after it", () => {
  const queue = after(shown("old", "playing"), shown("other", "playing"));
  assert.ok(!isStillMeant(queue, { gameId: "old" }, { id: "other" }));
  assert.ok(isStillMeant(queue, { gameId: "other" }, { id: "other" }));
});

test("every move that follows a new game is played on it, even once it has opened", () => {
  const queue = after(shown("old", "playing"), shown("new", "ready"), shown("new", "playing"));
  assert.ok(isStillMeant(queue, { gameId: "old" }, { id: "new" }));
});

test("no move is played under the daily's cover", () => {
  assert.ok(!isStillMeant(EMPTY, { gameId: "daily" }, { id: "daily", covered: true }));
});

test("a path names a slot and a route", () => {
  assert.deepEqual(protocol.locate("daily/hint"), { slot: "daily", route: "hint" });
  assert.deepEqual(protocol.locate("take-back"), { slot: "game", route: "take-back" });
});

test("a sign-in is told from a proxy's other answers", () => {
  const statuses = [200, 400, 401, 403, 404, 429, 500, 502, 511];
  const signIns = statuses.filter((status) => protocol.isSignIn(answer({}, status)));
  assert.deepEqual(signIns, [200, 401, 403, 511]);
  assert.ok(protocol.isSignIn({ ok: false, status: 0, type: "opaqueredirect" }));
});

test("a server that only seems to be back is asked less and less often", () => {
  const waits = [0, 1, 2, 9].map((failedRecoveries) => protocol.recheckMs(true, failedRecoveries));
  assert.deepEqual(waits, [2000, 4000, 8000, 16000]);
});

test("the timeout doubles with each failure, up to a limit", () => {
  assert.deepEqual([0, 1, 2, 3, 9].map(protocol.timeoutMs), [4000, 8000, 16000, 32000, 32000]);
});

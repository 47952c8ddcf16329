// The store of replays. They are the first to go when storage is full.
import { whenIdle } from "../lib/dom.js";
import { warnOnce } from "../lib/messages.js";
import { playerIds } from "../lib/players.js";
import { asPlayer, currentPlayerId, Store, whenFull } from "../lib/storage.js";
import { objectOf } from "../lib/versioned.js";
import { countedGames } from "./history.js";
import { isReplay, outdated, ranks, union, without } from "./keeping.js";

/** @import {Replay, Replays} from "./keeping.js" */

/** @type {Store<Replays>} */
const store = new Store("reviews", {
  version: 2,
  empty: {},
  isValid: objectOf(isReplay),
  migrations: {
    1: (all) => Object.fromEntries(Object.entries(all).map(([id, saved]) => [id, { saved }])),
  },
});

export const allReplays = () => store.read();

/** @type {(id: string, replays?: Replays) => Replay | undefined} */
export function replayOf(id, replays = store.read()) {
  return Object.hasOwn(replays, id) ? replays[id] : undefined;
}

/** Those that are kept for good, and travel in a backup. */
export const keptReplays = () => without(store.read(), ordinaryIn(store.read()));

/** @type {(id: string, replay: Replay) => void} */
export function keepReplay(id, replay) {
  if (!tryKeeping(id, replay)) store.write({ ...store.read(), [id]: replay });
  whenIdle(prune);
}

/** @type {(id: string, replay: Replay, isPinned: boolean) => boolean} Whether that is stored. */
export function pinReplay(id, { saved, notes }, isPinned) {
  return tryKeeping(id, { saved, ...(notes && { notes }), ...(isPinned && { pinned: true }) });
}

/** @type {(replays: Replays) => boolean} Whether they fit. If not, nothing has changed. */
export const addReplays = (replays) => squeezeIn(union(store.read(), replays), ordinaryIn);

/** @type {(id: string, replay: Replay) => boolean} */
const tryKeeping = (id, replay) => squeezeIn({ ...store.read(), [id]: replay }, ordinaryIn);

/** @param {Replays} replays */
const ordinaryIn = (replays) => ranks(replays, countedGames()).ordinary;

function prune() {
  const ids = outdated(store.read(), countedGames());
  if (ids.length) store.write(without(store.read(), ids));
}

/**
 * Store the replays, less as few of the expendable ones as it takes.
 * @param {Replays} replays
 * @param {(replays: Replays) => string[]} expendable Slow, so it is called only if they do not fit.
 * @param {() => boolean} isEnough Retries another store's write, if the room is wanted for that.
 */
function squeezeIn(replays, expendable, isEnough = () => true) {
  if (store.tryWrite(replays) && isEnough()) return true;
  let left = replays;
  for (const id of expendable(replays)) {
    left = without(left, [id]);
    if (store.tryWrite(left) && isEnough()) return true;
  }
  return false;
}

/** @type {(isEnough: () => boolean, keptToo: boolean) => boolean} If not, nothing has changed. */
function makeRoom(isEnough, keptToo) {
  const before = store.read();
  if (!Object.keys(before).length) return false;
  const { ordinary, best, pinned } = ranks(before, countedGames());
  const kept = keptToo ? [...best, ...pinned] : [];
  const rollBack = store.checkpoint();
  const hasRoom = squeezeIn(before, () => [...ordinary, ...kept], isEnough);
  if (!hasRoom) rollBack();
  else if (kept.some((id) => !replayOf(id))) warnOnce("storage.replaysLost");
  return hasRoom;
}

// Anyone's ordinary replays make way. Those that are kept for good do so only for their own player.
whenFull((asker, retry) => {
  if (asker === store) return false;
  const ids = new Set([currentPlayerId(), ...playerIds()]);
  if ([...ids].some((id) => asPlayer(id, () => makeRoom(retry, false)))) return true;
  return Boolean(asker.format.comesFirst) && makeRoom(retry, true);
});

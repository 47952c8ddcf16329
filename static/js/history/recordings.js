// The store of recordings. They are the first to go when storage is full.
import { whenIdle } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { playerIds } from "../storage/players.js";
import { asPlayer, currentPlayerId, Store, whenFull } from "../storage/store.js";
import { objectOf } from "../storage/versioned.js";
import { countedGames } from "./history.js";
import { isRecording, outdated, ranks, union, without } from "./retention.js";

/** @import {Recording, Recordings} from "./retention.js" */

/** @type {Store<Recordings>} */
const store = new Store("reviews", {}, objectOf(isRecording));

export const allRecordings = () => store.read();

/** @type {(id: string, recordings?: Recordings) => Recording | undefined} */
export function recordingOf(id, recordings = store.read()) {
  return Object.hasOwn(recordings, id) ? recordings[id] : undefined;
}

/** Those that are kept for good, and travel in a backup. */
export const keptRecordings = () => without(store.read(), ordinaryIn(store.read()));

/** @type {(id: string, recording: Recording) => void} */
export function keepRecording(id, recording) {
  if (!tryKeeping(id, recording)) store.write({ ...store.read(), [id]: recording });
  whenIdle(prune);
}

/** @type {(id: string, recording: Recording, isPinned: boolean) => boolean} Whether that is stored. */
export function pinRecording(id, { saved, notes }, isPinned) {
  return tryKeeping(id, { saved, ...(notes && { notes }), ...(isPinned && { pinned: true }) });
}

/** @type {(recordings: Recordings) => boolean} Whether they fit. If not, nothing has changed. */
export const addRecordings = (recordings) => squeezeIn(union(store.read(), recordings), ordinaryIn);

/** @type {(id: string, recording: Recording) => boolean} */
const tryKeeping = (id, recording) => squeezeIn({ ...store.read(), [id]: recording }, ordinaryIn);

/** @param {Recordings} recordings */
const ordinaryIn = (recordings) => ranks(recordings, countedGames()).ordinary;

function prune() {
  const ids = outdated(store.read(), countedGames());
  if (ids.length) store.write(without(store.read(), ids));
}

/**
 * Store the recordings, less as few of the expendable ones as it takes.
 * @param {Recordings} recordings
 * @param {(recordings: Recordings) => string[]} expendable Slow, so it is called only if they do not fit.
 * @param {() => boolean} retryWrite Retries another store's write, if the room is wanted for that.
 */
function squeezeIn(recordings, expendable, retryWrite = () => true) {
  if (store.tryWrite(recordings) && retryWrite()) return true;
  let left = recordings;
  for (const id of expendable(recordings)) {
    left = without(left, [id]);
    if (store.tryWrite(left) && retryWrite()) return true;
  }
  return false;
}

/** @type {(retryWrite: () => boolean, keptToo: boolean) => boolean} If not, nothing has changed. */
function makeRoom(retryWrite, keptToo) {
  const before = store.read();
  if (!Object.keys(before).length) return false;
  const { ordinary, best, pinned } = ranks(before, countedGames());
  const kept = keptToo ? [...best, ...pinned] : [];
  const rollBack = store.checkpoint();
  const hasRoom = squeezeIn(before, () => [...ordinary, ...kept], retryWrite);
  if (!hasRoom) rollBack();
  else if (kept.some((id) => !recordingOf(id))) emit("storage:problem", "recordingsLost");
  return hasRoom;
}

// Anyone's ordinary recordings make way. Those that are kept for good do so only for a finished
// game of their own player's.
whenFull((name, retry) => {
  if (name === store.name) return false;
  const ids = new Set([currentPlayerId(), ...playerIds()]);
  if ([...ids].some((id) => asPlayer(id, () => makeRoom(retry, false)))) return true;
  return name === "recent" && makeRoom(retry, true);
});

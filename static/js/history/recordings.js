// Every finished game's recording, in IndexedDB. Where that is refused, there are only those that
// earlier releases left in local storage.
import { emit } from "../lib/events.js";
import { Table } from "../storage/database.js";
import { asPlayer, currentPlayerId, Store } from "../storage/store.js";
import { objectOf } from "../storage/versioned.js";
import { countedGames } from "./history.js";
import { isRecording, ORDINARY_KEPT, outdated } from "./retention.js";

/** @import {Recording} from "./retention.js" */
/** @typedef {[id: string, Recording]} Entry */

/** @type {Store<Record<string, Recording>>} */
const unmigrated = new Store("reviews", {}, objectOf(isRecording));

/** They stay that player's, whoever is switched in while a function here is waiting. */
function ofCurrentPlayer() {
  const playerId = currentPlayerId();
  return {
    playerId,
    recordings: /** @type {Table<Recording>} */ (new Table(playerId, "recordings")),
    // Apart, so that they can be listed without reading every recording.
    pins: /** @type {Table<true>} */ (new Table(playerId, "pins")),
    older: new Map(Object.entries(unmigrated.read())),
  };
}

/** @type {(id: string) => Promise<Recording | undefined>} */
export async function recordingOf(id) {
  const { recordings, older } = ofCurrentPlayer();
  return (await recordings.get(id).catch(() => undefined)) ?? older.get(id);
}

export async function recordedIds() {
  const { recordings, older } = ofCurrentPlayer();
  return new Set([...(await recordings.ids().catch(() => [])), ...older.keys()]);
}

export async function pinnedIds() {
  const { pins, older } = ofCurrentPlayer();
  const stored = await pins.ids().catch(() => []);
  return new Set([...stored, ...[...older.keys()].filter((id) => older.get(id)?.pinned)]);
}

/** For a backup, each with its pin. */
export async function allRecordings() {
  const { recordings, older } = ofCurrentPlayer();
  const reading = recordings.entries().catch(() => emit("storage:problem", "notExported"));
  const [pinned, stored] = await Promise.all([pinnedIds(), reading]);
  const all = new Map([...older, ...(stored ?? [])]);
  for (const [id, recording] of all)
    if (pinned.has(id)) all.set(id, { ...recording, pinned: true });
  return all;
}

/** @type {(id: string, recording: Recording) => void} */
export function keepRecording(id, recording) {
  ofCurrentPlayer()
    .recordings.set([[id, recording]])
    .catch(() => emit("storage:problem", "noRecordings"));
}

/** @type {(id: string, recording: Recording, isPinned: boolean) => Promise<unknown>} It may be rejected. */
export function pinRecording(id, recording, isPinned) {
  if (!isPinned) return ofCurrentPlayer().pins.delete([id]);
  return addRecordings([[id, { ...recording, pinned: true }]]);
}

/** @param {Entry[]} entries A pin on either side holds. It may be rejected. */
export async function addRecordings(entries) {
  const { recordings, pins } = ofCurrentPlayer();
  await Promise.all([
    pins.set(entries.flatMap(([id, { pinned }]) => (pinned ? [[id, true]] : []))),
    recordings.set(entries.map(([id, { saved, notes }]) => [id, { saved, notes }])),
  ]);
}

/** A recording leaves local storage only once the database has it. It may be rejected. */
export async function migrateRecordings() {
  const { playerId, older } = ofCurrentPlayer();
  if (!older.size) return;
  await addRecordings([...older]);
  asPlayer(playerId, () => {
    // A tab of the earlier release may have added one meanwhile.
    const left = Object.entries(unmigrated.read()).filter(([id]) => !older.has(id));
    unmigrated.tryWrite(Object.fromEntries(left));
  });
}

/** It may be rejected. */
export async function removeOutdatedRecordings() {
  const { playerId, recordings, pins } = ofCurrentPlayer();
  if ((await recordings.count()) <= ORDINARY_KEPT) return;
  const ids = { recorded: new Set(await recordings.ids()), pinned: new Set(await pins.ids()) };
  await recordings.delete(outdated(asPlayer(playerId, countedGames), ids));
}

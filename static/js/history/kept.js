// Games that the player has kept, but did not play here: another program's, or one that came by a link.
import { Table } from "../storage/database.js";
import { currentPlayerId } from "../storage/store.js";
import { isText } from "../storage/versioned.js";
import { isRecording } from "./retention.js";

/** @typedef {import("./retention.js").Recording & {title: string, at: number}} Kept `at` is when it was kept. */

/** @returns {Table<Kept>} */
export const keptGames = () => new Table(currentPlayerId(), "kept");

/** @param {any} value */
export const isKept = (value) =>
  isRecording(value) && isText(value.title) && Number.isFinite(value.at);

// The backup file: writing it, and reading it back however an editor has saved it since.
import { faultIn } from "../history/games.js";
import { isRecording } from "../history/retention.js";
import { isProgress, NO_PROGRESS } from "../learn/progress.js";
import { isDay } from "../lib/days.js";
import { readText } from "../lib/files.js";
import { CHOICES, isChoice } from "../storage/choices.js";
import { COLOURS, isName, isSameName } from "../storage/names.js";

/** @import {Finished} from "../history/games.js" */
/**
 * @typedef {object} Backup One player's.
 * @property {string} [name] Someone who plays alone has none, or that of their result links.
 * @property {string} [colour]
 * @property {Finished[]} games
 * @property {import("../history/retention.js").Recordings} recordings In the file, each is its game's `replay`.
 * @property {string[]} dailyAttempts
 * @property {Record<string, unknown>} settings
 * @property {import("../learn/progress.js").Progress} learning
 */

const FORMAT = "minesweeper-backup";
const VERSION = 2;
const MAX_MB = 20;
/** A file can come from anywhere. No release makes a category that is longer, or has markup. */
const KEY = /^[^<>]{1,100}$/;

/** Its `message` is the name of a message for the player, which shows `values`. */
export class BackupError extends Error {
  /**
   * @param {string} message
   * @param {import("../lib/format.js").Values} [values]
   */
  constructor(message, values) {
    super(message);
    this.values = values;
  }
}

/** @param {Backup[]} backups One player's fields are the file's own. Several are under `players`. */
export function writeBackup(backups) {
  const head = `{\n  "format": "${FORMAT}",\n  "version": ${VERSION},\n`;
  if (backups.length === 1) return `${head}${writeFields(backups[0])}\n}\n`;
  const players = backups.map((backup) => `{\n${writeFields(backup)}\n  }`);
  return `${head}  "players": [${players.join(", ")}]\n}\n`;
}

/** @param {Backup} backup */
function writeFields({ name, colour, games, recordings, dailyAttempts, settings, learning }) {
  const lines = games.map(({ id, at, day, ...rest }) => {
    const entry = { id, finished: new Date(at).toISOString(), ...rest, day: day || undefined };
    const replay = Object.hasOwn(recordings, id) ? recordings[id] : undefined;
    return `\n    ${JSON.stringify({ ...entry, replay })}`;
  });
  const head = Object.entries({ name, colour, settings, dailyAttempts, learning });
  const fields = head
    .filter(([, value]) => value)
    .map(([field, value]) => `  "${field}": ${JSON.stringify(value)},\n`);
  // A game to a line keeps the file both readable and small.
  return `${fields.join("")}  "games": [${lines.join(",")}\n  ]`;
}

/** @type {(file: Blob) => Promise<Backup[]>} */
export async function readBackup(file) {
  if (file.size > MAX_MB * 1024 * 1024) throw new BackupError("backup.tooLarge", { limit: MAX_MB });
  const text = await readText(file);
  if (text === undefined) throw new BackupError("backup.unreadable");
  return parseBackup(text);
}

/** @type {(text: string) => Backup[]} */
export function parseBackup(text) {
  const backup = parseJson(text);
  if (backup?.format !== FORMAT) throw new BackupError("backup.foreign");
  if (!Number.isInteger(backup.version) || backup.version < 1) throw damaged("version");
  if (backup.version > VERSION) throw new BackupError("backup.newer");
  return "players" in backup ? readPlayers(backup.players) : [readFields(backup)];
}

/** @param {any} players */
function readPlayers(players) {
  const areNamed = Array.isArray(players) && players.every((player) => isName(player?.name));
  if (!areNamed || !players.length) throw damaged("players");
  const firstNamed = (/** @type {string} */ name) =>
    players.find((player) => isSameName(player.name, name));
  if (players.some((player) => firstNamed(player.name) !== player)) throw damaged("players");
  return players.map(readFields);
}

/** @type {(backup: any) => Backup} Version 1 has fewer settings, and no name, `learning` or recordings. */
function readFields({
  name,
  colour,
  games,
  dailyAttempts: days,
  settings,
  learning = NO_PROGRESS,
}) {
  if (name !== undefined && !isName(name)) throw damaged("name");
  if (colour !== undefined && !COLOURS.includes(colour)) throw damaged("colour");
  if (!Array.isArray(games)) throw damaged("games");
  if (!Array.isArray(days) || !days.every(isDay)) throw damaged("dailyAttempts");
  if (!areSettings(settings)) throw damaged("settings");
  if (!isProgress(learning)) throw damaged("learning");
  const finished = games.map(readGame);
  const recordings = Object.fromEntries(games.flatMap(readRecording));
  return { name, colour, games: finished, recordings, dailyAttempts: days, settings, learning };
}

/** @param {any} value A setting that this release does not know is passed over. */
function areSettings(value) {
  const known = [...Object.keys(CHOICES), "language"];
  return (
    value?.constructor === Object &&
    known.every((name) => !(name in value) || isChoice(name, value[name]))
  );
}

/** @param {string} text */
function parseJson(text) {
  if (text.includes("\0")) throw new BackupError("backup.notText");
  if (!text.trim()) throw new BackupError("backup.empty");
  try {
    return JSON.parse(text);
  } catch {
    const isOurs = text.includes(FORMAT) || text.trim().startsWith("{");
    throw new BackupError(isOurs ? "backup.cutShort" : "backup.notJson");
  }
}

/** @type {(entry: any, index: number) => Finished} */
function readGame(entry, index) {
  const {
    id,
    finished,
    category,
    result,
    ms,
    threeBV,
    clicks,
    input,
    day = "",
    cause,
  } = entry ?? {};
  const at = typeof finished === "string" ? Date.parse(finished) : NaN;
  const game = { id, at, category, result, ms, threeBV, clicks, input, day, cause };
  const field = faultIn(game) ?? (KEY.test(category) ? undefined : "category");
  if (field) throw new BackupError("backup.badGame", { field, number: index + 1 });
  return game;
}

/** @type {(entry: any, index: number) => [string, import("../history/retention.js").Recording][]} */
function readRecording({ id, replay }, index) {
  if (replay === undefined) return [];
  if (!isRecording(replay))
    throw new BackupError("backup.badGame", { field: "replay", number: index + 1 });
  const { saved, notes, pinned } = replay;
  return [[id, { saved, notes, pinned }]];
}

/** @param {string} field */
function damaged(field) {
  return new BackupError("backup.badField", { field });
}

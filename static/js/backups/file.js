// The backup file: writing it, and reading it back however an editor has saved it since.
import { faultIn, INPUTS, isCount } from "../history/games.js";
import { isKept, isRecording } from "../history/retention.js";
import { isReport } from "../household/fragment.js";
import { isPuzzleRecord } from "../learn/difficulty.js";
import { isProgress, NO_PROGRESS } from "../learn/progress.js";
import { isDay } from "../lib/days.js";
import { readText } from "../lib/files.js";
import { CHOICES, isChoice } from "../storage/choices.js";
import { COLOURS, isName, isSameName } from "../storage/names.js";
import { isText, objectOf } from "../storage/versioned.js";
import { SLOT_PATHS } from "../sync/protocol.js";

/** @import {Finished} from "../history/games.js" */
/** @import {Kept, Recording} from "../history/retention.js" */
/**
 * @typedef {object} Backup One player's.
 * @property {string} [name] Someone who plays alone has none, or that of their result links.
 * @property {string} [colour]
 * @property {Record<string, unknown>} settings
 * @property {Record<string, string>} [customSize]
 * @property {string[]} dailyAttempts
 * @property {Record<string, import("../daily/rules.js").Practice>} dailyPractice
 * @property {string[]} lateDailies
 * @property {import("../learn/progress.js").Progress} learning
 * @property {import("../learn/difficulty.js").PuzzleRecord} puzzles
 * @property {import("./in-progress.js").Unfinished[]} inProgress
 * @property {Record<string, Kept>} kept By their ids.
 * @property {readonly Finished[]} games
 * @property {Map<string, Recording>} recordings In the file, each is its game's `replay`.
 */
/** @typedef {{players: Backup[], reports: import("../household/fragment.js").Report[]}} BackupFile */

const FORMAT = "minesweeper-backup";
const VERSION = 3;
/** Twelve players with all their recordings take about 220 MB. */
const MAX_MB = 400;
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

/**
 * One player's fields are the file's own. Several are under `players`.
 * @type {(file: BackupFile) => string}
 */
export function writeBackup({ players, reports }) {
  const head = `{\n${writeFields({ format: FORMAT, version: VERSION, reports })}`;
  if (players.length === 1) return `${head}${writePlayer(players[0])}\n}\n`;
  const all = players.map((backup) => `{\n${writePlayer(backup)}\n  }`);
  return `${head}  "players": [${all.join(", ")}]\n}\n`;
}

/** @param {Backup} backup */
function writePlayer({ games, recordings, ...fields }) {
  const lines = games.map(({ id, at, day, ...rest }) => {
    const entry = { id, finished: new Date(at).toISOString(), ...rest, day: day || undefined };
    return `\n    ${JSON.stringify({ ...entry, replay: recordings.get(id) })}`;
  });
  // A game to a line keeps the file both readable and small.
  return `${writeFields(fields)}  "games": [${lines.join(",")}\n  ]`;
}

/** @param {object} fields */
function writeFields(fields) {
  const present = Object.entries(fields).filter(([, value]) => value);
  return present.map(([field, value]) => `  "${field}": ${JSON.stringify(value)},\n`).join("");
}

/** @type {(file: Blob) => Promise<BackupFile>} */
export async function readBackup(file) {
  if (file.size > MAX_MB * 1024 * 1024) throw new BackupError("backup.tooLarge", { limit: MAX_MB });
  const text = await readText(file);
  if (text === undefined) throw new BackupError("backup.unreadable");
  return parseBackup(text);
}

/** @type {(text: string) => BackupFile} */
export function parseBackup(text) {
  const backup = parseJson(text);
  if (backup?.format !== FORMAT) throw new BackupError("backup.foreign");
  if (!Number.isInteger(backup.version) || backup.version < 1) throw damaged("version");
  if (backup.version > VERSION) throw new BackupError("backup.newer");
  const { reports = [] } = backup;
  if (!isListOf(reports, isReport)) throw damaged("reports");
  const players = "players" in backup ? readPlayers(backup.players) : [readPlayer(backup)];
  return { players, reports };
}

/** @type {(value: any, isItem: (item: any) => boolean) => boolean} */
const isListOf = (value, isItem) =>
  Array.isArray(value) && value.every((item) => item && isItem(item));

/** @param {any[]} players */
function readPlayers(players) {
  if (!isListOf(players, ({ name }) => isName(name)) || !players.length) throw damaged("players");
  const firstNamed = (/** @type {string} */ name) =>
    players.find((player) => isSameName(player.name, name));
  if (players.some((player) => firstNamed(player.name) !== player)) throw damaged("players");
  return players.map(readPlayer);
}

/** @type {(backup: any) => Backup} Each version has only added fields, so those have defaults. */
function readPlayer({
  name,
  colour,
  settings,
  customSize,
  dailyAttempts,
  dailyPractice = {},
  lateDailies = [],
  learning = NO_PROGRESS,
  puzzles = {},
  inProgress = [],
  kept = {},
  games,
}) {
  if (name !== undefined && !isName(name)) throw damaged("name");
  if (colour !== undefined && !COLOURS.includes(colour)) throw damaged("colour");
  if (!areSettings(settings)) throw damaged("settings");
  if (customSize !== undefined && !objectOf(isText)(customSize)) throw damaged("customSize");
  if (!isListOf(dailyAttempts, isDay)) throw damaged("dailyAttempts");
  if (!objectOf(isPractice)(dailyPractice)) throw damaged("dailyPractice");
  if (!isListOf(lateDailies, isDay)) throw damaged("lateDailies");
  if (!isProgress(learning)) throw damaged("learning");
  if (!isPuzzleRecord(puzzles)) throw damaged("puzzles");
  if (!isListOf(inProgress, isUnfinished)) throw damaged("inProgress");
  if (!objectOf(isKept)(kept)) throw damaged("kept");
  if (!Array.isArray(games)) throw damaged("games");
  return {
    name,
    colour,
    settings,
    customSize,
    dailyAttempts,
    dailyPractice,
    lateDailies,
    learning,
    puzzles,
    inProgress,
    kept,
    games: games.map(readGame),
    recordings: new Map(games.flatMap(readRecording)),
  };
}

/** @param {any} mark */
const isPractice = (mark) => ["forfeited", "rehearsed"].includes(mark);

/** @param {any} game */
function isUnfinished({ slot, id, revision, waiting, saved, notes, day = "", clock }) {
  return (
    Object.keys(SLOT_PATHS).includes(slot) &&
    isText(id) &&
    /^[0-9a-f]{16}$/.test(id) &&
    (revision === undefined ? waiting === true : isCount(revision)) &&
    isRecording({ saved, notes }) &&
    (day === "" || isDay(day)) &&
    (clock === undefined || (isCount(clock?.ms) && areClicks(clock.clicks)))
  );
}

/** @param {any} clicks */
const areClicks = (clicks) =>
  objectOf(isCount)(clicks) && Object.keys(clicks).every((input) => INPUTS.includes(input));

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
    pace,
  } = entry ?? {};
  const at = typeof finished === "string" ? Date.parse(finished) : NaN;
  const game = { id, at, category, result, ms, threeBV, clicks, input, day, cause, pace };
  const field = faultIn(game) ?? (KEY.test(category) ? undefined : "category");
  if (field) throw new BackupError("backup.badGame", { field, number: index + 1 });
  return game;
}

/** @type {(entry: any, index: number) => [string, Recording][]} */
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

// The backup file: writing it, and reading it back however an editor has saved it since.
import { areSettings } from "../settings.js";
import { isDay } from "./days.js";
import { faultIn } from "./history.js";

/** @import {Finished} from "./history.js" */
/** @typedef {{games: Finished[], dailyAttempts: string[], settings: Record<string, unknown>}} Backup */

const FORMAT = "minesweeper-backup";
const VERSION = 1;
const MAX_MB = 20;

export class BackupError extends Error {}

/** @param {Backup} backup */
export function writeBackup({ games, dailyAttempts, settings }) {
  const lines = games.map(({ id, at, day, ...rest }) => {
    const entry = { id, finished: new Date(at).toISOString(), ...rest, day: day || undefined };
    return `\n    ${JSON.stringify(entry)}`;
  });
  const head = Object.entries({ format: FORMAT, version: VERSION, settings, dailyAttempts });
  const fields = head.map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  // A game to a line keeps the file both readable and small.
  return `{\n${fields.join("")}  "games": [${lines.join(",")}\n  ]\n}\n`;
}

/**
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  if (file.size > MAX_MB * 1024 * 1024) throw new BackupError(`The file is over ${MAX_MB} MB.`);
  const backup = parse(decode(new Uint8Array(await file.arrayBuffer())));
  if (backup?.format !== FORMAT) throw new BackupError("The file is not a backup from this game.");
  if (Number.isInteger(backup.version) && backup.version > VERSION) {
    throw new BackupError("The backup comes from a newer version. Upgrade the game first.");
  }
  const { version, games, dailyAttempts, settings } = backup;
  if (version !== VERSION) throw damaged("its version");
  if (!Array.isArray(games)) throw damaged("its list of games");
  if (!Array.isArray(dailyAttempts) || !dailyAttempts.every(isDay))
    throw damaged("its daily attempts");
  if (!areSettings(settings)) throw damaged("its settings");
  return { games: games.map(readGame), dailyAttempts, settings };
}

/** @param {Uint8Array} bytes JSON starts with ASCII, so a zero byte gives UTF-16 away. */
function decode(bytes) {
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const littleEndian = bytes[0] === 0xff || bytes[1] === 0;
  return new TextDecoder(bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8").decode(
    bytes,
  );
}

/** @param {string} text */
function parse(text) {
  if (!text.trim()) throw new BackupError("The file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    const isOurs = text.includes(FORMAT) || text.trim().startsWith("{");
    throw new BackupError(isOurs ? "The file is cut short or damaged." : "The file is not JSON.");
  }
}

/**
 * @param {any} entry
 * @param {number} index
 * @returns {Finished}
 */
function readGame(entry, index) {
  const { id, finished, category, result, ms, threeBV, clicks, input, day = "" } = entry ?? {};
  const at = typeof finished === "string" ? Date.parse(finished) : NaN;
  const game = { id, at, category, result, ms, threeBV, clicks, input, day };
  const fault = faultIn(game);
  if (fault) throw damaged(`the ${fault} of game ${index + 1}`);
  return game;
}

/** @param {string} part */
function damaged(part) {
  return new BackupError(`The backup is damaged: ${part} cannot be read.`);
}

// Merging a backup into the data of the players whom it holds.
import { addSeenDays, dailies } from "../daily/attempts.js";
import { dailyStreaks, overturnedDailies, unfinishedDays } from "../daily/rules.js";
import { countedGames, merge } from "../history/history.js";
import { addRecordings } from "../history/recordings.js";
import { addProgress } from "../learn/store.js";
import { askInDialog } from "../lib/dialogs.js";
import { find, on, ROOT } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { formatDate } from "../lib/locale.js";
import { joinSentences, seconds, text } from "../lib/messages.js";
import { openScreen } from "../screens/navigation.js";
import { currentPlayer, players } from "../storage/players.js";
import { fillInSettings, settings } from "../storage/settings.js";
import { asPlayer, FIRST_PLAYER } from "../storage/store.js";
import { afterTurns } from "../sync/main.js";
import { destinationsFor } from "./destinations.js";
import { BackupError, readBackup } from "./file.js";
import { markImported } from "./reminder.js";

/** @import {Backup} from "./file.js" */

const input = () => find("#import-file", HTMLInputElement);

/** @type {(backups: Backup[]) => Promise<string>} What came of it, a line for each player. */
async function mergeBackups(backups) {
  const wasAlone = !players().length;
  const destinations = await destinationsFor(backups);
  if (!destinations.length) return text("backup.unchanged");
  const lines = destinations.map(([backup, id]) => asPlayer(id, () => withName(take(backup))));
  const [first] = players();
  if (wasAlone && !destinations.some(([, id]) => id === FIRST_PLAYER)) {
    lines.push(text("backup.ownGames", { name: first.name }));
  }
  emit("settings:changed");
  return lines.join("\n");
}

/** @param {Backup} backup */
function take(backup) {
  const before = dailySummary();
  const num = merge(backup.games);
  if (num === null) return joinSentences(text("backup.noRoom"), text("backup.unchanged"));
  markImported(num);
  addProgress(backup.learning);
  addSeenDays(backup.dailyAttempts);
  const known = backup.games.length - num;
  const news = [text(known ? "backup.addedSome" : "backup.added", { num, known })];
  news.push(...dailyNews(before, dailySummary()));
  if (takeSettings(backup.settings)) news.push(text("backup.settings"));
  if (!addRecordings(backup.recordings)) news.push(text("backup.noRoomForRecordings"));
  return news.reduce(joinSentences);
}

function dailySummary() {
  const games = countedGames();
  return {
    games,
    begun: unfinishedDays(dailies()),
    streak: dailyStreaks(games, dailies()).current,
  };
}

/** @type {(before: ReturnType<typeof dailySummary>, after: ReturnType<typeof dailySummary>) => string[]} */
function dailyNews(before, after) {
  const overturned = overturnedDailies(before.games, after.games, before.begun);
  const news = overturned.map(({ day, result, ms }) =>
    text("backup.overturned", {
      date: formatDate(day, { dateStyle: "long" }),
      result: text(`today.${result}`, { time: seconds(ms) }),
    }),
  );
  const [from, to] = [before.streak, after.streak];
  return from === to ? news : [...news, text("backup.streak", { from, to })];
}

/** @param {Record<string, unknown>} offered */
function takeSettings(offered) {
  // Switching offline play off would send the games of a player who keeps them on this device.
  // And on a shared device, it is not for one player's file to decide.
  const keepsOffline = settings().playOn === "always" || players().length > 1;
  const offline = keepsOffline ? undefined : offered.offline;
  return fillInSettings({ ...offered, offline, playOn: undefined });
}

/** @param {string} news */
function withName(news) {
  const name = currentPlayer()?.name;
  return name ? text("players.report", { name, news }) : news;
}

/** @param {unknown} error */
function refusalFor(error) {
  if (!(error instanceof BackupError)) throw error;
  return joinSentences(text(error.message, error.values), text("backup.unchanged"));
}

/** @param {Promise<Backup[]>} reading */
async function importAndTell(reading) {
  const result = find("#data-result");
  result.textContent = "";
  result.textContent = await reading.then(mergeBackups).catch(refusalFor);
  result.scrollIntoView({ block: "nearest" });
}

async function importChosenFile() {
  const field = input();
  const [file] = field.files ?? [];
  if (file) await importAndTell(readBackup(file));
  field.value = ""; // or choosing the same file again would be no change
}

/**
 * @param {File} file It was dropped on the page, or chosen as a board, perhaps by mistake.
 * @returns {Promise<string | undefined>} Why it cannot be imported, if so.
 */
export async function offerImport(file) {
  const reading = readBackup(file);
  try {
    await reading;
  } catch (error) {
    return refusalFor(error);
  }
  await openScreen(`${ROOT}settings`);
  afterTurns(async () => {
    if (!document.getElementById("import-offer")) return; // the player has gone elsewhere
    find("#import-question").textContent = text("backup.offer", { file: file.name });
    if ((await askInDialog("import-offer")) === "import") importAndTell(reading);
  });
}

on("click", "#import", () => input().click());
on("change", "#import-file", importChosenFile);

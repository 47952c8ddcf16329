// Merging a backup into the records of the players whom it holds.
import { askInDialog, closeDialogs, openDialog } from "../lib/dialogs.js";
import { emit, find, listen, on } from "../lib/dom.js";
import { inARow, text } from "../lib/messages.js";
import { currentPlayer, players } from "../lib/players.js";
import { settings, storeSettings } from "../lib/settings.js";
import { asPlayer } from "../lib/storage.js";
import { noteAttempts } from "../records/attempts.js";
import { merge } from "../records/history.js";
import { addProgress } from "../records/learning.js";
import { addReplays } from "../records/replays.js";
import { destinationsFor } from "./destinations.js";
import { BackupError, readBackup } from "./file.js";
import { noteImported } from "./reminder.js";

/** @import {Backup} from "./file.js" */

const input = find("#import-file", HTMLInputElement);

/** @type {(backups: Backup[]) => Promise<string>} What came of it, a line for each player. */
async function mergeBackups(backups) {
  const destinations = await destinationsFor(backups);
  if (!destinations.length) return text("backup.unchanged");
  const lines = destinations.map(([backup, id]) => asPlayer(id, () => withName(take(backup))));
  emit("settings:changed");
  return lines.join("\n");
}

/** @param {Backup} backup */
function take(backup) {
  const num = merge(backup.games);
  if (num === null) return inARow(text("backup.noRoom"), text("backup.unchanged"));
  noteImported(num);
  addProgress(backup.learning);
  noteAttempts(backup.dailyAttempts);
  // Switching offline play off would send the games of a player who keeps them on this device.
  // And on a shared device, it is not for one player's file to decide. Nor may a file leave
  // someone with a page that they cannot read.
  const { offline, playOn, language } = settings();
  const keepsOffline = playOn === "always" || players().length > 1;
  const kept = { playOn, ...(keepsOffline && { offline }), ...(language && { language }) };
  storeSettings({ ...backup.settings, ...kept });
  const known = backup.games.length - num;
  const added = text(known ? "backup.addedSome" : "backup.added", { num, known });
  return addReplays(backup.replays) ? added : inARow(added, text("backup.noRoomForReplays"));
}

/** @param {string} news */
function withName(news) {
  const name = currentPlayer()?.name;
  return name ? text("players.report", { name, news }) : news;
}

/** @param {unknown} error */
function refusalFor(error) {
  if (!(error instanceof BackupError)) throw error;
  return inARow(text(error.message, error.values), text("backup.unchanged"));
}

/** @param {Promise<Backup[]>} reading */
async function importAndReport(reading) {
  const result = find("#data-result");
  result.textContent = "";
  result.textContent = await reading.then(mergeBackups).catch(refusalFor);
  result.scrollIntoView({ block: "nearest" });
}

async function importChosenFile() {
  const [file] = input.files ?? [];
  if (file) await importAndReport(readBackup(file));
  input.value = "";
}

/** How many files have been offered. If a second is dropped on the question, the answer is its. */
let offers = 0;

/** @param {File} file It was dropped on the page, or chosen as a board, perhaps by mistake. */
async function offerImport(file) {
  const reading = readBackup(file);
  try {
    await reading;
  } catch (error) {
    return void emit("backup:refused", refusalFor(error));
  }
  const offer = ++offers;
  closeDialogs({ except: "#import-offer" });
  find("#import-question").textContent = text("backup.offer", { file: file.name });
  if ((await askInDialog("import-offer")) !== "import" || offer !== offers) return;
  openDialog("settings");
  await importAndReport(reading);
}

on("click", "#import", () => input.click());
on("change", "#import-file", importChosenFile);
listen("backup:dropped", (file, event) => {
  event.preventDefault();
  offerImport(file);
});
importChosenFile();

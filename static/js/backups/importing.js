// Importing backup files, one after another, and saying what came of each.
import { readHistory } from "../history/history.js";
import { keptGames } from "../history/kept.js";
import { addRecordings } from "../history/recordings.js";
import { endRestoreOffer } from "../history/restore.js";
import { addReports } from "../household/results.js";
import { askInDialog } from "../lib/dialogs.js";
import { find, on, ROOT } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { formatList, joinSentences, say, text } from "../lib/messages.js";
import { openScreen } from "../screens/navigation.js";
import { currentPlayer, players } from "../storage/players.js";
import { asPlayer, FIRST_PLAYER } from "../storage/store.js";
import { afterTurns } from "../sync/main.js";
import { mergeBackup } from "./contents.js";
import { destinationsFor } from "./destinations.js";
import { BackupError, readBackup } from "./file.js";

/** @import {Recording} from "../history/retention.js" */
/** @import {Backup, BackupFile} from "./file.js" */

/** Few enough that the page stays lively, and that another tab's recording waits for no more. */
const RECORDINGS_AT_ONCE = 500;

/** @type {(file: BackupFile, bar: HTMLProgressElement) => Promise<string>} A line for each player. */
async function mergeFile({ players: backups, reports }, bar) {
  const wasAlone = !players().length;
  const destinations = await destinationsFor(backups);
  if (!destinations.length) return text("backup.unchanged");
  const news = destinations.map(([backup, id]) => asPlayer(id, () => mergeBackup(backup)));
  if (news.some(Boolean)) {
    addReports(reports);
    endRestoreOffer();
  }

  bar.max = destinations.reduce((sum, [{ recordings }]) => sum + recordings.size, 1);
  bar.value = 1;
  const lines = [];
  for (const [index, [backup, id]] of destinations.entries()) {
    const said = news[index] ?? [text("backup.noRoom"), text("backup.unchanged")];
    const refuse = () => said.push(text("backup.noRoomForRecordings"));
    if (news[index]) await takeRecordings(backup, id, bar).catch(refuse);
    lines.push(asPlayer(id, () => withName(said.reduce(joinSentences))));
  }
  if (wasAlone && !destinations.some(([, id]) => id === FIRST_PLAYER)) {
    lines.push(text("backup.ownGames", { name: players()[0].name }));
  }
  return lines.join("\n");
}

/** @type {(backup: Backup, playerId: string, bar: HTMLProgressElement) => Promise<void>} */
async function takeRecordings({ games, recordings, kept }, playerId, bar) {
  if (Object.keys(kept).length) await asPlayer(playerId, keptGames).set(Object.entries(kept));
  const recorded = games.filter(({ id }) => recordings.has(id));
  while (recorded.length) {
    const some = recorded.splice(-RECORDINGS_AT_ONCE);
    await asPlayer(playerId, () => {
      // A game may have ended otherwise here, and then its own recording stays.
      const { byId } = readHistory();
      const filed = some.filter(({ id, at }) => byId.get(id)?.at === at);
      return addRecordings(
        filed.map(({ id }) => [id, /** @type {Recording} */ (recordings.get(id))]),
      );
    });
    bar.value += some.length;
  }
}

/** @param {string} news */
function withName(news) {
  const name = currentPlayer()?.name;
  return name ? about(name, news) : news;
}

/** @type {(name: string, news: string) => string} Of a player, or of a file. */
const about = (name, news) => text("backup.about", { name, news });

/** @param {unknown} error */
function refusalFor(error) {
  if (!(error instanceof BackupError)) throw error;
  return joinSentences(text(error.message, error.values), text("backup.unchanged"));
}

/**
 * On the Settings screen. The player may leave it meanwhile, and the import goes on.
 * @type {(files: File[], lastLine?: string) => Promise<void>}
 */
async function importFiles(files, lastLine = "") {
  const [result, bar] = [find("#data-result"), find("#importing progress", HTMLProgressElement)];
  const holder = find("#importing");
  result.textContent = "";
  holder.hidden = false;
  holder.scrollIntoView({ block: "nearest" });
  const lines = [];
  for (const file of files) {
    bar.removeAttribute("value");
    const merging = readBackup(file).then((content) => mergeFile(content, bar));
    const news = await merging.catch(refusalFor);
    lines.push(files.length > 1 ? about(file.name, news) : news);
  }
  holder.hidden = true;
  result.textContent = [...lines, lastLine].join("\n").trim();
  if (result.isConnected) result.scrollIntoView({ block: "nearest" });
  else say(result.textContent);
  emit("settings:changed");
}

/** @param {() => unknown} task Unless the player goes elsewhere first. */
async function inSettings(task) {
  await openScreen(`${ROOT}settings`);
  await afterTurns(() => document.getElementById("settings") && task());
}

/** @param {File[]} files They were chosen in answer to the offer that empty storage brings. */
export const restoreFrom = (files) => inSettings(() => importFiles(files));

/**
 * @param {File[]} files They were dropped on the page, or chosen as a board, perhaps by mistake.
 * @param {string} leftOut What is to be said of any others that came with them.
 * @returns {Promise<string | undefined>} Why a file on its own cannot be imported, if so.
 */
export async function offerImport(files, leftOut) {
  const refusal = files.length === 1 && (await readBackup(files[0]).then(() => "", refusalFor));
  if (refusal) return leftOut ? joinSentences(about(files[0].name, refusal), leftOut) : refusal;
  inSettings(async () => {
    const names = formatList(files.map(({ name }) => name));
    find("#import-question").textContent =
      files.length > 1
        ? text("backup.offerSeveral", { files: names })
        : text("backup.offer", { file: names });
    if ((await askInDialog("import-offer")) === "import") await importFiles(files, leftOut);
  });
}

on("click", "#import", () => find("#import-file").click());
on("change", "#import-file", async () => {
  const field = find("#import-file", HTMLInputElement);
  if (field.files?.length) await importFiles([...field.files]);
  field.value = ""; // or choosing the same file again would be no change
});

// Export, import and clearing. All three happen in the browser.
import { abandon } from "../game/timer.js";
import { today } from "../lib/days.js";
import { find, on, ROOT } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { download } from "../lib/output.js";
import { changeSettings, settings } from "../lib/settings.js";
import { clearStorage } from "../lib/storage.js";
import { attemptedDays, noteAttempts, practiceOn } from "../records/attempts.js";
import { BackupError, readBackup, writeBackup } from "../records/backup.js";
import { allGames, merge } from "../records/history.js";
import { addProgress, progress } from "../records/learning.js";
import { addReplays, keptReplays } from "../records/replays.js";
import { catchUp } from "../sync/catch-up.js";
import { discardGames } from "../sync/copies.js";
import { enqueue, onTurn } from "../sync/delivery.js";

const input = find("#import-file", HTMLInputElement);
const result = find("#data-result");
const otherTabs = new BroadcastChannel(`minesweeper${ROOT}`);

/** @param {File} file */
async function importBackup(file) {
  const backup = await readBackup(file);
  const num = merge(backup.games);
  if (num === null) throw new BackupError("backup.noRoom");
  addProgress(backup.learning);
  noteAttempts(backup.dailyAttempts);
  // Switching offline play off would send the games of a player who keeps them on this device.
  const { offline, playOn } = settings();
  changeSettings({ ...backup.settings, playOn, ...(playOn === "always" && { offline }) });
  const known = backup.games.length - num;
  const added = text(known ? "backup.addedSome" : "backup.added", { num, known });
  return addReplays(backup.replays) ? added : `${added} ${text("backup.noRoomForReplays")}`;
}

on("click", "[data-exports]", () => {
  // Elsewhere, a past day that was only practised would read as an unfinished attempt.
  const days = attemptedDays().filter((day) => day >= today() || practiceOn(day) !== "forfeited");
  // Where to play is a choice about this device, and does not travel.
  const travelling = { ...settings(), playOn: undefined };
  const backup = {
    games: allGames(),
    replays: keptReplays(),
    dailyAttempts: days,
    settings: travelling,
    learning: progress(),
  };
  const file = new Blob([writeBackup(backup)], { type: "application/json" });
  download(`minesweeper-${today()}.json`, file);
});

on("click", "#import", () => input.click());

on("change", "#import-file", async () => {
  const [file] = input.files ?? [];
  if (!file) return;
  result.textContent = "";
  try {
    result.textContent = await importBackup(file);
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    result.textContent = `${text(error.message, error.values)} ${text("backup.unchanged")}`;
  }
  input.value = "";
});

on("click", "#clear-confirm", () => find("#clear", HTMLDialogElement).close());

// Not at the click, or a move that is still under way would store its game afterwards.
onTurn("sending", ({ route }) => {
  if (route !== "forget") return;
  abandon();
  clearStorage();
  discardGames();
  changeSettings({});
});

onTurn("accepted", ({ route }) => {
  if (route !== "forget") return;
  catchUp();
  otherTabs.postMessage("cleared");
  result.textContent = text("storage.cleared");
});

// Another tab still shows the old game, and would store it again with its next move or tick.
otherTabs.onmessage = () => {
  abandon();
  changeSettings({});
  enqueue({ route: "resume", values: { saved: "" } });
};

// Export, import and clearing. All three happen in the browser.
import { abandon } from "../clock.js";
import { find, on, ROOT } from "../dom.js";
import { download } from "../output.js";
import { discardGames } from "../requests/kept.js";
import { enqueue } from "../requests/queue.js";
import { changeSettings, settings } from "../settings.js";
import { handBack } from "../slots.js";
import { clearStorage } from "../storage.js";
import { attemptedDays, noteAttempts } from "./attempts.js";
import { BackupError, readBackup, writeBackup } from "./backup.js";
import { today } from "./days.js";
import { allGames, merge } from "./history.js";

const input = find("#import-file", HTMLInputElement);
const otherTabs = new BroadcastChannel(`minesweeper${ROOT}`);

/** @param {string} text */
function report(text) {
  find("#data-result").textContent = text;
}

/** @param {File} file */
async function importBackup(file) {
  const backup = await readBackup(file);
  const added = merge(backup.games);
  if (added === null) {
    throw new BackupError(
      "The backup is too large for this browser’s storage, or that is blocked.",
    );
  }
  noteAttempts(backup.dailyAttempts);
  changeSettings(backup.settings);
  const known = backup.games.length - added;
  const games = `${added} ${added === 1 ? "game" : "games"}`;
  return `Added ${games}${known ? ` (${known} already here)` : ""}, and applied the settings.`;
}

on("click", "#export", () => {
  const backup = { games: allGames(), dailyAttempts: attemptedDays(), settings: settings() };
  download(
    `minesweeper-${today()}.json`,
    new Blob([writeBackup(backup)], { type: "application/json" }),
  );
});

on("click", "#import", () => input.click());

export async function importChosenFile() {
  const [file] = input.files ?? [];
  if (!file) return;
  report("");
  try {
    report(await importBackup(file));
  } catch (error) {
    if (!(error instanceof BackupError || error instanceof DOMException)) throw error;
    report(`${error.message} Nothing was changed.`);
  }
  input.value = "";
}

on("click", "#clear-confirm", async () => {
  await enqueue(() => {
    abandon();
    clearStorage();
    discardGames();
    changeSettings({});
    return { route: "forget", slot: "game" };
  });
  handBack();
  otherTabs.postMessage("cleared");
  report("Your local game data has been cleared.");
});

// Or a tab that still shows a game would store it again.
otherTabs.onmessage = () => {
  abandon();
  changeSettings({});
  enqueue({ route: "resume", values: { saved: "" } });
};

// Saving a backup, of the player on show or of everyone.
import { dailies } from "../daily/attempts.js";
import { statusWithoutResult } from "../daily/rules.js";
import { allGames } from "../history/history.js";
import { keptRecordings } from "../history/recordings.js";
import { ownName } from "../household/results.js";
import { progress } from "../learn/store.js";
import { on } from "../lib/dom.js";
import { download, fileName } from "../lib/output.js";
import { currentPlayer, playerIds } from "../storage/players.js";
import { settings } from "../storage/settings.js";
import { asPlayer, currentPlayerId } from "../storage/store.js";
import { writeBackup } from "./file.js";
import { markExported } from "./reminder.js";

/** @returns {import("./file.js").Backup} */
function backup() {
  const known = dailies();
  return {
    name: ownName(),
    colour: currentPlayer()?.colour,
    games: allGames(),
    recordings: keptRecordings(),
    // Elsewhere, a past day that was only practised would read as an unfinished attempt.
    dailyAttempts: known.seen.filter(
      (day) => day >= known.today || statusWithoutResult(day, known) !== "practised",
    ),
    // Where to play is a choice about this device, and does not travel.
    settings: { ...settings(), playOn: undefined, language: settings().language || undefined },
    learning: progress(),
  };
}

on("click", "[data-exports]", ({ dataset }) => {
  const isOfEveryone = dataset.exports === "everyone";
  const ids = isOfEveryone ? playerIds() : [currentPlayerId()];
  const backups = ids.map((id) => asPlayer(id, backup));
  const file = new Blob([writeBackup(backups)], { type: "application/json" });
  download(fileName("json", isOfEveryone ? undefined : currentPlayer()), file);
  markExported(ids);
});

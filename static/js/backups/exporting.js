// Saving a backup, of the player on show or of everyone.
import { ownName } from "../household/results.js";
import { today } from "../lib/days.js";
import { on } from "../lib/dom.js";
import { download, fileName } from "../lib/output.js";
import { currentPlayer, playerIds } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { asPlayer, currentPlayerId } from "../lib/storage.js";
import { attemptedDays, practiceOn } from "../records/attempts.js";
import { allGames } from "../records/history.js";
import { progress } from "../records/learning.js";
import { keptReplays } from "../records/replays.js";
import { writeBackup } from "./file.js";
import { noteExported } from "./reminder.js";

/** @returns {import("./file.js").Backup} */
function backup() {
  return {
    name: ownName(),
    colour: currentPlayer()?.colour,
    games: allGames(),
    replays: keptReplays(),
    // Elsewhere, a past day that was only practised would read as an unfinished attempt.
    dailyAttempts: attemptedDays().filter(
      (day) => day >= today() || practiceOn(day) !== "forfeited",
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
  noteExported(ids);
});

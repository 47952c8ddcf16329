// Hints and odds. The server draws both, and keeps the odds on through a move.
import { settings } from "../storage/settings.js";
import { enqueue, waitingTurns } from "../sync/main.js";
import { shownGame } from "../sync/shown.js";

export const hintFields = () => ({ gentle: settings().gentleHints ? "on" : "off" });

/** Whether there were any to hide, on the board or on their way. */
export function hideOdds() {
  const areOn =
    shownGame().showsOdds || waitingTurns().some(({ route }) => route === "toggle-odds");
  if (areOn) enqueue({ route: "hide-odds" });
  return areOn;
}

// Studying while a finished game is on show. A first move does not wait for the script that does it.
import { waitingTurns } from "../sync/main.js";
import { hasGame, shownGame } from "../sync/shown.js";

/** A quick player has begun the next game by then. */
const REST_MS = 2000;

/** @param {import("../sync/delivery.js").TurnResult} result */
export function studyAfterEnding({ game }) {
  if (!game.over) return;
  const isOnShow = () => !waitingTurns().length && hasGame() && shownGame().tag === game.tag;
  setTimeout(async () => {
    const script = await import("./studies.js").catch(() => undefined);
    if (script && isOnShow()) script.study(script.mainGames(), isOnShow);
  }, REST_MS);
}

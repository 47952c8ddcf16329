// How many clicks the finished game on show took, and with what.
import { clicksByInput } from "../clock/timer.js";
import { find } from "../lib/dom.js";
import { idleClicksIn } from "../sync/journal.js";
import { shownGame } from "../sync/shown.js";
import { effort } from "./games.js";

export function shownEffort() {
  const moves = Number(find("#outcome").dataset.moves);
  return effort(clicksByInput(), moves + idleClicksIn(shownGame().id));
}

// How many clicks the finished game on show took, and with what.
import { idleClicksIn } from "../game/journal.js";
import { shownGame } from "../game/shown.js";
import { clicksByInput } from "../game/timer.js";
import { find } from "../lib/dom.js";
import { effort } from "./games.js";

export function shownEffort() {
  const moves = Number(find("#outcome").dataset.moves);
  return effort(clicksByInput(), moves + idleClicksIn(shownGame().id));
}

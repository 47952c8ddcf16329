// Show odds, as a switch. The server says whether they are on, and keeps them on through a move.
import { onChange, shownGame } from "../game/shown.js";
import { find, listen, setPressed } from "../lib/dom.js";
import { enqueue, onTurn } from "../sync/delivery.js";

let areComing = false;

/** Whether there were any to hide, on the board or on their way. */
export function hideOdds() {
  const areOn = areComing || shownGame().showsOdds;
  if (areOn) enqueue({ route: "hide-odds", gameId: shownGame().id });
  return areOn;
}

// Not at the click: the second of two quick presses must see what the first one did.
onTurn("sending", (turn) => {
  if (turn.route === "odds" && shownGame().showsOdds) turn.route = "hide-odds";
});

listen("queue:changed", (/** @type {import("../sync/queue.js").Turn[]} */ turns) => {
  areComing = turns.some(({ route }) => route === "odds");
});
onChange(({ showsOdds }) => setPressed(find("#odds"), showsOdds));

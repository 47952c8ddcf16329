// From a gesture to a post. What the move then does is the server's business.
import { cellAt } from "./board/cells.js";
import { showPending } from "./board/press.js";
import { countClick, isPaused } from "./clock.js";
import { find, say } from "./dom.js";
import { onChange, shownGame } from "./game.js";
import { enqueue } from "./requests/queue.js";
import { takeBack } from "./requests/replaced.js";
import { settings } from "./settings.js";

/** @import {Input} from "./clock.js" */
/** @import {Post} from "./requests/queue.js" */
/** @typedef {"open" | "flag" | "chord"} Intent */

/** @returns {Intent} What a click, a tap or Space means. */
export function primary() {
  return find("#flag-mode").ariaPressed === "true" ? "flag" : "open";
}

/**
 * @param {number} cell
 * @param {Intent} intent
 * @param {Input} input
 * @param {{chordsNumbers?: boolean}} [options] Whether the gesture chords if the cell is open.
 */
export function play(cell, intent, input, { chordsNumbers = true } = {}) {
  if (isPaused()) return;
  const posted = onThisGame(() => {
    const state = cellAt(cell)?.dataset.state;
    if (!state || shownGame().over) return;
    if (state === "open" && !chordsNumbers) return;
    countClick(input);
    const marks = settings().questionMarks ? "on" : "off";
    const route = state === "open" ? "chord" : intent === "open" ? "reveal" : intent;
    return { route, values: { cell: String(cell), marks } };
  });
  if (chordsNumbers || cellAt(cell)?.dataset.state !== "open") showPending(cell, intent, posted);
}

/** @param {string} route One of hint, odds, undo and replay. */
export function ask(route) {
  if (isPaused() && route !== "replay") return say("The game is paused.");
  onThisGame(() => {
    // Straight after a new game, the last thing done was to leave the old one.
    const { slot, revision } = shownGame();
    return route === "undo" && revision === 1 ? (takeBack(slot) ?? { route }) : { route };
  });
}

/** The game on show, if it arrived with every cell covered. Any click on it is as good as seen. */
let arrivedBlank = "";
onChange(({ id, status }) => {
  if (id !== arrivedBlank) arrivedBlank = status === "ready" ? id : "";
});

/**
 * Queue a move, unless by its turn the board is one that the player has not seen.
 * @param {() => Post | undefined} plan
 */
function onThisGame(plan) {
  const meantFor = shownGame().id;
  return enqueue(() => {
    const { id, covered } = shownGame();
    return !covered && (id === meantFor || id === arrivedBlank) ? plan() : undefined;
  });
}

export function newGame() {
  enqueue({ route: "new", slot: "game" });
}

// The game as the page shows it. The server's HTML is the only model.
import { find, listen } from "../lib/dom.js";

/** @typedef {"game" | "daily" | "learn"} Slot */
/** @typedef {ReturnType<typeof shownGame>} Game */

/** @param {Document} page */
export function shownGame(page = document) {
  const status = find("#status", HTMLElement, page).dataset;
  const stage = find("#stage", HTMLElement, page).dataset;
  const tag = find("#saved [name=revision]", HTMLInputElement, page).value;
  return {
    id: tag.split(".")[0],
    revision: Number(tag.split(".")[1]),
    tag, // "ID.REVISION", as the `revision` field is posted
    saved: find("#saved [name=saved]", HTMLInputElement, page).value,
    slot: /** @type {Slot} */ (stage.slot),
    player: stage.player, // an exercise is anyone's
    address: stage.address ?? "",
    day: stage.day ?? "",
    covered: "covered" in stage,
    notes: status.notes ?? "",
    status: status.status,
    playing: status.status === "playing",
    over: status.status === "won" || status.status === "lost",
    practice: status.practice === "true",
    emphasis: status.emphasis,
    showsOdds: "showsOdds" in status,
    isQuiet: "quiet" in status,
    tools: String(status.tools).split(" "),
    flags: Number(status.flags),
    ms: Number(status.ms),
    threeBV: Number(status["3bv"] ?? 0),
  };
}

/** @param {(game: Game) => void} listener Called on load, and after every answer. */
export function onChange(listener) {
  listen("game:changed", listener);
}

// The game as the page shows it. The server's HTML is the only model.
import { find } from "./dom.js";

/** @typedef {"game" | "daily"} Slot */
/** @typedef {ReturnType<typeof shownGame>} Game */

export function shownGame() {
  const status = find("#status").dataset;
  const stage = find("#stage").dataset;
  const tag = find("#saved [name=revision]", HTMLInputElement).value;
  return {
    id: tag.split(".")[0],
    revision: Number(tag.split(".")[1]),
    tag,
    saved: find("#saved [name=saved]", HTMLInputElement).value,
    slot: /** @type {Slot} */ (stage.slot),
    day: stage.day ?? "",
    covered: "covered" in stage,
    status: status.status,
    playing: status.status === "playing",
    over: status.status === "won" || status.status === "lost",
    assisted: status.assisted === "true",
    practice: status.practice === "true",
    ms: Number(status.ms),
    threeBV: Number(status["3bv"] ?? 0),
  };
}

/** @param {Slot} slot */
export function slotPath(slot) {
  return slot === "daily" ? "daily/" : "";
}

/** @param {(game: Game) => void} listener Called on load, and after every answer. */
export function onChange(listener) {
  document.addEventListener("game:changed", (event) => {
    listener(/** @type {CustomEvent<Game>} */ (event).detail);
  });
}

export function announceChange() {
  document.dispatchEvent(new CustomEvent("game:changed", { detail: shownGame() }));
}

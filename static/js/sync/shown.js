// The game as the page shows it. The server's HTML is the only model.
import { find } from "../lib/dom.js";

/** @typedef {"game" | "daily"} Slot */
/** @typedef {ReturnType<typeof shownGame>} Game */

/** Or an exercise. The analysis board has cells, but no game. */
export const hasGame = () => document.getElementById("saved") !== null;

export function shownGame() {
  const status = find("#status").dataset;
  const stage = find("#stage").dataset;
  const tag = find("#saved [name=revision]", HTMLInputElement).value;
  return {
    id: tag.split(".")[0],
    revision: Number(tag.split(".")[1]),
    tag, // "ID.REVISION"
    saved: find("#saved [name=saved]", HTMLInputElement).value,
    signature: find("#saved [name=signature]", HTMLInputElement).value,
    // An exercise has neither: no cookie and no record holds it.
    slot: /** @type {Slot | undefined} */ (stage.slot),
    player: stage.player,
    day: stage.day ?? "",
    covered: "covered" in stage,
    notes: status.notes ?? "",
    status: status.status,
    playing: status.status === "playing",
    isClockStopped: "clockStopped" in status, // an exercise that is over is still "playing"
    over: status.status === "won" || status.status === "lost",
    practice: status.practice === "true",
    gestures: status.gestures?.split(" ") ?? [], // "played" or "idle", for each of the last post
    emphasis: status.emphasis,
    showsOdds: "showsOdds" in status,
    isQuiet: "quiet" in status,
    tools: String(status.tools).split(" "),
    flags: Number(status.flags),
    ms: Number(status.ms),
    threeBV: Number(status["3bv"] ?? 0),
  };
}

// Which game is under review: what the device posts for it, and its pin.
import { clicksIn } from "../clock/timer.js";
import { isOnDaily, mustAskWho } from "../daily/cover.js";
import { filedGame } from "../history/history.js";
import { pinRecording, recordingOf } from "../history/recordings.js";
import { find, isPressed, on, pathOf, setPressed } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { notesOn } from "../sync/journal.js";
import { locate } from "../sync/protocol.js";
import { recordOf } from "../sync/record.js";

const idIn = (/** @type {string} */ address) => new URL(address).searchParams.get("game");

/**
 * The game that the address names, from the history, or else the one in the address's slot.
 * @param {import("../screens/state.js").Visit} visit
 */
export function subjectFields({ address }) {
  const id = idIn(address);
  if (id) {
    const { saved = "", notes = "" } = recordingOf(id) ?? {};
    return { reviewed: saved, notes, clicks: String(filedGame(id)?.clicks ?? 0) };
  }
  const { slot } = locate(pathOf(address));
  const { id: current = "", saved = "" } = recordOf(slot) ?? {};
  return { reviewed: saved, notes: notesOn(current), clicks: String(clicksIn(slot, current)) };
}

/** Ana reviews her daily and hands the phone to Ben, who presses Back. The daily's cover must ask. */
export const isSpoiler = () => isOnDaily() && mustAskWho(recordOf("daily")?.day ?? "");

/** Only a game in the history can be pinned. */
export function showPin() {
  const id = idIn(location.href);
  find("#review-pin").hidden = !id;
  setPressed(find("#review-pin"), Boolean(id && recordingOf(id)?.pinned));
}

on("click", "#review-pin", (pin) => {
  const valueOf = (/** @type {string} */ name) =>
    find(`#review-controls [name=${name}]`, HTMLInputElement).value;
  const recording = { saved: valueOf("reviewed"), notes: valueOf("notes") };
  const isPinned = !isPressed(pin);
  if (pinRecording(String(idIn(location.href)), recording, isPinned)) setPressed(pin, isPinned);
  else say(text("storage.noRoomForPin"));
});

// Which game is under review: what the device adds to the request for it, and its pin.
import { shownEffort } from "../history/effort.js";
import { filedGame } from "../history/history.js";
import { pinRecording, recordingOf } from "../history/recordings.js";
import { find, isPressed, on, setPressed } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { notesOn } from "../sync/journal.js";
import { shownGame } from "../sync/shown.js";

/** @import {Query} from "../sync/main.js" */
/** @typedef {Record<string, string>} Subject `reviewed`, `notes`, `clicks`, and the id as `game`. */

/** @type {Subject} */
let subject = {};

/** @type {(id: string) => Subject} */
function fromHistory(id) {
  const { saved = "", notes = "" } = recordingOf(id) ?? {};
  return { game: id, reviewed: saved, notes, clicks: String(filedGame(id)?.clicks ?? 0) };
}

/** @returns {Subject} It has no id unless it is the filed game, and not a loss played on. */
function onShow() {
  const { id, saved, ms } = shownGame();
  const isFiled = filedGame(id)?.ms === ms;
  if (isFiled && recordingOf(id)) return fromHistory(id);
  const clicks = String(shownEffort().clicks);
  return { game: isFiled ? id : "", reviewed: saved, notes: notesOn(id), clicks };
}

/** @param {Query} query */
export function subjectFields({ source, values }) {
  if (source.matches("#review-again")) return subject;
  return values.game ? fromHistory(values.game) : onShow();
}

/** @param {Query} query */
export function showPin({ values }) {
  subject = values;
  find("#review-pin").hidden = !subject.game;
  setPressed(find("#review-pin"), Boolean(recordingOf(subject.game)?.pinned));
}

/** @param {Query} query A comment belongs to one step, and the player may have moved on. */
export function isStepOnShow({ values }) {
  const slider = document.querySelector("#timeline input");
  const isThere = slider instanceof HTMLInputElement && slider.value === values.step;
  return isThere && !isPressed(find("#review-play"));
}

on("click", "#review-pin", (pin) => {
  const { game, reviewed: saved, notes } = subject;
  const isPinned = !isPressed(pin);
  if (pinRecording(game, { saved, notes }, isPinned)) setPressed(pin, isPinned);
  else say(text("storage.noRoomForPin"));
});

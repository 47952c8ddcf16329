// Which game is under review: what the device adds to the request for it, and its pin.
import { notesOn } from "../game/journal.js";
import { shownGame } from "../game/shown.js";
import { find, isPressed, listen, on, setPressed } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { shownEffort } from "../records/effort.js";
import { recordedGame } from "../records/history.js";
import { pinReplay, replayOf } from "../records/replays.js";

/** @typedef {{id?: string, saved: string, notes: string, clicks: number}} Subject */

/** @type {WeakMap<object, Subject>} By htmx's context, since two requests may be under way. */
const asked = new WeakMap();
/** @type {Subject | undefined} */
let subject;

/** @type {(id: string) => Subject} */
function fromHistory(id) {
  const { saved = "", notes = "" } = replayOf(id) ?? {};
  return { id, saved, notes, clicks: recordedGame(id)?.clicks ?? 0 };
}

/** @returns {Subject} It has no id unless it is the recorded game, and not a loss played on. */
function onShow() {
  const { id, saved, ms } = shownGame();
  const isRecorded = recordedGame(id)?.ms === ms;
  if (isRecorded && replayOf(id)) return fromHistory(id);
  return { ...(isRecorded && { id }), saved, notes: notesOn(id), clicks: shownEffort().clicks };
}

/** @type {(source: Element, fields: FormData) => Subject} */
function subjectOf(source, fields) {
  if (subject && source.matches("#review-again")) return subject;
  return fields.has("game") ? fromHistory(String(fields.get("game"))) : onShow();
}

listen("htmx:config:request", ({ ctx }) => {
  const { action, body } = ctx.request;
  if (!action.endsWith("review/screen")) return;
  const game = subjectOf(ctx.sourceElement, body);
  asked.set(ctx, game);
  for (const name of [...body.keys()]) body.delete(name);
  body.set("reviewed", game.saved);
  body.set("notes", game.notes);
  body.set("clicks", game.clicks);
});

listen("htmx:after:swap", ({ ctx }) => {
  if (!asked.has(ctx) || !ctx.response.raw.ok) return;
  subject = asked.get(ctx);
  const pin = find("#review-pin");
  pin.hidden = !subject?.id;
  setPressed(pin, Boolean(subject?.id && replayOf(subject.id)?.pinned));
});

on("click", "#review-pin", (pin) => {
  if (!subject?.id) return;
  const isPinned = !isPressed(pin);
  if (pinReplay(subject.id, subject, isPinned)) setPressed(pin, isPinned);
  else say(text("storage.noRoomForPin"));
});

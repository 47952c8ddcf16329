// Which game is under review: what the device posts for it, and its pin.
import { clicksIn } from "../clock/timer.js";
import { dailies } from "../daily/attempts.js";
import { isOnDaily, mustAskWho } from "../daily/cover.js";
import { costOfSharedBoard } from "../daily/rules.js";
import { filedGame } from "../history/history.js";
import { keptGames } from "../history/kept.js";
import { pinnedIds, pinRecording, recordingOf } from "../history/recordings.js";
import { find, isPressed, on, pathOf, setPressed } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { notesOn } from "../sync/journal.js";
import { locate } from "../sync/protocol.js";
import { recordOf } from "../sync/record.js";

const idIn = (/** @type {string} */ address) => new URL(address).searchParams.get("game");
const linkIn = (/** @type {string} */ address) =>
  new URL(address).hash.match(/^#game.*/)?.[0] ?? "";
const keptAs = (/** @type {string} */ id) =>
  keptGames()
    .get(id)
    .catch(() => undefined);

/**
 * The game that the address holds or names, or else the one in the address's slot.
 * @param {import("../screens/state.js").Visit} visit
 * @returns {Promise<Record<string, string>>}
 */
export async function subjectFields({ address }) {
  if (linkIn(address)) return { link: linkIn(address) };
  const id = idIn(address);
  const { slot } = locate(pathOf(address));
  const { id: current = "", saved = "" } = recordOf(slot) ?? {};
  const inSlot = { saved, notes: notesOn(current) };
  if (!id) return { reviewed: saved, notes: inSlot.notes, clicks: String(clicksIn(slot, current)) };
  // Where the browser keeps no recordings, the game that has just ended is still in its slot.
  const recording =
    (await recordingOf(id)) ?? (await keptAs(id)) ?? (id === current ? inSlot : undefined);
  const clicks = String(filedGame(id)?.clicks ?? 0);
  return { reviewed: recording?.saved ?? "", notes: recording?.notes ?? "", clicks };
}

/** Ana reviews her daily and hands the phone to Ben, who presses Back. The daily's cover must ask. */
export const isSpoiler = () => isOnDaily() && mustAskWho(recordOf("daily")?.day ?? "");

/** Ana shares the review of her daily, and Ben opens it before he has played. */
export function isOfUnplayedDaily() {
  const { day } = find("#review").dataset;
  if (!day || !linkIn(location.href)) return false;
  return !["practice", "late"].includes(costOfSharedBoard(day, dailies()));
}

/** A game of the player's history is pinned there. Any other is kept apart, where nothing counts it. */
export async function showPin() {
  const [id, pin] = [idIn(location.href), find("#review-pin")];
  pin.hidden = !id;
  if (id) setPressed(pin, filedGame(id) ? (await pinnedIds()).has(id) : Boolean(await keptAs(id)));
}

/** @type {(id: string, recording: import("../history/retention.js").Recording, isKept: boolean) => Promise<void>} */
async function keep(id, recording, isKept) {
  const title = find("#review-headline").textContent;
  await (isKept
    ? keptGames().set([[id, { ...recording, title, at: Date.now() }]])
    : keptGames().delete([id]));
  say(isKept ? text("review.kept") : "");
}

on("click", "#review-pin", (pin) => {
  const valueOf = (/** @type {string} */ name) =>
    find(`#review-controls [name=${name}]`, HTMLInputElement).value;
  const recording = { saved: valueOf("reviewed"), notes: valueOf("notes") };
  const [id, isPinned] = [String(idIn(location.href)), !isPressed(pin)];
  (filedGame(id) ? pinRecording : keep)(id, recording, isPinned).then(
    () => setPressed(pin, isPinned),
    () => say(text("storage.noRoomForPin")),
  );
});

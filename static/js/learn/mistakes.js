// "My mistakes": collecting them from games, and choosing which comes back next.
import { onOpening } from "../lib/dialogs.js";
import { find, ROOT } from "../lib/dom.js";
import { asPlayer, currentPlayerId } from "../storage/store.js";
import { htmxPost } from "../sync/protocol.js";
import { recordOf } from "../sync/record.js";
import { sendQuietly } from "../sync/transport.js";
import { dueAt, tried, unsolved } from "./progress.js";
import { addProgress, progress } from "./store.js";

/** @import {TurnResult} from "../sync/delivery.js" */
/** @import {Mistake} from "./progress.js" */

/** @type {Mistake | undefined} */
let onShow;
/** @type {Set<string>} Those that have come up in this round, so that Skip moves on. */
const offered = new Set();

export const dueMistakes = () => unsolved(progress()).filter((one) => dueAt(one) <= Date.now());

/** @param {boolean} isRight */
export function fileMistake(isRight) {
  if (onShow) addProgress({ mistakes: [tried(onShow, isRight, Date.now())] });
}

/** @param {import("../sync/shown.js").Game} game */
async function collect({ slot, saved }) {
  if (slot === "learn") return;
  const player = currentPlayerId();
  const answer = await sendQuietly(`${ROOT}learn/mistakes`, htmxPost({ saved }));
  /** @type {Mistake[]} */
  const found = answer?.ok ? await answer.json() : [];
  const mistakes = found.map((one) => ({ ...one, at: Date.now(), seen: 0, streak: 0 }));
  // With no game on record, the player has been removed or cleared while the answer was on its way.
  asPlayer(player, () => recordOf(slot)?.saved && addProgress({ mistakes }));
}

/** @param {TurnResult} result Someone who wins a replay from memory has guessed nothing. */
export function collectFromEnding({ game }) {
  if (game.over && !(game.practice && game.status === "won")) collect(game);
}

/** @param {TurnResult} result A move that the player needed a hint to find. */
export function collectFromHint({ game }) {
  const isProven = find("#board").querySelector("[data-proof], [data-sign], [data-hint=safe]");
  if (isProven && !game.over) collect(game);
}

/** When none is left, the contents open instead. */
export function nextMistakeFields() {
  const next = dueMistakes().find(({ puzzle }) => !offered.has(puzzle));
  if (!next) {
    find("#learn-link").click();
    return null;
  }
  onShow = next;
  offered.add(next.puzzle);
  return { puzzle: next.puzzle, pattern: next.pattern, seen: String(next.seen) };
}

onOpening("learn", () => offered.clear());

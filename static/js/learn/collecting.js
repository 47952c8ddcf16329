// Collecting the positions for "My mistakes" from the games that are played.
import { find, ROOT } from "../lib/dom.js";
import { asPlayer, currentPlayerId } from "../storage/store.js";
import { htmxPost } from "../sync/protocol.js";
import { recordOf } from "../sync/record.js";
import { sendQuietly } from "../sync/transport.js";
import { newMistake } from "./progress.js";
import { addProgress } from "./store.js";

/** @import {TurnResult} from "../sync/delivery.js" */
/** @import {Mistake} from "./progress.js" */

/** @param {import("../sync/shown.js").Game} game */
async function collect({ slot, saved }) {
  const player = currentPlayerId();
  const answer = await sendQuietly(`${ROOT}learn/mistakes`, htmxPost({ saved }));
  /** @type {Mistake[]} */
  const found = answer?.ok ? await answer.json() : [];
  const mistakes = found.map((one) => newMistake(one, Date.now()));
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

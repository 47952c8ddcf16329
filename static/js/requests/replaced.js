// An unfinished game that another one replaces is put by, so that the player can have it back.
// A slot keeps the game that was left last, and behind it at most one that is worth more.
import { sayToo } from "../dom.js";
import { objectOf, Store } from "../storage.js";

/** @import {Game, Slot} from "../game.js" */
/** @import {Kept} from "./kept.js" */
/**
 * @typedef {object} Replaced
 * @property {string} saved
 * @property {string} [id]
 * @property {number} worth
 * @property {string} [replayId] The practice game on the same mines, if there is one.
 * @property {boolean} [rehearsed] That practice was played, so going back is assisted play.
 */

/** After this many changes, a game has real progress, and starting it was no slip. */
export const PROGRESS_REVISIONS = 8;

const areReplaced = (/** @type {any[]} */ all) =>
  all.every(({ saved }) => typeof saved === "string");
const none = /** @type {{[S in Slot]?: Replaced[]}} */ ({});
const store = new Store("replaced", none, objectOf(areReplaced));

/** @param {Slot} slot The post that goes back to the game that waits there, if one does. */
export function takeBack(slot) {
  const last = store.read()[slot]?.at(-1);
  if (!last) return undefined;
  const rehearsed = last.rehearsed ? "on" : "off";
  return { route: "take-back", values: { earlier: last.saved, rehearsed } };
}

/**
 * @param {Kept | undefined} before What the slot held until this answer.
 * @param {Game} game What it holds now.
 * @param {string} route
 */
export function noteReplaced(before, game, route) {
  const earlier = store.read()[game.slot] ?? [];
  const waiting = stillWaiting(earlier, before, game);
  if (!earlier.length && !waiting.length) return;

  for (const each of waiting) {
    const isReplayed = route === "replay" && [each.id, each.replayId].includes(before?.id);
    if (isReplayed) each.replayId = game.id;
    each.rehearsed ||= each.replayId === game.id && game.revision > 1;
  }
  const all = { ...store.read(), [game.slot]: waiting };
  if (!waiting.length) delete all[game.slot];
  store.write(all);
}

/**
 * @param {Replaced[]} earlier
 * @param {Kept | undefined} before
 * @param {Game} game
 */
function stillWaiting(earlier, before, { id, practice, slot, revision }) {
  // The player has moved on. A daily that counts is left for nothing, as it cannot start twice.
  if (!practice && (slot === "daily" || revision > PROGRESS_REVISIONS)) return [];
  const others = earlier.filter((each) => each.id !== id);
  const wentBack = others.length < earlier.length;
  return before && before.id !== id && !wentBack ? putBy(before, earlier) : others;
}

/**
 * @param {Kept} left
 * @param {Replaced[]} waiting
 */
function putBy({ saved, id, playing, practice, revision = 0 }, waiting) {
  if (!playing || (practice && revision === 1)) return waiting;
  const hasProgress = revision > PROGRESS_REVISIONS;
  if (hasProgress) sayToo("Undo brings back your unfinished game.");
  const worth = (practice ? 0 : 2) + Number(hasProgress);
  const worthMore = waiting.filter((other) => other.worth > worth);
  return [...worthMore.slice(0, 1), { saved, id, worth }];
}

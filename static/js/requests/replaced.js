// An unfinished game that another one replaces is put by, so that the player can have it back.
import { sayToo } from "../dom.js";
import { objectOf, Store } from "../storage.js";

/** @import {Game, Slot} from "../game.js" */
/** @import {Kept} from "./kept.js" */
/**
 * @typedef {object} Replaced
 * @property {string} saved
 * @property {string} [id]
 * @property {number} worth Of two unfinished games, the one worth more is put by.
 * @property {boolean} replayed It gave way to practice on its own mines.
 * @property {boolean} [rehearsed] That practice was played, so going back is assisted play.
 */

/** After this many changes, a game has real progress, and starting it was no slip. */
const PROGRESS_REVISIONS = 8;

const isReplaced = (/** @type {any} */ replaced) => typeof replaced.saved === "string";
const none = /** @type {{[S in Slot]?: Replaced}} */ ({});
const store = new Store("replaced", none, objectOf(isReplaced));

/** @param {Slot} slot The post that brings back the game that was put by, if there is one. */
export function takeBack(slot) {
  const replaced = store.read()[slot];
  if (!replaced) return undefined;
  const rehearsed = replaced.rehearsed ? "on" : "off";
  return { route: "resume", values: { saved: replaced.saved, device: "on", rehearsed } };
}

/**
 * @param {Kept | undefined} before What the slot held until this answer.
 * @param {Game} game What it holds now.
 * @param {string} route
 */
export function noteReplaced(before, game, route) {
  const replaced = store.read()[game.slot];
  if (game.id === replaced?.id || isMeant(game)) {
    if (replaced) put(game.slot, undefined);
  } else if (before?.playing && before.id !== game.id) {
    const worth = worthOf(before);
    if (replaced && replaced.worth >= worth) return;
    put(game.slot, { saved: before.saved, id: before.id, worth, replayed: route === "replay" });
    if (worth) sayToo("Undo brings back your unfinished game.");
  } else if (replaced?.replayed && game.practice && game.revision > 1) {
    put(game.slot, { ...replaced, rehearsed: true });
  }
}

/** @param {Game} game Practice is only an outing, and a new day's daily cannot be started twice. */
function isMeant({ practice, slot, revision }) {
  return !practice && (slot === "daily" || revision > PROGRESS_REVISIONS);
}

/** @param {Kept} copy */
function worthOf({ revision = 0, practice }) {
  if (revision <= PROGRESS_REVISIONS) return 0;
  return practice ? 1 : 2;
}

/**
 * @param {Slot} slot
 * @param {Replaced | undefined} replaced
 */
function put(slot, replaced) {
  const all = { ...store.read(), [slot]: replaced };
  if (!replaced) delete all[slot];
  store.write(all);
}

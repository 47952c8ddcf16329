// The device's copy of each slot's game. It is *ahead* while the cookie lacks its latest moves.
import { sayOnce } from "../dom.js";
import { objectOf, Store } from "../storage.js";

/** @import {Game, Slot} from "../game.js" */
/**
 * @typedef {object} Kept
 * @property {string} saved
 * @property {boolean} ahead
 * @property {string} [id]
 * @property {number} [revision]
 * @property {boolean} [playing]
 * @property {boolean} [practice]
 * @property {boolean} [handedBack] It was ahead until a moment ago.
 */

const NO_COOKIES =
  "This browser refuses cookies, so your game is kept only as long as its local storage is.";

const isKept = (/** @type {any} */ kept) => typeof kept.saved === "string";
const store = new Store("games", /** @type {{[S in Slot]?: Kept}} */ ({}), objectOf(isKept));

/** @type {Set<Slot>} */
const cookieWasMissing = new Set();

/** @param {Slot} slot */
export function kept(slot) {
  return store.read()[slot];
}

/** @param {Game} game From a page, which may have been fetched before the last answer came. */
export function mayBeBehind({ slot, id, revision, saved }) {
  const copy = kept(slot);
  if (copy?.handedBack) return copy.saved !== saved;
  return copy?.ahead || (copy?.id === id && Number(copy.revision) > revision);
}

/**
 * @param {Game} game
 * @param {Response} [answer] What brought it, unless it came with the page.
 */
export function keep(game, answer) {
  const { slot, id, saved, playing, practice, revision } = game;
  const ahead = answer ? isAheadAfter(slot, answer) : false;
  if (revision) put(slot, { id, revision, saved, playing, practice, ahead });
  // A board that nobody has touched is not worth keeping, unless it stands for a deletion.
  else if (!(ahead && kept(slot)?.ahead)) put(slot, undefined);
}

/**
 * @param {Slot} slot
 * @param {Response} answer To a post that only handed the copy back.
 */
export function handedBack(slot, answer) {
  const copy = kept(slot);
  if (copy && !isAheadAfter(slot, answer))
    put(slot, copy.saved ? { ...copy, ahead: false, handedBack: true } : undefined);
}

/** Make "no game" the newest state of both slots, so that it wins over their cookies. */
export function discardGames() {
  const nothing = { saved: "", ahead: true };
  store.write({ game: nothing, daily: nothing });
}

/**
 * @param {Slot} slot
 * @param {Response} answer
 */
function isAheadAfter(slot, { headers }) {
  if (headers.has("Game-Device")) return true;
  if (!headers.has("Game-Cookie")) {
    cookieWasMissing.delete(slot);
    return false;
  }
  // The first post of all has no cookie either, so only a second one shows that they are refused.
  const refused = cookieWasMissing.has(slot);
  cookieWasMissing.add(slot);
  if (refused) sayOnce(NO_COOKIES);
  return refused || Boolean(kept(slot)?.ahead);
}

/**
 * @param {Slot} slot
 * @param {Kept | undefined} copy
 */
function put(slot, copy) {
  const games = { ...store.read(), [slot]: copy };
  if (!copy) delete games[slot];
  if (store.tryWrite(games)) return;
  // Storage is full. An older copy left there could win over the cookie after a reload.
  store.tryWrite({});
  store.write(games);
}

// The device's copy of each slot's game. It is *ahead* while the cookie lacks its latest moves.
import { sayOnce } from "../dom.js";
import { objectOf, Store } from "../storage.js";

/** @import {Game, Slot} from "../game.js" */
/** @typedef {{id: string, saved: string, playing: boolean, ahead: boolean}} Copy */
/** @typedef {Copy & {replaced?: string}} Kept `replaced` is the game that this one displaced. */

/** After this many changes, a new game was no slip. */
const TAKE_BACK_CHANGES = 8;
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

/**
 * @param {Game} game
 * @param {Response} [answer] What brought it, unless it came with the page.
 */
export function keep({ slot, id, saved, playing, over, changes }, answer) {
  const before = kept(slot);
  const ahead = answer ? isAheadAfter(slot, answer) : false;
  if (!changes) return put(slot, ahead && before?.ahead ? before : undefined);
  const displaces = before && before.id !== id && before.playing && before.replaced !== saved;
  const replaced = displaces ? before.saved : before?.replaced;
  const mayTakeBack = !over && changes <= TAKE_BACK_CHANGES && replaced !== saved;
  put(slot, { id, saved, playing, ahead, replaced: mayTakeBack ? replaced : undefined });
}

/**
 * @param {Slot} slot
 * @param {Response} answer To a post that only handed the copy back.
 */
export function handedBack(slot, answer) {
  const copy = kept(slot);
  if (copy && !isAheadAfter(slot, answer))
    put(slot, copy.saved ? { ...copy, ahead: false } : undefined);
}

/** Make "no game" the newest state of both slots, so that it wins over their cookies. */
export function discardGames() {
  const nothing = { id: "", saved: "", playing: false, ahead: true };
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
  store.write(games);
}

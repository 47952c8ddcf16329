// The device's copy of each slot's game. It is *ahead* while the cookie lacks its latest moves.
import { warnOnce } from "../lib/messages.js";
import { Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { cookieAfter } from "./protocol.js";

/** @import {Game, Slot} from "../game/shown.js" */
/**
 * It is `handedBack` once a catch-up has put it into the cookie. An empty `saved` means "no game".
 * @typedef {Partial<Game> & {saved: string, ahead: boolean, handedBack?: boolean}} Copy
 */

const NO_GAME = { saved: "", ahead: true };

/** @type {Store<{[S in Slot]?: Copy}>} */
const store = new Store("games", {
  version: 1,
  empty: {},
  isValid: objectOf(({ saved }) => isText(saved)),
});
/**
 * What a post has put into the cookie since the copy was saved, or null if that is unknown.
 * Tab A's catch-up is answered just as tab B moves, and A hears of that move only a moment later.
 * If A noted this in the copy itself, it would write the older game back over B's.
 * @type {Store<{[S in Slot]?: string | null}>}
 */
const inCookies = new Store("in-cookies", {
  version: 1,
  empty: {},
  isValid: objectOf((saved) => saved === null || isText(saved)),
});
/** @type {{[S in Slot]?: boolean}} */
const cookieMissing = {};

/** @type {(slot: Slot) => Copy | undefined} */
export function deviceCopy(slot) {
  const copy = store.read()[slot];
  const inCookie = inCookies.read()[slot];
  if (!copy || inCookie === undefined) return copy;
  const handedBack = inCookie === copy.saved;
  return { ...copy, ahead: !handedBack, handedBack };
}

/** @type {(game: Game, answer?: Response) => void} With no answer, it came with the page. */
export function saveCopy({ slot, id, revision, saved, playing, practice, day }, answer) {
  if (slot === "learn") return; // only its page holds an exercise
  const ahead = answer ? isAheadAfter(slot, answer) : false;
  // An untouched board needs no copy. But after "Clear local game data" offline, the empty copy
  // must stay until the server has heard of it, or the cookie would bring the game back.
  if (revision) put(slot, { id, revision, saved, playing, practice, day, ahead });
  else if (!(ahead && deviceCopy(slot)?.ahead)) put(slot, undefined);
}

/** @type {(slot: Slot, answer: Response) => void} */
export function noteHandedBack(slot, answer) {
  const copy = deviceCopy(slot);
  if (!copy || isAheadAfter(slot, answer)) return;
  if (copy.saved) noteInCookie(slot, copy.saved);
  else put(slot, undefined);
}

/** @param {Slot} slot Its cookie may have been overwritten with an older game. */
export function distrustCookie(slot) {
  if (deviceCopy(slot)) noteInCookie(slot, null);
}

/** Make "no game" the newest state of both slots, so that it wins over their cookies. */
export function discardGames() {
  store.write({ game: NO_GAME, daily: NO_GAME });
}

/** Have the next catch-up replace the games that another player left in the cookies. */
export function claimCookies() {
  for (const slot of /** @type {const} */ (["game", "daily"])) {
    if (deviceCopy(slot)) distrustCookie(slot);
    else put(slot, NO_GAME);
  }
}

/** @type {(slot: Slot, answer: Response) => boolean} */
function isAheadAfter(slot, answer) {
  const wasAhead = Boolean(deviceCopy(slot)?.ahead);
  const cookie = cookieAfter(answer, { wasAhead, cookieWasMissing: Boolean(cookieMissing[slot]) });
  cookieMissing[slot] = cookie.missing;
  if (cookie.refused) warnOnce("noCookies");
  return cookie.ahead;
}

/** @type {(slot: Slot, saved: string | null | undefined) => void} */
function noteInCookie(slot, saved) {
  const { [slot]: earlier, ...others } = inCookies.read();
  if (saved === earlier) return;
  inCookies.write(saved === undefined ? others : { ...others, [slot]: saved });
}

/** @type {(slot: Slot, copy?: Copy) => void} */
function put(slot, copy) {
  noteInCookie(slot, undefined);
  const games = { ...store.read(), [slot]: copy };
  if (!copy) delete games[slot];
  if (store.tryWrite(games)) return;
  // Storage is full. An older copy left there could win over the cookie after a reload.
  store.tryWrite({});
  store.write(games);
}

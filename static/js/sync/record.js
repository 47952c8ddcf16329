// The device's record of each player's game in each slot. No other module writes it.
import { playerIds, players } from "../storage/players.js";
import { asPlayer, FIRST_PLAYER, Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";
import { replacedAfter } from "./replaced.js";

/** @import {Replaced} from "./replaced.js" */
/** @import {Game, Slot} from "./shown.js" */
/** @typedef {Pick<Game, "id" | "revision" | "saved" | "signature" | "playing" | "practice" | "day">} Summary */
/** @typedef {Summary & {player: string, isPlain: boolean}} Cookie As the page came with it. */
/**
 * An empty `saved` means that the slot has been cleared. `adopted` is the tag of the last cookie
 * that was taken over, which must not be taken again once play has gone on without the server.
 * @typedef {Partial<Summary> & {saved: string, adopted?: string}} GameRecord
 */

export const RECORDED_SLOTS = /** @type {const} */ (["game", "daily"]);

/** @type {Store<{[S in Slot]?: GameRecord}>} */
const records = new Store(
  "games",
  {},
  objectOf(({ saved }) => isText(saved)),
);
/** @type {Store<{[S in Slot]?: Replaced[]}>} */
const replaced = new Store(
  "replaced",
  {},
  objectOf((/** @type {any[]} */ games) => games.every(({ saved }) => isText(saved))),
);

/** @param {Slot} slot */
export const recordOf = (slot) => records.read()[slot];

/** @param {Slot} slot The unfinished games that the player can go back to, the latest last. */
export const replacedIn = (slot) => replaced.read()[slot] ?? [];

/** @param {() => unknown} listener */
export const onRecordChange = (listener) => records.onChange(listener);

/** @param {GameRecord} [game] It changes with every move, and tells a cleared slot from an unused one. */
export const tagOf = (game) => game && `${game.id}.${game.revision}`;

/** @param {Game} shown Whether another tab has played on, or cleared the slot, since it was drawn. */
export function isStale(shown) {
  const record = recordOf(shown.slot);
  if (!record) return false;
  return record.saved ? tagOf(record) !== shown.tag : shown.revision > 0;
}

/**
 * The fields in which a post brings the slot's game. An untouched board and an exercise have no
 * record, so the page's own text stands in.
 * @type {(slot: Slot, shown?: Game) => {saved: string, signature: string}}
 */
export function gameFields(slot, shown) {
  const source =
    shown?.slot === slot && !recordOf(slot)?.saved && !isStale(shown) ? shown : recordOf(slot);
  return { saved: source?.saved || "blank", signature: source?.signature ?? "" };
}

/** @type {(game: Game, route: string) => void} The game that an answer to that route has brought. */
export function writeRecord(game, route) {
  keep(game.slot, game, route, recordOf(game.slot)?.adopted);
}

/** @type {(slot: Slot, game: Summary) => void} A game that only the cookie held. */
export function adopt(slot, game) {
  keep(slot, game, "", tagOf(game));
}

/**
 * A cookie counts if there is no record, as after Safari has erased local storage. It also counts,
 * once, if a plain form or a program has played on it, since then the record has missed those moves.
 * @param {{[S in Slot]?: Cookie}} cookies
 */
export function adoptCookies(cookies) {
  for (const slot of RECORDED_SLOTS) {
    const cookie = cookies[slot];
    // The list of players may have been erased too, and then nobody else can claim the game.
    const owner = players().length ? cookie?.player : FIRST_PLAYER;
    if (!cookie || owner === undefined || !playerIds().includes(owner)) continue;
    asPlayer(owner, () => {
      const record = recordOf(slot);
      if (!record || (cookie.isPlain && record.adopted !== tagOf(cookie))) adopt(slot, cookie);
    });
  }
}

/** With no record at all, the next page would adopt a cookie that the server has yet to delete. */
export function emptyRecords() {
  records.write({ game: { saved: "" }, daily: { saved: "" } });
}

/** @param {Slot} slot */
export function removeRecord(slot) {
  records.write(without(records.read(), slot));
}

/** @type {(slot: Slot, game: Summary, route: string, adopted?: string) => void} */
function keep(slot, game, route, adopted) {
  const { id, revision, saved, signature, playing, practice, day } = game;
  if (slot === "learn" || !revision) return;
  const games = replacedAfter(replacedIn(slot), { before: recordOf(slot), game, slot, route });
  if (JSON.stringify(games) !== JSON.stringify(replacedIn(slot))) {
    replaced.write({ ...without(replaced.read(), slot), ...(games.length && { [slot]: games }) });
  }
  const others = without(records.read(), slot);
  const all = {
    ...others,
    [slot]: { id, revision, saved, signature, playing, practice, day, adopted },
  };
  if (records.tryWrite(all)) return;
  // Storage is full. The older record would win over the cookie after a reload, so it has to go.
  records.tryWrite(others);
  records.write(all);
}

/** @type {<T>(bySlot: {[S in Slot]?: T}, slot: Slot) => {[S in Slot]?: T}} */
function without(bySlot, slot) {
  return Object.fromEntries(Object.entries(bySlot).filter(([other]) => other !== slot));
}

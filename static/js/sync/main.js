// Joins the page to its server. Every htmx request comes through here, and routes.js says what
// kind it is: a turn goes to the Delivery, and a query goes at once.
import htmx from "../../vendor/htmx/htmx.esm.min.js";
import { elapsedMs, timeGame } from "../clock/timer.js";
import { openDialogOf } from "../lib/dialogs.js";
import { closest, find, html, ROOT, VERSION } from "../lib/dom.js";
import { currentPress } from "../lib/double-click.js";
import { emit } from "../lib/events.js";
import { say, text } from "../lib/messages.js";
import { chosenPlayerId, playerIds } from "../storage/players.js";
import { asPlayer, currentPlayerId } from "../storage/store.js";
import { refreshCookie } from "./cookies.js";
import { Delivery, routeOf } from "./delivery.js";
import { addNotes } from "./journal.js";
import { htmxPost, locate, SLOT_PATHS } from "./protocol.js";
import { adoptCookies, migrateRecords, RECORDED_SLOTS, recordOf } from "./record.js";
import { shownGame } from "./shown.js";
import { isOnDevice, send } from "./transport.js";

/** @import {Page, TurnRoute} from "./delivery.js" */
/** @import {Turn} from "./queue.js" */
/** @import {Game} from "./shown.js" */
/** @typedef {{source: HTMLElement, values: Record<string, string>}} Query */
/**
 * @typedef {object} QueryRoute
 * @property {"query"} kind
 * @property {(query: Query) => Record<string, string>} [needs] In place of its form's values.
 * @property {(query: Query) => boolean} [isWanted] When its answer comes. If not, that is dropped.
 * @property {((query: Query) => unknown)[]} [before] Just before the answer is swapped in.
 * @property {((query: Query) => unknown)[]} [after]
 */
/** @typedef {Record<string, TurnRoute | QueryRoute>} Routes */

/** @type {Delivery} */
let delivery;

/** @param {Turn} turn One that has no control, such as a gesture. */
export const enqueue = (turn) => delivery.enqueue(turn);
export const cancelTurns = () => delivery.cancelTurns();
/** @param {() => unknown} task */
export const afterTurns = (task) => delivery.afterTurns(task);
export const waitingTurns = () => delivery.turns;

export const slotInAddress = () => locate(location.pathname.slice(ROOT.length)).slot;
export const isGameHidden = () => "gameHidden" in html.dataset;

/** The game on show may be another player's. It stays out of sight until the next one is drawn. */
export function hideGame() {
  html.dataset.gameHidden = "";
  delete find("#game").dataset.result;
  find("#coach").hidden = true;
  if (!waitingTurns().length) say(text("loading")); // otherwise it may be saying what they wait for
}

/** Draw the game at this address again. */
export function redraw() {
  const slot = slotInAddress();
  const exercise = Object.fromEntries(new URLSearchParams(location.search));
  enqueue({ route: "resume", slot, values: slot === "learn" ? exercise : {} });
}

/** @type {(routes: Routes, view: {beforeSwap: (turn: Turn) => void, drawGame: Page["drawGame"]}) => void} */
export function startSync(routes, { beforeSwap, drawGame }) {
  delivery = new Delivery(/** @type {Record<string, TurnRoute>} */ (routes), {
    shownGame,
    isGameHidden,
    elapsedMs,
    post,
    swapGame: async (answer, turn) => {
      beforeSwap(turn);
      await swap(answer);
      return syncClockAndJournal(shownGame());
    },
    drawGame,
    showRefusal: (answer) => swap(answer).then(() => emit("request:refused")),
    sayStale: () => say(text("stale")),
    reload: () => location.reload(),
  });
  htmx.registerExtension("delivery", extension(routes));
  htmx.process(document.body);

  const cookies = JSON.parse(find("meta[name=cookies]", HTMLMetaElement).content);
  for (const id of playerIds()) asPlayer(id, migrateRecords);
  adoptCookies(cookies);
  for (const slot of RECORDED_SLOTS) {
    const record = recordOf(slot);
    const differs = record && record.saved !== (cookies[slot]?.saved ?? "");
    if (differs && slot !== slotInAddress()) refreshCookie(slot);
  }
}

/** A page comes with the cookie's game. If that is not the record's, the record's is fetched. */
export function openGame() {
  const game = shownGame();
  const isOwn = game.player === currentPlayerId();
  const isRecorded = (recordOf(game.slot)?.saved ?? "") === (game.revision ? game.saved : "");
  if (game.slot === "learn" || (isOwn && isRecorded))
    return delivery.draw(syncClockAndJournal(game));
  hideGame();
  redraw();
}

/** @type {Page["post"]} */
async function post(slot, route, fields) {
  const wasOnDevice = isOnDevice(); // play may change sides, either way, before the answer comes
  const answer = await send(ROOT + SLOT_PATHS[slot] + route, htmxPost(fields));
  if (wasOnDevice || isOnDevice()) refreshCookie(slot);
  const isUpgraded = answer.headers.get("Game-Version") !== VERSION;
  return { status: answer.status, html: await answer.text(), isUpgraded };
}

/** @param {string} answer All of it is out of band, so it lands even if its control has gone. */
async function swap(answer) {
  const { body } = document;
  await htmx.swap({ text: answer, sourceElement: body, target: body, swap: "none" });
}

/** @param {Game} game */
function syncClockAndJournal(game) {
  timeGame(game);
  if (game.notes) addNotes(game.id, game.notes);
  return game;
}

/**
 * htmx gives each hook the request's context, and stops if one returns false.
 * @type {(routes: Routes) => Record<string, (element: Element, detail: {ctx: any}) => boolean | void>}
 */
const extension = (routes) => ({
  htmx_config_request(_element, { ctx }) {
    const { action, body, headers } = ctx.request;
    const place = locate(new URL(action, location.href).pathname.slice(ROOT.length));
    const route = routeOf(routes, place);
    const values = Object.fromEntries(body);
    if (route.kind !== "query") {
      // htmx's own queue fixes a request's fields at once, and a turn's depend on the one before.
      enqueue({ ...place, values, press: currentPress() });
      return false;
    }
    const query = { source: ctx.sourceElement, values };
    if (route.needs) {
      query.values = route.needs(query);
      for (const name in values) body.delete(name);
      for (const [name, value] of Object.entries(query.values)) body.set(name, value);
    }
    Object.assign(ctx, { fetch: send, route, query, playerId: currentPlayerId() });
    // A browser sends no fragment to a server, but htmx would, and one may hold a player's name.
    headers["HX-Current-URL"] = location.href.split("#")[0];
  },

  htmx_after_request(_element, { ctx: { route, query, playerId } }) {
    // Player A asks for the review of their daily, and B switches in before it comes.
    if (playerId !== chosenPlayerId() || route.isWanted?.(query) === false) return false;
    for (const action of route.before ?? []) action(query);
  },

  htmx_after_swap(_element, { ctx }) {
    if (!ctx.query) return; // a turn's answer
    const { ok } = ctx.response.raw;
    openDialogOf(ctx.target, ctx.sourceElement, ok);
    if (!ok) return emit("request:refused");
    for (const action of ctx.route.after ?? []) action(ctx.query);
  },
});

// htmx would cancel a Ctrl-click on one of its links, and no new tab would open.
const leaveToBrowser = (/** @type {MouseEvent} */ event) => {
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey;
  if (isModified && closest(event, "a[href]:not([download])")) event.stopPropagation();
};
addEventListener("click", leaveToBrowser, { capture: true });

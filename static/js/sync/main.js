// Joins the page to its server. Every htmx request comes through here, and routes.js says what
// kind it is: a turn goes to the Delivery, and a query goes at once.
import htmx from "../../vendor/htmx/htmx.esm.min.js";
import { elapsedMs, timeGame } from "../clock/timer.js";
import { html, pathOf, ROOT, VERSION } from "../lib/dom.js";
import { currentPress } from "../lib/double-click.js";
import { emit } from "../lib/events.js";
import { clearAdvice, say, text } from "../lib/messages.js";
import { chosenPlayerId, playerIds } from "../storage/players.js";
import { asPlayer, currentPlayerId } from "../storage/store.js";
import { cookiesOfPage, refreshCookie } from "./cookies.js";
import { Delivery, routeOf } from "./delivery.js";
import { addNotes } from "./journal.js";
import { htmxHeaders, htmxPost, locate, SLOT_PATHS } from "./protocol.js";
import { adoptCookies, migrateRecords, SLOTS, recordOf } from "./record.js";
import { hasGame, shownGame } from "./shown.js";
import { isOnDevice, send } from "./transport.js";

/** @import {Page, TurnRoute} from "./delivery.js" */
/** @import {Turn} from "./queue.js" */
/** @import {Game} from "./shown.js" */
/** @typedef {{source: HTMLElement, values: Record<string, string>}} Query */
/**
 * @typedef {object} QueryRoute
 * @property {"query"} kind
 * @property {(query: Query) => boolean} [isWanted] When its answer comes. If not, that is dropped.
 * @property {((query: Query) => unknown)[]} [before] Just before the answer is swapped in.
 * @property {((query: Query) => unknown)[]} [after]
 */
/** @typedef {Record<string, TurnRoute | QueryRoute>} Routes */

/** @type {Delivery} */
let delivery;

/** @param {Turn} turn One that has no control, such as a gesture. */
export const enqueue = (turn) => delivery.enqueue(turn);
/** @param {() => unknown} task */
export const afterTurns = (task) => delivery.afterTurns(task);
export const waitingTurns = () => delivery.turns;

export const isScreenHidden = () => "screenHidden" in html.dataset;

/** What is on show may be another player's. It stays out of sight until it is drawn again. */
export function hideScreen() {
  html.dataset.screenHidden = "";
  if (!hasGame()) return;
  clearAdvice();
  if (!waitingTurns().length) say(text("loading")); // otherwise it may be saying what they wait for
}

/**
 * @param {Routes} routes
 * @param {object} view
 * @param {() => void} view.beforeSwap
 * @param {Page["drawGame"]} view.drawGame
 * @param {(answer: string, turn: Turn) => Promise<void>} view.swapScreen
 */
export function startSync(routes, { beforeSwap, drawGame, swapScreen }) {
  delivery = new Delivery(/** @type {Record<string, TurnRoute>} */ (routes), {
    shownGame: () => (hasGame() ? shownGame() : undefined),
    isScreenHidden,
    elapsedMs,
    post,
    fetchScreen,
    swap: async (answer, turn, isWhole) => {
      if (!isWhole) beforeSwap();
      await (isWhole ? swapScreen(answer, turn) : swapParts(answer));
      return hasGame() ? syncClockAndJournal(shownGame()) : undefined;
    },
    drawGame,
    showRefusal: (answer) => swapParts(answer).then(() => emit("request:refused")),
    sayStale: () => say(text("stale")),
    reload: () => location.reload(),
  });
  htmx.registerExtension("delivery", extension(routes));
  htmx.process(document.body);

  const cookies = cookiesOfPage();
  for (const id of playerIds()) asPlayer(id, migrateRecords);
  adoptCookies(cookies);
  for (const slot of SLOTS) {
    const record = recordOf(slot);
    const differs = record && record.saved !== (cookies[slot]?.saved ?? "");
    if (differs && pathOf(location.href) !== SLOT_PATHS[slot]) refreshCookie(slot);
  }
}

/** A page comes with the cookie's game. If that is not the record's, the record's is fetched. */
export function drawFirstBoard() {
  const game = shownGame();
  const isOwn = game.player === currentPlayerId();
  const isRecorded = (recordOf(game.slot)?.saved ?? "") === (game.revision ? game.saved : "");
  if (!game.slot || (isOwn && isRecorded)) return delivery.draw(syncClockAndJournal(game));
  hideScreen();
  enqueue({ route: "resume" });
}

/** @type {Page["post"]} */
async function post(turn, fields, isWhole) {
  const { slot, route } = turn;
  const wasOnDevice = isOnDevice(); // play may change sides, either way, before the answer comes
  const answer = await ask(
    turn,
    ROOT + SLOT_PATHS[slot ?? "game"] + route,
    htmxPost(fields, isWhole),
  );
  if (slot && (wasOnDevice || isOnDevice())) refreshCookie(slot);
  return answer;
}

/** @type {Page["fetchScreen"]} */
async function fetchScreen(turn) {
  const { visit, script, values } = turn;
  const { pathname, search } = new URL(String(visit?.address));
  const needed = visit && (await script?.needs?.(visit));
  if (needed) return ask(turn, pathname, htmxPost({ ...values, ...needed }, true));
  return ask(turn, pathname + search, { headers: htmxHeaders(true) });
}

/** @type {(turn: Turn, url: string, request: RequestInit) => Promise<import("./delivery.js").Answer>} */
async function ask(turn, url, request) {
  const answer = await send(url, request, () => !delivery.isOvertaken(turn));
  const isUpgraded = answer.headers.get("Game-Version") !== VERSION;
  return { status: answer.status, html: await answer.text(), isUpgraded };
}

/** @param {string} answer All of it is out of band, so it lands even if its control has gone. */
async function swapParts(answer) {
  const { body } = document;
  await htmx.swap({ text: answer, sourceElement: body, target: body, swap: "none" });
}

/** @param {Game} game */
function syncClockAndJournal(game) {
  timeGame({ ...game, playing: game.playing && !game.isClockStopped });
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
    const place = locate(pathOf(action));
    const route = routeOf(routes, place);
    const values = Object.fromEntries(body);
    if (route.kind !== "query") {
      // htmx's own queue fixes a request's fields at once, and a turn's depend on the one before.
      enqueue({ ...place, values, press: currentPress() });
      return false;
    }
    const query = { source: ctx.sourceElement, values };
    /** @type {typeof send} */
    const fetch = (url, request) => send(url, request, () => query.source.isConnected);
    Object.assign(ctx, { fetch, route, query, playerId: currentPlayerId() });
    // A browser sends no fragment to a server, but htmx would, and one may hold a player's name.
    headers["HX-Current-URL"] = location.href.split("#")[0];
  },

  htmx_after_request(_element, { ctx: { route, query, playerId } }) {
    // Player A presses Share, and before it comes, B switches in or A takes the loss back.
    if (playerId !== chosenPlayerId() || !query.source.isConnected) return false;
    if (route.isWanted?.(query) === false) return false;
    for (const action of route.before ?? []) action(query);
  },

  htmx_after_swap(_element, { ctx }) {
    if (!ctx.query) return; // a turn's answer
    if (!ctx.response.raw.ok) return emit("request:refused");
    for (const action of ctx.route.after ?? []) action(ctx.query);
  },
});

// The htmx extension through which every request goes. docs/protocol.md describes it.
import htmx from "../../vendor/htmx/htmx.esm.min.js";
import { onChange, shownGame } from "../game/shown.js";
import { elapsedMs } from "../game/timer.js";
import { closest, emit, listen, ROOT, VERSION } from "../lib/dom.js";
import { deviceCopy, noteHandedBack, saveCopy } from "./copies.js";
import { locate, SLOT_PATHS, syncFields } from "./protocol.js";
import { EMPTY, isStillMeant, reduce, shouldReload } from "./queue.js";
import { isOnDevice, send } from "./transport.js";

/** @import {Turn, QueueEvent} from "./queue.js" */

// htmx drops a request whose element has left the page, as the picker has after any new game.
// So a turn that has waited is posted from this one, which stays.
const courier = document.body.appendChild(document.createElement("div"));
let queue = EMPTY;

/** @param {Turn} turn */
export function enqueue(turn) {
  if (!emit("turn:asked", turn)) return;
  dispatch({ type: "asked", turn: { ...turn, askedAtMs: elapsedMs() } });
}

/**
 * A listener to "asked" or "sending" may change the turn, or drop it with `preventDefault`.
 * @param {"asked" | "sending" | "accepted" | "refused"} stage
 * @param {(turn: Turn, event: Event) => unknown} listener
 */
export function onTurn(stage, listener) {
  listen(`turn:${stage}`, listener);
}

/** Give the server what was played without it. */
export function handBack() {
  enqueue({ route: "resume", slot: "game", handsBack: true });
  enqueue({ route: "resume", slot: "daily", handsBack: true });
}

/** @param {QueueEvent} event */
function dispatch(event) {
  const [underWay] = queue.turns;
  queue = reduce(queue, event);
  const [next] = queue.turns;
  if (next && next !== underWay) deliver(next).catch(reportError).then(finish);
  emit("queue:changed", queue.turns);
  // After an upgrade, page and scripts must follow. The game and its clock are already stored.
  if (shouldReload(queue)) location.reload();
}

/** @param {Response | void} answer There is none if the turn was dropped. */
function finish(answer) {
  const upgraded = answer?.ok && answer.headers.get("Game-Version") !== VERSION;
  dispatch({ type: "finished", stale: answer?.headers.has("Game-Stale"), upgraded });
}

/** @param {Turn} turn */
async function deliver(turn) {
  const slot = (turn.slot ??= shownGame().slot);
  if (turn.handsBack && (isOnDevice() || !deviceCopy(slot)?.ahead)) return;
  if (!isStillMeant(queue, turn, shownGame()) || !emit("turn:sending", turn)) return;
  turn.before = deviceCopy(slot);
  const answer = await post(turn, slot);
  if (!answer?.ok) {
    emit("turn:refused", turn);
  } else if (turn.handsBack) {
    noteHandedBack(slot, answer);
  } else {
    saveCopy(shownGame(), answer);
    emit("turn:accepted", turn);
    emit("game:changed", shownGame());
  }
  return answer;
}

/** @type {(turn: Turn, slot: "game" | "daily") => Promise<Response | undefined>} */
async function post({ route, values = {}, askedAtMs = 0, handsBack, before }, slot) {
  const [request] = crypto.getRandomValues(new Uint32Array(1));
  const timeMs = Math.min(askedAtMs, elapsedMs());
  const fields = syncFields({ slot, shown: shownGame(), copy: before, request, timeMs });
  const hasFile = Object.values(values).some((value) => value instanceof File);
  if (hasFile) courier.setAttribute("hx-encoding", "multipart/form-data");
  /** @type {Response | undefined} */
  let answer;
  const options = {
    source: courier,
    swap: "none", // all of an answer is out of band
    values: { ...fields, ...values },
    fetch: async (/** @type {string} */ url, /** @type {RequestInit} */ init) => {
      answer = await send(url, init);
      if (handsBack) return new Response();
      if (answer.ok) emit("game:changing");
      return answer;
    },
  };
  await htmx.ajax("POST", ROOT + SLOT_PATHS[slot] + route, options);
  courier.removeAttribute("hx-encoding");
  return answer;
}

htmx.registerExtension("delivery", {
  /** @type {(element: Element, detail: any) => boolean} False cancels the request. */
  htmx_config_request(element, { ctx }) {
    const { method, action, body, delivery } = ctx.request;
    ctx.fetch ??= send;
    if (element === courier || method === "GET" || delivery === "parallel") return true;
    const { slot, route } = locate(new URL(action, location.href).pathname.slice(ROOT.length));
    const aim = delivery === "move" ? { gameId: shownGame().id } : { slot };
    enqueue({ route, values: Object.fromEntries(body), ...aim });
    return false;
  },
});
htmx.process(document.body);

onChange((game) => dispatch({ type: "shown", game }));
listen("server:returned", handBack);

// htmx would cancel a Ctrl-click on one of its links, and no new tab would open.
const leaveToBrowser = (/** @type {MouseEvent} */ event) => {
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey;
  if (isModified && closest(event, "a[href]:not([download])")) event.stopPropagation();
};
addEventListener("click", leaveToBrowser, { capture: true });

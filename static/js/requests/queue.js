// Posts go out one at a time, since each needs the cookie that the one before it set.
// htmx can queue too, but it fixes the route at once, and a click means what it means when its
// turn comes: a cell that was covered may be a number by then.
import htmx from "../../vendor/htmx/htmx.esm.min.js";
import { elapsedMs } from "../clock.js";
import { html, ROOT } from "../dom.js";
import { announceChange, shownGame, slotPath } from "../game.js";
import { handedBack, keep, kept } from "./kept.js";
import { noteReplaced } from "./replaced.js";
import { send } from "./transport.js";

/** @import {Slot} from "../game.js" */
/**
 * @typedef {object} Post
 * @property {string} route
 * @property {Slot} [slot] The one on show, unless given.
 * @property {Record<string, string | File>} [values]
 * @property {Element} [source]
 * @property {boolean} [unseen] Its answer is not shown.
 */

/** @type {Promise<unknown>} */
let last = Promise.resolve();
let generation = 0;
let outOfDate = false;

/**
 * @param {Post | (() => Post | undefined)} plan A function is called when its turn comes.
 * @returns {Promise<boolean>} Whether it was posted and accepted.
 */
export function enqueue(plan) {
  const askedIn = generation;
  const askedAtMs = elapsedMs();
  const turn = last.then(async () => {
    const post = askedIn === generation && (typeof plan === "function" ? plan() : plan);
    const accepted = post ? await deliver(post, Math.min(askedAtMs, elapsedMs())) : false;
    // After an upgrade, page and scripts must follow. The game and its clock are already stored.
    if (outOfDate && last === settled) location.reload();
    return accepted;
  });
  const settled = turn.catch(reportError);
  last = settled;
  return turn;
}

export function reloadWhenIdle() {
  outOfDate = true;
  enqueue({ route: "resume", unseen: true });
}

/**
 * @param {Post} post
 * @param {number} timeMs
 */
async function deliver({ route, slot = shownGame().slot, values, source, unseen }, timeMs) {
  const shown = shownGame();
  const copy = kept(slot);
  const answers = /** @type {Response[]} */ ([]);
  const options = {
    source,
    swap: "none",
    values: {
      saved: copy?.saved ?? (slot === shown.slot ? shown.saved : ""),
      device: copy?.ahead ? "on" : "off",
      revision: shown.tag,
      request: crypto.getRandomValues(new Uint32Array(1))[0],
      time: timeMs,
      ...values,
    },
    fetch: async (/** @type {string} */ url, /** @type {RequestInit} */ request) => {
      const answer = await send(url, request);
      answers.push(answer);
      if (answer.ok && !unseen) document.dispatchEvent(new Event("game:changing"));
      return unseen ? new Response() : answer;
    },
  };
  await htmx.ajax("POST", ROOT + slotPath(slot) + route, options);

  const [answer] = answers;
  if (!answer?.ok) return false;
  if (answer.headers.has("Game-Stale")) generation += 1;
  outOfDate ||= answer.headers.get("Game-Version") !== html.dataset.version;
  if (unseen) {
    handedBack(slot, answer);
  } else {
    noteReplaced(copy, shownGame(), route);
    keep(shownGame(), answer);
    announceChange();
  }
  return true;
}

// Going from screen to screen: by a link, Back, Forward or Esc. A visit waits in the queue like any
// turn, so the moves before it land first, and the engine answers it when the server does not.
import htmx from "../../vendor/htmx/htmx.esm.min.js";
import { isOverlayOpen } from "../lib/dialogs.js";
import { closest, find, html, on, pathOf, ROOT } from "../lib/dom.js";
import { emit, listen } from "../lib/events.js";
import { readMessages, say, text } from "../lib/messages.js";
import { chosenPlayerId } from "../storage/players.js";
import { currentPlayerId } from "../storage/store.js";
import { afterTurns, drawFirstBoard, enqueue } from "../sync/main.js";
import { locate, SLOT_PATHS } from "../sync/protocol.js";
import { hasGame } from "../sync/shown.js";
import { isStranded } from "../sync/transport.js";
import { restoreScroll, saveScroll } from "./scroll.js";
import { enter, entryState, replaceAddress, setTabState, tabState } from "./state.js";

/** @import {Visit} from "./state.js" */
/**
 * @typedef {object} Script
 * @property {(visit: Visit) => Promise<Record<string, string>> | Record<string, string> | undefined} [needs]
 *   From the device. If there is anything, it is posted to the screen's address.
 * @property {(signal: AbortSignal) => void} open The signal aborts when the player leaves.
 */
/** @typedef {Record<string, () => Promise<Script>>} Scripts By the screen's path. */

/** @type {Scripts} */
let scripts = {};
/** @type {Script["open"]} */
let openBoard;
let onShow = new AbortController();
/** @type {Visit | undefined} */
let latest;

/** @param {Visit["mode"]} mode */
const here = (mode) => ({ address: location.href, mode, entry: entryState() });

/** @type {(address: string, mode?: Visit["mode"]) => Promise<void>} It resolves once that is queued. */
export const openScreen = (address, mode = "push") => go(visitTo(address, mode));

/** @type {(address: string, mode: Visit["mode"]) => Visit} */
function visitTo(address, mode) {
  const { href } = new URL(address, location.href);
  return {
    address: href,
    mode: href === location.href && mode === "push" ? "replace" : mode,
    entry: {},
  };
}

/** Draw the screen on show again, as it stands, or the one that is on its way. */
export function refreshScreen() {
  return afterTurns(() => {
    saveScroll();
    return go(here("refresh"));
  });
}

/** @param {Visit} visit */
async function go(visit) {
  latest = visit;
  const { slot, route } = locate(pathOf(visit.address));
  const values = Object.fromEntries(new URL(visit.address).searchParams);
  if (!route) return enqueue({ route: "resume", slot, values, visit });
  const script = await scriptOf(visit.address);
  // While a script was on its way, the player may have chosen another screen.
  if (script && visit === latest) enqueue({ route: "visit", values, visit, script });
}

/** @type {(address: string) => Promise<Script | undefined>} None if it did not arrive. */
async function scriptOf(address) {
  try {
    return (await scripts[pathOf(address)]?.()) ?? { open() {} };
  } catch {
    say(text("notLoaded"));
  }
}

/**
 * Put a whole screen in the place of the one on show.
 * @param {string} answer
 * @param {import("../sync/queue.js").Turn} turn Without a visit, the answer says which screen it is.
 */
export async function swapScreen(answer, { visit, script }) {
  const hadFocus = document.activeElement !== document.body;
  if ((visit?.mode ?? "push") === "push") saveScroll();
  onShow.abort();
  if (visit) enter(visit);
  const swap = { text: answer, target: find("#screen"), select: "#screen", swap: "outerHTML" };
  await htmx.swap({ ...swap, sourceElement: document.body });
  const { address = "", introduction } = find("#screen").dataset;
  if (!visit) enter(visitTo(address, "push"));
  readMessages();
  wireUp(visit ? script : await scriptOf(address));
  const isNews = visit?.mode !== "refresh";
  find("#announcer").textContent = isNews ? (introduction ?? document.title) : "";
  const hasLostFocus = hadFocus && document.activeElement === document.body;
  if (isNews || hasLostFocus) find("h1").focus({ preventScroll: true });
}

/** @param {Script} [script] */
function wireUp(script) {
  onShow = new AbortController();
  const { game } = tabState();
  if (game) leadBackTo(game);
  emit("screen:opened");
  if (hasGame()) openBoard(onShow.signal);
  else revealScreen();
  script?.open(onShow.signal);
  restoreScroll(onShow.signal);
}

/** @param {import("../sync/shown.js").Slot} game The one that Esc and the way back open. */
export function leadBackTo(game) {
  if (game !== tabState().game) setTabState({ game });
  document.getElementById("way-back")?.setAttribute("href", ROOT + SLOT_PATHS[game]);
}

/** If another player is about to take over, this one's screen stays out of sight. */
export function revealScreen() {
  if (currentPlayerId() === chosenPlayerId()) delete html.dataset.screenHidden;
}

/**
 * Take up the screen that the page came with, or fetch it again if it needs what the device knows.
 * @type {(screenScripts: Scripts, boardScript: Script["open"]) => Promise<void>}
 */
export async function startNavigation(screenScripts, boardScript) {
  [scripts, openBoard] = [screenScripts, boardScript];
  const { screen, address } = find("#screen").dataset;
  // The link to a proxy's sign-in has that query, and a refused plain form leaves its own address.
  if (location.search === "?sign-in") replaceAddress(location.pathname);
  if (address && address !== location.pathname) replaceAddress(address);
  const again = here("refresh");
  if (screen === "shell") return go(again);
  /** @type {Script | undefined} */
  let script;
  if (screen !== "error" && pathOf(location.href) in scripts) {
    html.dataset.screenHidden = "";
    script = await scriptOf(location.href);
    if (!script || latest) return;
    if (script.needs?.(again)) return go(again);
  }
  wireUp(script);
  if (hasGame()) drawFirstBoard();
}

// On the document, so that a control with a listener of its own has had its say.
document.addEventListener("click", (event) => {
  const link = closest(event, "a[href]:not([download], [target])");
  const { ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
  if (!link || defaultPrevented || ctrlKey || metaKey || shiftKey || altKey || isStranded()) return;
  event.preventDefault();
  openScreen(String(link.getAttribute("href")));
});
listen("queue:changed", (turns) =>
  html.toggleAttribute(
    "data-opening",
    turns.some(({ visit }) => visit),
  ),
);
addEventListener("popstate", () => go(here("replace")));
addEventListener("pageshow", ({ persisted }) => persisted && refreshScreen());
html.addEventListener("keydown", ({ key, repeat, isComposing, defaultPrevented }) => {
  if (key !== "Escape" || repeat || isComposing || defaultPrevented || isOverlayOpen()) return;
  document.getElementById("way-back")?.click();
});
on("click", "#menu:popover-open :is(a, button:not([data-keeps-menu]))", () =>
  find("#menu").hidePopover(),
);

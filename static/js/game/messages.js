// Whether the game has something to say. On a small screen that takes room, and can be dismissed.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { isKeyElsewhere } from "../board/keyboard.js";
import { isPaused } from "../clock/timer.js";
import { hideOdds } from "../coach/main.js";
import { find, html, isSmallScreen, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { shownGame } from "../sync/shown.js";

/** Notes that ask the player to do something. They stay until they are dismissed. */
const REQUESTS = ":is(#sign-in, #new-day, #not-saving):not([hidden])";

const isShown = (/** @type {string} */ part) => document.querySelector(part) !== null;
const message = () => String(find("#message").textContent);

let lastMessage = "";
let isRead = false;

/** @param {boolean} isReadNow */
function setRead(isReadNow) {
  [lastMessage, isRead] = [message(), isReadNow];
  drawNote();
}

/** A note is anything that is said, apart from a result. `data-note` tells the style sheets of it. */
export function drawNote() {
  const hasAdvice = isShown("#advice:not(:empty), #coach:not([hidden])");
  const hasNotice = isShown(`#notice:not(:empty), ${REQUESTS}`);
  const hasNote = hasNotice || (hasAdvice && !shownGame().over && !isPaused());
  const note = hasNote ? (isRead ? "read" : "new") : "";
  if (find("#messages").dataset.note !== note) find("#messages").dataset.note = note;
}

/**
 * The answer to a button is news. After a move, the same words again are not, nor are the words that
 * go with the odds or that the server calls quiet. Nor is "Undo brings back your unfinished game",
 * which would take room from a fresh board.
 * @param {import("../sync/queue.js").Turn} turn
 */
export function markMessage({ gestures }) {
  const { showsOdds, isQuiet, over } = shownGame();
  const isOld = message() === lastMessage || showsOdds || isQuiet;
  if (!gestures) find("#messages").scrollTop = 0; // with large text, the focus may have scrolled it
  const mayGo = isRead || !isShown(REQUESTS);
  setRead(gestures ? isOld && !over && mayGo : message() === text("takeBack"));
}

function dismiss() {
  if (find("#messages").contains(document.activeElement)) moveCursor(cursorCell());
  setRead(true);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key !== "Escape" || event.repeat || isKeyElsewhere(event) || hideOdds()) return;
  if (isSmallScreen()) dismiss();
}

/** @param {AbortSignal} signal */
export function watchMessages(signal) {
  isRead = false;
  const changes = new MutationObserver((records) => {
    const hasNewRequest = records.some(({ target }) =>
      /** @type {Element} */ (target).matches(REQUESTS),
    );
    if (hasNewRequest) setRead(false);
    else drawNote();
  });
  changes.observe(find(".news"), { subtree: true, childList: true, attributeFilter: ["hidden"] });
  signal.addEventListener("abort", () => changes.disconnect());
  listen("clock:toggled", drawNote, signal);
  listen("request:refused", () => setRead(false), signal);
  // Scripts speak too, for instance when the server is away.
  listen("message:said", () => message() !== lastMessage && setRead(false), signal);
  html.addEventListener("keydown", onKeyDown, { signal });
}

on("click", "#dismiss", dismiss);

// On a small screen a message takes room from the board, so it can be dismissed.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { isKeyElsewhere } from "../board/keyboard.js";
import { hideOdds } from "../coach/main.js";
import { find, html, isSmallScreen, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { shownGame } from "../sync/shown.js";

const message = () => String(find("#message").textContent);

let lastMessage = "";

/** @param {boolean} isRead */
function setRead(isRead) {
  lastMessage = message();
  find("#messages").toggleAttribute("data-read", isRead);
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
  setRead(gestures ? isOld && !over : message() === text("takeBack"));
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
  listen("request:refused", () => setRead(false), signal);
  // Scripts speak too, for instance when the server is away.
  listen("message:said", () => message() !== lastMessage && setRead(false), signal);
  listen("storage:unsaved", () => setRead(false), signal);
  html.addEventListener("keydown", onKeyDown, { signal });
}

on("click", "#dismiss", dismiss);

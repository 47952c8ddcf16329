// Putting the message and the result panel aside, and bringing them back.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { isKeyElsewhere } from "../board/keyboard.js";
import { showWhatIsPointedAt } from "../board/view.js";
import { hideOdds } from "../coach/main.js";
import { closest, find, html, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { shownGame } from "../sync/shown.js";
import { isUncovered, keepClear } from "./placement.js";

const COACHS_MARKS = ["[data-sign]", "[data-proof]", "[data-hint]"];

const game = () => find("#game");
const messages = () => find("#messages");
const message = () => find("#message");

let lastMessage = "";
/** The game whose result has been put aside. */
let asideId = "";

/** @param {boolean} isRead A small screen then takes the message off the board. */
const setRead = (isRead) => messages().toggleAttribute("data-read", isRead);

export function placeResult() {
  const { id, status, over, covered, showsOdds } = shownGame();
  messages().toggleAttribute("data-is-win", status === "won");
  const focused = document.activeElement?.id;
  if (!over) asideId = "";
  const isAside = asideId === id || showsOdds;
  if (over && !covered) game().dataset.result = isAside ? "aside" : "panel";
  else delete game().dataset.result;
  // Each of these two buttons takes the other's place.
  if (focused === (isAside ? "put-aside" : "bring-back")) {
    find(isAside ? "#bring-back" : "#put-aside").focus();
  }
  keepClear();
}

/** If the panel hid the cells that its verdict is about, the verdict stays to be read beside them. */
function putAside() {
  const marks = [...find("#board").querySelectorAll(COACHS_MARKS.join())];
  const wereHidden = game().dataset.result === "panel" && !marks.every(isUncovered);
  if (wereHidden) showWhatIsPointedAt(COACHS_MARKS);
  setRead(!wereHidden);
  asideId = shownGame().id;
  placeResult();
}

/** @type {(isRead: boolean) => void} */
function rememberMessage(isRead) {
  lastMessage = String(message().textContent);
  setRead(isRead);
}

/**
 * The answer to a button is news. After a move, the same words again are not, nor are the words that
 * go with the odds or that the server calls quiet. Nor is "Undo brings back your unfinished game",
 * which would cover part of a fresh board.
 * @param {import("../sync/queue.js").Turn} turn
 */
export function markMessage({ gestures }) {
  const { showsOdds, isQuiet, over } = shownGame();
  const isOld = message().textContent === lastMessage || showsOdds || isQuiet;
  rememberMessage(gestures ? isOld && !over : message().textContent === text("takeBack"));
}

/**
 * If a shorter page of a proof shrank the result panel, New game would slide under the next click.
 * @param {import("../sync/queue.js").Turn} turn
 */
export function keepMessageHeight({ route }) {
  message().style.minHeight = route.endsWith("proof") ? `${message().offsetHeight}px` : "";
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key !== "Escape" || event.repeat || isKeyElsewhere(event) || hideOdds()) return;
  if (messages().contains(document.activeElement)) moveCursor(cursorCell());
  putAside();
}

/** @param {AbortSignal} signal */
export function watchMessages(signal) {
  listen("request:refused", () => rememberMessage(false), signal);
  // Scripts speak too, for instance when the server is away.
  const onSaid = () => message().textContent !== lastMessage && rememberMessage(false);
  listen("message:said", onSaid, signal);
  listen("storage:unsaved", () => setRead(false), signal);
  html.addEventListener("keydown", onKeyDown, { signal });
}

on("click", "#put-aside", putAside);
on("click", "#bring-back", () => {
  asideId = "";
  hideOdds();
  placeResult();
});
on("click", "#game:not([data-result=panel]) .news", (_, event) => {
  if (!closest(event, "a, button")) setRead(true);
});

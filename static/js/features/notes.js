// Putting the message and the result panel aside, and bringing them back.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { showWhatIsPointedAt } from "../board/view.js";
import { onChange, shownGame } from "../game/shown.js";
import { closest, find, listen, on } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { onTurn } from "../sync/delivery.js";
import { isUncovered, keepClear } from "./keep-clear.js";
import { hideOdds } from "./odds.js";

const COACHS_MARKS = ["[data-sign]", "[data-proof]", "[data-hint]"];

const game = find("#game");
const notes = find("#notes");
const message = find("#message");

let lastMessage = "";
/** The game whose result has been put aside. */
let asideId = "";

/** @param {boolean} isRead A small screen then takes the message off the board. */
const setRead = (isRead) => notes.toggleAttribute("data-read", isRead);

function showResult() {
  const { id, status, over, covered, showsOdds } = shownGame();
  notes.toggleAttribute("data-is-win", status === "won");
  const focused = document.activeElement?.id;
  if (!over) asideId = "";
  const isAside = asideId === id || showsOdds;
  if (over && !covered) game.dataset.result = isAside ? "aside" : "panel";
  else delete game.dataset.result;
  // Each of these two buttons takes the other's place.
  if (focused === (isAside ? "put-aside" : "bring-back")) {
    find(isAside ? "#bring-back" : "#put-aside").focus();
  }
  keepClear();
}

/** If the panel hid the cells that its verdict is about, the verdict stays to be read beside them. */
function putAside() {
  const marks = [...find("#board").querySelectorAll(COACHS_MARKS.join())];
  const wereHidden = game.dataset.result === "panel" && !marks.every(isUncovered);
  if (wereHidden) showWhatIsPointedAt(COACHS_MARKS);
  setRead(!wereHidden);
  asideId = shownGame().id;
  showResult();
}

/** @type {(isRead: boolean) => void} */
function noteMessage(isRead) {
  lastMessage = String(message.textContent);
  setRead(isRead);
}

// The answer to a button is news. After a move, the same words again are not, nor are the words
// that go with the odds or that the server calls quiet. Nor is the word about Undo, which would
// cover part of a fresh board.
onTurn("accepted", ({ gestures }) => {
  const { showsOdds, isQuiet, over } = shownGame();
  const isOld = message.textContent === lastMessage || showsOdds || isQuiet;
  noteMessage(gestures ? isOld && !over : message.textContent === text("takeBack"));
});
// If a shorter step shrank the result panel, New game would slide under the next click on Next.
onTurn("sending", ({ route }) => {
  message.style.minHeight = route === "proof" ? `${message.offsetHeight}px` : "";
});
onTurn("refused", () => noteMessage(false));
listen("htmx:after:swap", ({ ctx }) => ctx.response?.raw.ok === false && noteMessage(false));
// Scripts speak too, for instance when the server is away.
listen("message:said", () => message.textContent !== lastMessage && noteMessage(false));
listen("storage:failed", () => setRead(false));
onChange(showResult);

on("click", "#put-aside", putAside);
on("click", "#bring-back", () => {
  asideId = "";
  hideOdds();
  showResult();
});
on("click", "#game:not([data-result=panel]) .news", (_, event) => {
  if (!closest(event, "a, button")) setRead(true);
});
listen("keys:escape", () => {
  if (hideOdds()) return;
  if (notes.contains(document.activeElement)) moveCursor(cursorCell());
  putAside();
});

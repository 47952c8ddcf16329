// The message and the result panel. Where they lie over the board, they keep clear of what they
// point at, and can be put aside.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { onChange, shownGame } from "../game/shown.js";
import { closest, find, listen, on } from "../lib/dom.js";

/** How much it matters that each kind of cell stays in sight. */
const WEIGHTS = {
  "[data-state=exploded]": 1000,
  "[data-hint]": 100,
  "[data-proof], [data-state=wrong-flag], .aid": 1,
};

const game = find("#game");
const notes = find("#notes");
const news = find(".news");
const message = find("#message");

let lastMessage = "";
/** The game whose result has been put aside. */
let asideId = "";

function showResult() {
  const { id, over, covered, showsOdds } = shownGame();
  if (!over) asideId = "";
  const place = asideId === id || showsOdds ? "aside" : "panel";
  if (over && !covered) game.dataset.result = place;
  else delete game.dataset.result;
  keepClear();
}

function putAside() {
  asideId = shownGame().id;
  notes.dataset.read = "";
  showResult();
}

/** The style sheets give each note two places, at opposite ends of the board. */
function keepClear() {
  if (!message.textContent) return;
  // With large text it may scroll, and the keys must then be able to reach it.
  news.tabIndex = news.scrollHeight > news.clientHeight + 1 ? 0 : -1;
  const note = game.dataset.result === "panel" ? notes : news;
  notes.removeAttribute("data-flipped");
  const usually = weightUnder(note);
  if (!usually) return;
  notes.dataset.flipped = "";
  notes.toggleAttribute("data-flipped", weightUnder(note) < usually);
}

/** @param {Element} note */
function weightUnder(note) {
  let total = 0;
  for (const [selector, weight] of Object.entries(WEIGHTS)) {
    for (const cell of find("#board").querySelectorAll(selector)) {
      if (overlap(cell.getBoundingClientRect(), note.getBoundingClientRect())) total += weight;
    }
  }
  return total;
}

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// The same words come again with each move, for instance while the odds are on.
function noteMessage() {
  if (message.textContent === lastMessage) return;
  lastMessage = String(message.textContent);
  delete notes.dataset.read;
}

new MutationObserver(noteMessage).observe(message, { childList: true });
listen("storage:failed", () => delete notes.dataset.read);
listen("board:resized", () => requestAnimationFrame(keepClear));
onChange(showResult);

on("click", "#put-aside", () => {
  putAside();
  find("#bring-back").focus();
});
on("click", "#bring-back", () => {
  asideId = "";
  if (shownGame().showsOdds) find("#odds").click();
  showResult();
  find("#put-aside").focus();
});
on("click", "#game:not([data-result=panel]) .news", (_, event) => {
  if (!closest(event, "a, button")) notes.dataset.read = "";
});

listen("keys:escape", () => {
  if (shownGame().showsOdds) return find("#odds").click();
  if (notes.contains(document.activeElement)) moveCursor(cursorCell());
  putAside();
});

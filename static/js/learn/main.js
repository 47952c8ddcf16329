// A lesson or a drill on the board: filing its result, and showing the right controls.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { isFlagMode } from "../board/play.js";
import { elapsedMs } from "../clock/timer.js";
import { find, html, isTouchScreen } from "../lib/dom.js";
import { openContentsIfUnchosen } from "./contents.js";
import { fileMistake } from "./mistakes.js";
import { addProgress } from "./store.js";

let shownId = "";
let filedId = "";
let solvedId = "";

/** @param {DOMStringMap} lesson A drill is missed at its first slip, even if it is then skipped. */
function file({ kind, topic = "", solved, missed }) {
  if (kind === "lesson" && solved !== undefined) addProgress({ lessons: [topic] });
  if (!["drill", "mistake"].includes(String(kind)) || (solved ?? missed) === undefined) return;
  if (filedId === shownId) return;
  filedId = shownId;
  const isRight = missed === undefined;
  addProgress({ drills: { [topic]: [[Date.now(), isRight ? elapsedMs() : null]] } });
  if (kind === "mistake") fileMistake(isRight);
}

function begin() {
  // The lesson on flags may have left it on.
  if (isFlagMode() && document.querySelector(".control[data-move=open]"))
    find("#flag-mode").click();
  // The focus may be on the link that led here, and the keys must be able to play at once.
  if (!html.dataset.input || document.querySelector("dialog[open]")) return;
  const key = find("#board").querySelector("[data-proof=key]");
  moveCursor(key instanceof HTMLElement ? Number(key.dataset.cell) : cursorCell());
}

/** @param {import("../sync/shown.js").Game} game */
export function drawExercise({ slot, id }) {
  if (slot !== "learn") return;
  if (id !== shownId) begin();
  shownId = id;
  const { dataset } = find("#lesson");
  file(dataset);
  if ("solved" in dataset && solvedId !== id) {
    solvedId = id;
    if (html.dataset.input === "keys") find("#onward").focus();
  }
  openContentsIfUnchosen();
}

/** @param {string} device */
function showControlsOf(device) {
  const { dataset } = find("#messages");
  if (dataset.inHand !== device) dataset.inHand = device;
}

export const showLikelyControls = () => showControlsOf(isTouchScreen() ? "touch" : "mouse");

addEventListener("pointerdown", ({ pointerType }) => {
  showControlsOf(pointerType === "mouse" ? "mouse" : "touch");
});
addEventListener("keydown", () => html.dataset.input === "keys" && showControlsOf("keys"));

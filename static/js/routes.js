// Every route that the page asks for: its kind, what it needs from the device, and what follows its
// answer. A name with no slot stands for that route in any slot. docs/protocol.md has the kinds.
import { moveCursorToHint } from "./board/cursor.js";
import { forgetPointer } from "./board/keyboard.js";
import { showFigures } from "./board/panning.js";
import { countClicks, gestureFields } from "./board/play.js";
import { rememberLastMove, showNamedCells } from "./board/view.js";
import { hintFields } from "./coach/main.js";
import { mayStartDaily, rehearsalFields, startFields, unfinishedDayFields } from "./daily/main.js";
import { closeCustomForm } from "./game/custom-form.js";
import { fileResult } from "./game/result.js";
import { playSound } from "./game/sounds.js";
import { offerTakeBack, takeBackFields, undoFields } from "./game/take-back.js";
import { isNotPaused } from "./game/tools.js";
import { collectFromEnding, collectFromHint } from "./learn/collecting.js";
import { openDialog } from "./lib/dialogs.js";
import { find, isPressed } from "./lib/dom.js";
import { emit } from "./lib/events.js";
import { openScreen } from "./screens/navigation.js";
import { divertResultLink } from "./sharing/loading.js";
import { showLoadedBoard } from "./sharing/offer.js";
import { studyAfterEnding } from "./study/after-game.js";

/** @type {import("./sync/main.js").Routes} */
export const ROUTES = {
  gesture: {
    kind: "move",
    needs: [gestureFields, rehearsalFields],
    after: [
      countClicks,
      fileResult,
      collectFromEnding,
      studyAfterEnding,
      rememberLastMove,
      playSound,
    ],
  },
  undo: { kind: "move", canEnqueue: isNotPaused, needs: [undoFields] },
  hint: {
    kind: "move",
    canEnqueue: isNotPaused,
    needs: [hintFields],
    after: [collectFromHint, moveCursorToHint, forgetPointer],
  },
  proof: { kind: "move", onceDrawn: [showNamedCells] },
  "toggle-odds": { kind: "move", canEnqueue: isNotPaused, onceDrawn: [showFigures] },
  "hide-odds": { kind: "move" },
  analyse: { kind: "move", canEnqueue: isNotPaused, onceDrawn: [openAnalysis] },
  replay: { kind: "move", after: [offerTakeBack] },
  "take-back": { kind: "move", needs: [takeBackFields] },

  "learn/gesture": { kind: "move", needs: [gestureFields], after: [rememberLastMove, playSound] },
  "learn/hint": { kind: "move", after: [moveCursorToHint, forgetPointer] },
  "learn/analyse": { kind: "move", onceDrawn: [openAnalysis] },
  "learn/proof": { kind: "move", onceDrawn: [showNamedCells] },

  new: { kind: "start", after: [closeCustomForm, offerTakeBack] },
  "daily/new": { kind: "start", canEnqueue: mayStartDaily, needs: [startFields] },
  load: {
    kind: "start",
    returnsScreen: true,
    canEnqueue: divertResultLink,
    needs: [unfinishedDayFields],
    after: [showLoadedBoard, offerTakeBack],
  },
  shared: { kind: "start", needs: [unfinishedDayFields], after: [showLoadedBoard, offerTakeBack] },
  "analysis/play": { kind: "start", after: [offerTakeBack] },
  try: { kind: "start", after: [offerTakeBack] },

  resume: { kind: "redraw", needs: [rehearsalFields] },
  visit: { kind: "visit" },

  "review/comment": {
    kind: "query",
    isWanted: isStepOnShow,
    before: [() => emit("review:comment-arriving")],
    after: [() => emit("review:comment-drawn")],
  },
  "review/analyse": { kind: "query", after: [openAnalysis] },
  analysis: {
    kind: "query",
    isWanted: isLatestQuestion,
    before: [() => emit("analysis:answer-arriving")],
    after: [() => emit("analysis:answer-drawn")],
  },
  share: {
    kind: "query",
    // A daily's dialog has opened at the press, and may have been closed since.
    after: [({ source }) => source.dataset.sharesDay || openDialog("share")],
  },
  density: { kind: "query" },
};

/** @param {import("./sync/main.js").Query} query A comment belongs to one step, and the player may have moved on. */
function isStepOnShow({ values }) {
  if (isPressed(find("#review-play"))) return false;
  return find("#timeline input", HTMLInputElement).value === values.step;
}

/** @param {import("./sync/main.js").Query} query The player may have edited on, or asked something else. */
function isLatestQuestion({ values }) {
  const fields = new FormData(find("#question", HTMLFormElement));
  return [...fields].every(([name, value]) => values[name] === value);
}

function openAnalysis() {
  openScreen(find("#analysis-link", HTMLAnchorElement).href);
}

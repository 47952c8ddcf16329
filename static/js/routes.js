// Every route that the page asks for: its kind, what it needs from the device, and what follows its
// answer. A name with no slot stands for that route in any slot. docs/protocol.md has the kinds.
import { moveCursorToHint } from "./board/cursor.js";
import { forgetPointer } from "./board/keyboard.js";
import { countClicks, gestureFields } from "./board/play.js";
import { rememberLastMove, showProofPage } from "./board/view.js";
import { hintFields } from "./coach/main.js";
import { mayStartDaily, rehearsalFields, startFields, unfinishedDayFields } from "./daily/main.js";
import { closeCustomForm } from "./game/custom-form.js";
import { fileResult } from "./game/result.js";
import { playSound } from "./game/sounds.js";
import { offerWayBack, takeBackFields, undoFields } from "./game/take-back.js";
import { isNotPaused } from "./game/tools.js";
import { showContents } from "./learn/contents.js";
import { collectFromEnding, collectFromHint, nextMistakeFields } from "./learn/mistakes.js";
import { emit } from "./lib/events.js";
import { isStepOnShow, showPin, subjectFields } from "./review/subject.js";
import { isBoardLink } from "./sharing/loading.js";
import { showLoadedBoard } from "./sharing/offer.js";

/** @type {import("./sync/main.js").Routes} */
export const ROUTES = {
  gesture: {
    kind: "move",
    needs: [gestureFields, rehearsalFields],
    after: [countClicks, fileResult, collectFromEnding, rememberLastMove, playSound],
  },
  undo: { kind: "move", canEnqueue: isNotPaused, needs: [undoFields] },
  hint: {
    kind: "move",
    canEnqueue: isNotPaused,
    needs: [hintFields],
    after: [collectFromHint, moveCursorToHint, forgetPointer],
  },
  proof: { kind: "move", after: [showProofPage] },
  "toggle-odds": { kind: "move", canEnqueue: isNotPaused },
  "hide-odds": { kind: "move" },
  replay: { kind: "move", after: [offerWayBack] },
  "take-back": { kind: "move", needs: [takeBackFields] },

  new: { kind: "start", after: [closeCustomForm, offerWayBack] },
  "daily/new": { kind: "start", canEnqueue: mayStartDaily, needs: [startFields] },
  shared: {
    kind: "start",
    canEnqueue: isBoardLink,
    needs: [unfinishedDayFields],
    after: [showLoadedBoard, offerWayBack],
  },
  import: { kind: "start", after: [showLoadedBoard, offerWayBack] },
  try: { kind: "start", after: [offerWayBack] },
  "learn/mistake": { kind: "start", needs: [nextMistakeFields] },

  resume: { kind: "redraw", needs: [rehearsalFields] },
  forget: { kind: "redraw" },

  "review/screen": {
    kind: "query",
    needs: subjectFields,
    after: [showPin, ({ source }) => emit("review:drawn", source)],
  },
  "review/comment": {
    kind: "query",
    isWanted: isStepOnShow,
    before: [() => emit("review:comment-arriving")],
    after: [() => emit("review:comment-drawn")],
  },
  share: { kind: "query", after: [() => emit("share:drawn")] },
  "learn/contents": { kind: "query", after: [showContents] },
  "learn/guessing": { kind: "query", after: [showContents] },
  density: { kind: "query" },
  help: { kind: "query" },
};

// The analysis board: its controls, and drawing each answer.
import { cellAt } from "../board/cells.js";
import { catchFocus, drawCursor, rememberFocus, watchFocus } from "../board/cursor.js";
import { scrollToShow } from "../board/panning.js";
import { drawBoard, prepareBoard, watchSize } from "../board/view.js";
import { closest, find, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { copyWithFeedback } from "../lib/output.js";
import { setInAddress, throttled } from "../screens/state.js";
import { enqueue } from "../sync/main.js";
import { watchPointer } from "./brushes.js";
import { Editor } from "./editor.js";
import { watchKeys } from "./keys.js";
import { toText, withSetup } from "./sheet.js";

/** @type {Editor | undefined} */
let editor;
let answerCount = 0;
/** The id of the control that had the focus as an answer came. */
let focusedId = "";

/** @param {AbortSignal} signal */
export function open(signal) {
  // The form is for asking without scripts.
  find("#cells").replaceWith(find("#stage"));
  editor = new Editor();
  signal.addEventListener("abort", () => (editor = undefined));
  for (const watch of [watchPointer, watchKeys]) watch(editor, signal);
  for (const watch of [watchSize, watchFocus]) watch(signal);
  find("#analysis-side").addEventListener("toggle", showOpenGuess, { capture: true });
  showBrush();
  draw();
}

function draw() {
  drawBoard({ tag: String(++answerCount) });
  drawCursor({ tag: "", over: true });
}

const showCodeInAddress = throttled(() => {
  if (editor) setInAddress("position", String(find("#status").dataset.code));
});

listen("analysis:answer-arriving", () => {
  focusedId = document.activeElement?.closest("#findings") ? document.activeElement.id : "";
  prepareBoard();
  rememberFocus();
});
listen("analysis:answer-drawn", () => {
  find("#analysis-answer").removeAttribute("aria-busy");
  draw();
  showCodeInAddress();
  if (focusedId)
    (document.getElementById(focusedId) ?? document.getElementById("guesses"))?.focus({
      preventScroll: true,
    });
  catchFocus();
  if (!document.activeElement?.closest("#analysis-size")) find("#analysis-side").scrollTo(0, 0);
  showOpenGuess();
});

/** The guess whose numbers are on show stands out on the board. It, or else the best, is in view. */
function showOpenGuess() {
  const [open, best] = ["[open]", "details"].map((selector) => {
    const guess = document.querySelector(`#guesses ${selector}`);
    return guess && cellAt(Number(guess.getAttribute("data-guess")));
  });
  document.querySelector("[data-ui-chosen]")?.removeAttribute("data-ui-chosen");
  open?.setAttribute("data-ui-chosen", "");
  if (best) scrollToShow([open ?? best]);
}

on("submit", "#findings form", (form, event) => {
  event.preventDefault();
  const { submitter } = /** @type {SubmitEvent} */ (event);
  if (!editor) return;
  if (submitter?.id === "play-from-here")
    return enqueue({
      route: "analysis/play",
      slot: "game",
      values: { position: toText(editor.sheet) },
    });
  editor.ask(Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (form), submitter)));
});
on("click", "#guesses [data-count]", ({ dataset }, event) => {
  editor?.put(Number(closest(event, "[data-guess]")?.dataset.guess), String(dataset.count));
});

/** A finger paints with a brush, and pans without one. */
function showBrush() {
  find("#analysis").dataset.brush = find("#brushes :checked", HTMLInputElement).value;
}
on("change", "#brushes", showBrush);
on("click", "#undo-edit", () => editor?.undo());
on("click", "#clear-board", () => {
  editor?.change({ ...editor.sheet, rows: [] });
  find("#brushes [value='1']").click();
});

on("input", "#mine-count", (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  field.value = field.value.normalize("NFKC").replace(/\D/g, "");
  editor?.change({ ...editor.sheet, mines: field.value }, field);
});
on("change", "#analysis-size input", (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  const value = field.type === "checkbox" ? field.checked : field.valueAsNumber;
  if (field.reportValidity()) editor?.change(withSetup(editor.sheet, { [field.name]: value }));
});
on("click", "[data-preset]", ({ dataset }) => {
  const [width, height, mines] = String(dataset.preset).split(" ");
  editor?.change(withSetup(editor.sheet, { width: Number(width), height: Number(height), mines }));
});

on("click", "#analysis [data-copy]", (button) => {
  if (!editor) return;
  const link = new URL(`?position=${find("#status").dataset.code}`, location.href).href;
  copyWithFeedback(
    button,
    button.dataset.copy === "link" ? link : toText(editor.sheet),
    text("copy.done"),
  );
});

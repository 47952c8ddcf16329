// The review dialog. The server draws and judges each step; this only asks for them.
import htmx from "../vendor/htmx/htmx.esm.min.js";
import { fit } from "./board/fit.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { closest, find, html, on, ROOT } from "./dom.js";
import { shownGame } from "./game.js";
import { enqueue } from "./requests/queue.js";

/** @import {Slot} from "./game.js" */

/** The height of the dialog's heading, summary, controls and caption. */
const AROUND_BOARD_PX = 310;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const dialog = find("#review", HTMLDialogElement);
/** @type {Slot} Where "Try from here" puts its game. */
let slot = "game";
let playback = 0;
let drawing = false;
let outdated = false;

/**
 * @param {string} reviewed A saved game.
 * @param {Slot} practiceSlot
 */
export async function review(reviewed, practiceSlot) {
  slot = practiceSlot;
  await htmx.ajax("POST", `${ROOT}review`, { target: "#review-body", values: { reviewed } });
  if (!find("#review-body").childElementCount) return closeDialogs();
  await openDialog("review");
  fitBoard();
  showMove();
  slider().focus();
}

export function reviewShownGame() {
  return review(shownGame().saved, shownGame().slot);
}

function slider() {
  return find("#review [name=step]", HTMLInputElement);
}

function fitBoard() {
  const board = dialog.querySelector(".board");
  if (!(board instanceof HTMLElement)) return;
  const frame = find("#review-board");
  const body = find("#review-body");
  const width = body.clientWidth - 2 * parseFloat(getComputedStyle(frame).paddingLeft);
  const portrait = html.clientHeight > html.clientWidth;
  fit(board, { width, height: html.clientHeight - AROUND_BOARD_PX, portrait });
}

function showMove() {
  // Where they cannot all be in view, the last wins.
  for (const part of ["[data-proof]", "[data-hint]", "[data-played]"]) {
    dialog.querySelector(part)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** Draw the step that the slider is on. A drag skips those that there is no time for. */
async function draw() {
  outdated = true;
  if (drawing) return;
  drawing = true;
  while (outdated && dialog.open) {
    outdated = false;
    const { scrollLeft: left, scrollTop: top } = find("#review-board");
    await htmx.ajax("POST", `${ROOT}review/step`, { source: "#review-controls", swap: "none" });
    fitBoard();
    dialog.querySelector("#review-board")?.scrollTo({ left, top });
    showMove();
  }
  drawing = false;
}

/** @param {number} step */
function goTo(step) {
  slider().valueAsNumber = step;
  draw();
}

function playNext() {
  const step = slider().valueAsNumber;
  const delay = find("#review-controls").dataset.delays?.split(" ")[step];
  if (!delay) return stop();
  find("#review-play").ariaPressed = "true";
  playback = setTimeout(() => {
    goTo(step + 1);
    playNext();
  }, Number(delay));
}

function stop() {
  clearTimeout(playback);
  dialog.querySelector("#review-play")?.setAttribute("aria-pressed", "false");
}

on("input", "#review-controls input", (input) => {
  if (input === slider()) stop();
  draw();
});

on("click", "#review [data-by], #review [data-to]", ({ dataset }) => {
  stop();
  goTo(dataset.to ? Number(dataset.to) : slider().valueAsNumber + Number(dataset.by));
});

on("click", "#review-play", (button) => {
  if (button.ariaPressed === "true") return stop();
  if (slider().value === slider().max) goTo(0);
  playNext();
});

on("click", "#review-try", () => {
  const values = {
    reviewed: find("#review [name=reviewed]", HTMLInputElement).value,
    step: slider().value,
  };
  closeDialogs();
  enqueue({ route: "try", slot, values });
});

dialog.addEventListener("keydown", (event) => {
  if (!ARROWS[event.key] || event.altKey || event.metaKey || closest(event, "[name=step]")) return;
  event.preventDefault();
  stop();
  goTo(slider().valueAsNumber + ARROWS[event.key]);
});

dialog.addEventListener("close", () => {
  stop();
  if (!dialog.open) find("#review-body").replaceChildren();
});
addEventListener("resize", fitBoard);

// The review's slider, playback and fit. htmx fetches each step, which the server draws.
import { fit } from "../board/fit.js";
import "../lib/dialogs.js"; // Its listener opens the dialog, before ours measures it.
import { closest, find, html, listen, on } from "../lib/dom.js";

/** The height of the dialog's heading, summary, controls and caption. */
const AROUND_BOARD_PX = 310;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const dialog = find("#review", HTMLDialogElement);
const body = find("#review-body");
const slider = () => find("#review [name=step]", HTMLInputElement);
let playback = 0;
let scroll = { left: 0, top: 0 };

function fitBoard() {
  if (!dialog.open) return;
  const padding = parseFloat(getComputedStyle(find("#review-board")).paddingLeft);
  fit(find("#review .board"), {
    width: body.clientWidth - 2 * padding,
    height: html.clientHeight - AROUND_BOARD_PX,
    portrait: html.clientHeight > html.clientWidth,
  });
}

/** @param {number} step */
function goTo(step) {
  slider().valueAsNumber = step;
  body.dispatchEvent(new Event("step"));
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

body.addEventListener("htmx:before:swap", () => {
  const frame = dialog.querySelector("#review-board");
  scroll = { left: frame?.scrollLeft ?? 0, top: frame?.scrollTop ?? 0 };
});

listen("htmx:after:swap", ({ ctx }) => {
  if (ctx.target !== body || !dialog.open) return;
  fitBoard();
  find("#review-board").scrollTo(scroll);
  // Where they cannot all be in view, the last wins.
  for (const part of ["[data-proof]", "[data-hint]", "[data-played]"]) {
    dialog.querySelector(part)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});

on("input", "#review [name=step]", stop);

on("click", "#review [data-by], #review [data-to]", ({ dataset }) => {
  stop();
  goTo(dataset.to ? Number(dataset.to) : slider().valueAsNumber + Number(dataset.by));
});

on("click", "#review-play", (button) => {
  if (button.ariaPressed === "true") return stop();
  if (slider().value === slider().max) goTo(0);
  playNext();
});

dialog.addEventListener("keydown", (event) => {
  if (!ARROWS[event.key] || event.altKey || event.metaKey || closest(event, "[name=step]")) return;
  event.preventDefault();
  stop();
  goTo(slider().valueAsNumber + ARROWS[event.key]);
});

dialog.addEventListener("close", () => {
  stop();
  scroll = { left: 0, top: 0 };
  if (!dialog.open) body.replaceChildren();
});
addEventListener("resize", fitBoard);

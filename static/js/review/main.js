// The review's controls: its buttons, the timeline and the keys. They all drive one Playback.
import { closest, find, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { Playback } from "./playback.js";
import { stepToResume } from "./resuming.js";
import { nextAmong, timeAt } from "./timeline.js";

/** A press this near to a marker means the marker. */
const SNAP_PX = 10;
/** As in review.css: the summary has no room beside the board. */
const NARROW = matchMedia("(width < 60rem), (height < 30rem)");

const dialog = find("#review", HTMLDialogElement);
const body = find("#review-body");
const resizes = new ResizeObserver(() => playback?.stage.fit());
/** @type {Playback | undefined} */
let playback;

/** @param {boolean} isShown */
function showSummary(isShown) {
  dialog.toggleAttribute("data-summary", isShown);
  body.querySelector("#review-fold")?.setAttribute("aria-expanded", String(isShown));
}

function markedSteps() {
  const markers = body.querySelectorAll("[data-marker]");
  return [...markers].map((marker) => Number(marker.getAttribute("data-marker")));
}

/** @param {number} x The step of the marker that is there, or nearly. A pause is marked at its start. */
function markerAt(x) {
  const near = [...body.querySelectorAll("[data-marker]")].map((marker) => {
    const { left, width } = marker.getBoundingClientRect();
    const distance = Math.abs((marker.matches("rect") ? left : left + width / 2) - x);
    return { step: Number(marker.getAttribute("data-marker")), distance };
  });
  const [nearest] = near.sort((a, b) => a.distance - b.distance);
  return nearest?.distance < SNAP_PX ? nearest.step : undefined;
}

const focusTimeline = () => find("#timeline input").focus({ preventScroll: true });

function end() {
  playback?.stop();
  playback = undefined;
  resizes.disconnect();
}

/** @param {number} [step] Without one, it begins at the game's end. */
function begin(step) {
  showSummary(!NARROW.matches);
  playback = new Playback();
  resizes.observe(find("#review-stage"));
  focusTimeline();
  if (step !== undefined) playback.goToStep(step);
}

listen("review:drawn", (source) => {
  end();
  if (dialog.open) begin(stepToResume(source));
});
if (dialog.open) begin();

// The last comment's marks go only now, or the board would flicker at each change of an option.
listen("review:comment-arriving", () => playback?.film.show(playback.film.step));
listen("review:comment-drawn", () => {
  find("#review-caption").removeAttribute("aria-busy");
  playback?.stage.point();
});

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  end();
  body.replaceChildren();
});

on("click", "#review-play", () => (playback?.isPlaying ? playback.pause() : playback?.play()));
on("click", "#review-zoom", () => playback?.stage.toggleZoom());
on("click", "#review [data-by]", ({ dataset }) => {
  playback?.goToStep(playback.film.step + Number(dataset.by));
});
on("input", "#timeline input", (slider) => {
  playback?.goToStep(/** @type {HTMLInputElement} */ (slider).valueAsNumber);
});
on("change", "#review .step-options input", () => playback?.pause());

on("click", "#review-fold", () => {
  if (NARROW.matches && playback?.isPlaying) playback.pause();
  showSummary(!dialog.hasAttribute("data-summary"));
});
NARROW.addEventListener("change", () => showSummary(!NARROW.matches));

on("click", "#review [data-steps]", ({ dataset }) => {
  if (!playback) return;
  const steps = String(dataset.steps).split(" ").map(Number);
  const step = nextAmong(steps, playback.film.step, 1) ?? steps[0];
  if (steps.length > 1) dataset.place = `${steps.indexOf(step) + 1}/${steps.length}`;
  // A proof of the move would take the place of the finding that the player asked to see.
  find("#review [name=proof]", HTMLInputElement).checked = false;
  if (NARROW.matches) showSummary(false);
  playback.goToStep(step);
});

/** @param {PointerEvent} event */
function scrub(event) {
  const plot = closest(event, "#timeline .plot");
  const isPress = event.type === "pointerdown" && event.button === 0;
  if (!playback || !plot || !(isPress || plot.hasPointerCapture(event.pointerId))) return;
  const { readings } = playback.film;
  const { x, width } = plot.getBoundingClientRect();
  const marked = isPress ? markerAt(event.x) : undefined;
  if (isPress) plot.setPointerCapture(event.pointerId);
  if (marked !== undefined) playback.goToStep(marked);
  else playback.goToTime(timeAt(readings, (event.x - x) / width));
}
dialog.addEventListener("pointerdown", scrub);
dialog.addEventListener("pointermove", scrub);

// After a press of the mouse, Space still plays and does not press that control again.
on("click", "#timeline, #review :is(.transport button, [data-steps])", (_control, event) => {
  const isByPointer = /** @type {MouseEvent} */ (event).detail > 0;
  if (isByPointer) focusTimeline();
});

/** @type {(key: string, film: import("./film.js").Film) => number | undefined} */
function destination(key, { step, lastStep }) {
  return {
    ArrowLeft: step - 1,
    ArrowRight: step + 1,
    Home: 0,
    End: lastStep,
    PageUp: nextAmong(markedSteps(), step, -1) ?? 0,
    PageDown: nextAmong(markedSteps(), step, 1) ?? lastStep,
  }[key];
}

dialog.addEventListener("keydown", (event) => {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (!playback || altKey || ctrlKey || metaKey || closest(event, "select")) return;
  // In the summary, the other keys scroll.
  if (closest(event, "#review-summary") && !key.startsWith("Arrow")) return;
  const step = destination(key, playback.film);
  if (step !== undefined) playback.goToStep(step);
  else if (key !== " " || closest(event, "a, button, label")) return;
  else if (!event.repeat) find("#review-play").click();
  event.preventDefault();
});

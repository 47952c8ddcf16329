// The review's controls: its buttons, the timeline and the keys. They all drive one Playback.
import { isOverlayOpen, openDialog } from "../lib/dialogs.js";
import { closest, find, html, on, ROOT } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { say, text } from "../lib/messages.js";
import { openScreen } from "../screens/navigation.js";
import { inAddress, setInAddress, throttled } from "../screens/state.js";
import { afterTurns, hideScreen } from "../sync/main.js";
import { Playback } from "./playback.js";
import { isOfUnplayedDaily, isSpoiler, showPin } from "./subject.js";
import { nextAmong, timeAt } from "./timeline.js";

export { subjectFields as needs } from "./subject.js";

/** A press this near to a marker means the marker. */
const SNAP_PX = 10;

/** @type {Playback | undefined} */
let playback;

/** @param {boolean} isShown In the board's place, on a screen that has no room for both. */
function showSummary(isShown) {
  find("#review").toggleAttribute("data-summary", isShown);
  find("#review-fold").setAttribute("aria-expanded", String(isShown));
}

function markedSteps() {
  const markers = document.querySelectorAll("[data-marker]");
  return [...markers].map((marker) => Number(marker.getAttribute("data-marker")));
}

/** @param {number} x The step of the marker that is there, or nearly. A pause is marked at its start. */
function markerAt(x) {
  const near = [...document.querySelectorAll("[data-marker]")].map((marker) => {
    const { left, width } = marker.getBoundingClientRect();
    const distance = Math.abs((marker.matches("rect") ? left : left + width / 2) - x);
    return { step: Number(marker.getAttribute("data-marker")), distance };
  });
  const [nearest] = near.sort((a, b) => a.distance - b.distance);
  return nearest?.distance < SNAP_PX ? nearest.step : undefined;
}

const focusTimeline = () => find("#timeline input").focus({ preventScroll: true });

/** @param {AbortSignal} signal */
export function open(signal) {
  if (!document.getElementById("review-film")) return; // there is no game to review
  if (isSpoiler()) return void leaveForDaily();
  if (isOfUnplayedDaily()) return void leaveForDaily(text("review.spoiler"));
  showSummary(false);
  playback = new Playback();
  if (!("route" in find("#review").dataset)) showPin();
  else if (!inAddress("step")) playback.play();
  const resizes = new ResizeObserver(() => playback?.stage.fit());
  resizes.observe(find("#review-stage"));
  html.addEventListener("keydown", onKeyDown, { signal });
  find("#review-controls").addEventListener("step", showStepInAddress);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    find("#timeline").addEventListener(type, scrub);
  }
  signal.addEventListener("abort", () => {
    playback?.stop();
    playback = undefined;
    resizes.disconnect();
  });
}

/** @param {string} [reason] */
async function leaveForDaily(reason) {
  hideScreen();
  await openScreen(`${ROOT}daily/`, "replace");
  if (reason) afterTurns(() => say(reason));
}

const showStepInAddress = throttled(() => {
  if (playback) setInAddress("step", String(playback.film.step));
});

// The last comment's marks go only now, or the board would flicker at each change of an option.
listen("review:comment-arriving", () => playback?.film.show(playback.film.step));
listen("review:comment-drawn", () => {
  find("#review-caption").removeAttribute("aria-busy");
  playback?.stage.point();
});

on("click", "#review-play", () => (playback?.isPlaying ? playback.pause() : playback?.play()));
on("click", "#review-zoom", () => playback?.stage.toggleZoom());
on("click", "#review [data-by]", ({ dataset }, event) => {
  event.preventDefault();
  playback?.goToStep(playback.film.step + Number(dataset.by));
});
on("input", "#timeline input", (slider) => {
  playback?.goToStep(/** @type {HTMLInputElement} */ (slider).valueAsNumber);
});
on("change", "#review .step-options input", () => playback?.pause());

on("click", "#review-share", ({ dataset }) => {
  if (playback?.isPlaying) playback.pause();
  const link = new URL(String(dataset.link), location.href);
  link.searchParams.set("step", String(playback?.film.step));
  find("#review-link", HTMLInputElement).value = link.href;
  find("#copy-result").textContent = "";
  openDialog("share-review");
});

on("click", "#review-fold", () => {
  if (playback?.isPlaying) playback.pause();
  showSummary(!find("#review").hasAttribute("data-summary"));
});

on("click", "#review [data-shows]", ({ dataset }, event) => {
  event.preventDefault();
  if (!playback) return;
  const steps = String(dataset.shows).split(" ").map(Number);
  const step = nextAmong(steps, playback.film.step, 1) ?? steps[0];
  if (steps.length > 1) dataset.place = `${steps.indexOf(step) + 1}/${steps.length}`;
  // A proof of the move would take the place of the finding that the player asked to see.
  find("#review [name=proof]", HTMLInputElement).checked = false;
  showSummary(false);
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

// After a press of the mouse, Space still plays and does not press that control again.
on(
  "click",
  "#timeline, #review :is(.transport button, [data-by], [data-shows])",
  (_control, event) => {
    const isByPointer = /** @type {MouseEvent} */ (event).detail > 0;
    if (isByPointer) focusTimeline();
  },
);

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

/** @param {KeyboardEvent} event Wherever the focus is: a comment replaces the pager that was clicked. */
function onKeyDown(event) {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (!playback || altKey || ctrlKey || metaKey || isOverlayOpen()) return;
  // The summary and the menu of speeds have their own use for the other keys.
  if (closest(event, "#review-summary, select") && !key.startsWith("Arrow")) return;
  const step = destination(key, playback.film);
  if (step !== undefined) playback.goToStep(step);
  else if (key !== " " || closest(event, "button, label")) return;
  else if (!event.repeat) find("#review-play").click();
  event.preventDefault();
}

// The review's controls. The server's HTML says what they do; this gives them a player.
import { closest, find, listen, on } from "../lib/dom.js";
import { stepToResume } from "./detour.js";
import { nextAmong, timeAt } from "./playback.js";
import { Player } from "./player.js";

/** A press this near to a marker means the marker. */
const SNAP_PX = 10;
/** As in review.css: the summary has no room beside the board. */
const NARROW = matchMedia("(width < 60rem), (height < 30rem)");

const dialog = find("#review", HTMLDialogElement);
const body = find("#review-body");
const resizes = new ResizeObserver(() => player?.stage.fit());
/** @type {Player | undefined} */
let player;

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
  player?.stop();
  player = undefined;
  resizes.disconnect();
}

/** @param {number} [step] Without one, it begins at the game's end. */
function begin(step) {
  showSummary(!NARROW.matches);
  player = new Player();
  resizes.observe(find("#review-stage"));
  focusTimeline();
  if (step !== undefined) player.goToStep(step);
}

// lib/dialogs.js has heard this first, and opened the screen so that it can be measured.
listen("htmx:after:swap", ({ ctx }) => {
  if (ctx.target !== body) return;
  end();
  if (dialog.open) begin(stepToResume(ctx.sourceElement));
});
if (dialog.open) begin();

listen("htmx:after:swap", ({ ctx }) => {
  // A turn is swapped in without a request of htmx's own.
  if (!ctx.request?.action.endsWith("review/comment")) return;
  find("#review-caption").ariaBusy = null;
  player?.stage.point();
});

// A comment belongs to one step. By the time that it comes, the player may have moved on.
listen("htmx:after:request", ({ ctx: { request } }, event) => {
  if (!request.action.endsWith("review/comment")) return;
  const isOnShow =
    player && !player.isPlaying && request.body.get("step") === `${player.film.step}`;
  if (isOnShow) player?.film.show(player.film.step);
  else event.preventDefault();
});

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  end();
  body.replaceChildren();
});

on("click", "#review-play", () => (player?.isPlaying ? player.pause() : player?.play()));
on("click", "#review-zoom", () => player?.stage.toggleZoom());
on("click", "#review [data-by]", ({ dataset }) => {
  player?.goToStep(player.film.step + Number(dataset.by));
});
on("input", "#timeline input", (slider) => {
  player?.goToStep(/** @type {HTMLInputElement} */ (slider).valueAsNumber);
});
on("change", "#review .wishes input", () => player?.pause());

on("click", "#review-fold", () => {
  if (NARROW.matches && player?.isPlaying) player.pause();
  showSummary(!dialog.hasAttribute("data-summary"));
});
NARROW.addEventListener("change", () => showSummary(!NARROW.matches));

on("click", "#review [data-steps]", ({ dataset }) => {
  if (!player) return;
  const steps = String(dataset.steps).split(" ").map(Number);
  const step = nextAmong(steps, player.film.step, 1) ?? steps[0];
  if (steps.length > 1) dataset.place = `${steps.indexOf(step) + 1}/${steps.length}`;
  // A proof of the move would take the place of the finding that the player asked to see.
  find("#review [name=proof]", HTMLInputElement).checked = false;
  if (NARROW.matches) showSummary(false);
  player.goToStep(step);
});

/** @param {PointerEvent} event */
function scrub(event) {
  const plot = closest(event, "#timeline .plot");
  const isPress = event.type === "pointerdown" && event.button === 0;
  if (!player || !plot || !(isPress || plot.hasPointerCapture(event.pointerId))) return;
  const { readings } = player.film;
  const { x, width } = plot.getBoundingClientRect();
  const marked = isPress ? markerAt(event.x) : undefined;
  if (isPress) plot.setPointerCapture(event.pointerId);
  if (marked !== undefined) player.goToStep(marked);
  else player.goToTime(timeAt(readings, (event.x - x) / width));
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
  if (!player || altKey || ctrlKey || metaKey || closest(event, "select")) return;
  // In the summary, the other keys scroll.
  if (closest(event, "#review-summary") && !key.startsWith("Arrow")) return;
  const step = destination(key, player.film);
  if (step !== undefined) player.goToStep(step);
  else if (key !== " " || closest(event, "a, button, label")) return;
  else if (!event.repeat) find("#review-play").click();
  event.preventDefault();
});

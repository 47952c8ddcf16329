// The review's controls. The server's HTML says what they do; this gives them a player.
import "../lib/dialogs.js"; // Its listener opens the screen, before ours measures it.
import { closest, find, listen, on } from "../lib/dom.js";
import { nextAmong, shareAt, timeAt } from "./playback.js";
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

function end() {
  player?.stop();
  player = undefined;
  resizes.disconnect();
}

listen("htmx:after:swap", ({ ctx }) => {
  if (ctx.target !== body) return void (body.contains(ctx.target) && player?.stage.point());
  end();
  if (!dialog.open) return;
  showSummary(!NARROW.matches);
  player = new Player();
  resizes.observe(find("#review-stage"));
  find("#timeline input").focus({ preventScroll: true });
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

on("click", "#review-fold", () => showSummary(!dialog.hasAttribute("data-summary")));
NARROW.addEventListener("change", () => showSummary(!NARROW.matches));

on("click", "#review [data-steps]", ({ dataset }) => {
  const steps = String(dataset.steps).split(" ").map(Number);
  // A proof of the move would take the place of the finding that the player asked to see.
  find("#review [name=proof]", HTMLInputElement).checked = false;
  if (NARROW.matches) showSummary(false);
  player?.goToStep(nextAmong(steps, player.film.step, 1) ?? steps[0]);
});

/** @param {PointerEvent} event */
function scrub(event) {
  const plot = closest(event, "#timeline .plot");
  const isPress = event.type === "pointerdown" && event.button === 0;
  if (!player || !plot || !(isPress || plot.hasPointerCapture(event.pointerId))) return;
  const { readings } = player.film;
  const { x, width } = plot.getBoundingClientRect();
  const distance = (/** @type {number} */ step) =>
    Math.abs(x + width * shareAt(readings, readings[step]) - event.x);
  const [nearest] = markedSteps().sort((a, b) => distance(a) - distance(b));
  if (isPress) plot.setPointerCapture(event.pointerId);
  if (isPress && distance(nearest) < SNAP_PX) player.goToStep(nearest);
  else player.goToTime(timeAt(readings, (event.x - x) / width));
}
dialog.addEventListener("pointerdown", scrub);
dialog.addEventListener("pointermove", scrub);
on("click", "#timeline", () => find("#timeline input").focus({ preventScroll: true }));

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

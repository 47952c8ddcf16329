// Moving through the game under review: to a step, to a time, or at the game's own pace.
import { find, setPressed } from "../lib/dom.js";
import { seconds, text } from "../lib/messages.js";
import { Film } from "./film.js";
import { Stage } from "./stage.js";
import { fractionAt, stepAt } from "./timeline.js";

export class Playback {
  film = new Film(find("#review-board .board"), find("#review-film", HTMLTemplateElement));
  stage = new Stage(this.film);
  #ms = 0;
  /** The animation frame that playback waits for, or 0. */
  #frame = 0;

  /** It opens on the step whose caption the screen came with. Only that step's marks are missing. */
  constructor() {
    const step = find("#timeline input", HTMLInputElement).valueAsNumber;
    this.film.show(step);
    this.stage.fit();
    if (step === this.film.lastStep) this.#show(step, this.film.readings[step]);
    else this.goToStep(step);
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /** @param {number} step One beyond either end means that end. */
  goToStep(step) {
    const nearest = Math.min(Math.max(step, 0), this.film.lastStep);
    this.#rest(nearest, this.film.readings[nearest]);
  }

  /** @param {number} ms */
  goToTime(ms) {
    const step = stepAt(this.film.readings, ms);
    if (step === this.film.step && !this.isPlaying) this.#show(step, ms);
    else this.#rest(step, ms);
  }

  play() {
    const { readings, lastStep } = this.film;
    // A loss opens just before its last move, and playing only that would be no playback.
    const opensAt =
      find("#review").dataset.result === "lost" ? Math.max(lastStep - 1, 0) : lastStep;
    if (this.film.step === lastStep || this.#ms === readings[opensAt]) this.#show(0, readings[0]);
    this.film.show(this.film.step);
    this.stage.point();
    find("#review-caption").replaceChildren();
    setPressed(find("#review-play"), true);
    find("#review").toggleAttribute("data-playing", true);
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      // A hidden tab draws no frames, and must not skip that time when it comes back.
      const passedMs = Math.min(now - before, 250);
      const ms = this.#ms + passedMs * Number(find("#review-speed", HTMLSelectElement).value);
      before = now;
      if (ms >= readings[lastStep]) return this.goToStep(lastStep);
      this.#show(stepAt(readings, ms), ms);
      this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause() {
    this.#rest(this.film.step, this.#ms);
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** @type {(step: number, ms: number) => void} Stay there, and ask what the coach makes of it. */
  #rest(step, ms) {
    this.stop();
    setPressed(find("#review-play"), false);
    find("#review").removeAttribute("data-playing");
    this.#show(step, ms);
    for (const part of ["#review-commentary", "#review-caption"]) find(part).scrollTo(0, 0);
    find("#review-caption").setAttribute("aria-busy", "true");
    find("#review-controls").dispatchEvent(new Event("step"));
  }

  /** @type {(step: number, ms: number) => void} */
  #show(step, ms) {
    const { film } = this;
    if (step !== film.step) {
      film.show(step);
      this.stage.point();
    }
    if (this.isPlaying) this.stage.follow(ms);
    this.#ms = ms;
    find("#review").dataset.step = String(step);
    find("#review-clock").textContent = seconds(ms);
    find("#playhead").style.left = `${100 * fractionAt(film.readings, ms)}%`;
    find("#review-commentary").toggleAttribute("data-at-end", step === film.lastStep);
    const slider = find("#timeline input", HTMLInputElement);
    slider.valueAsNumber = step;
    const values = { time: seconds(film.readings[step]), step, total: film.lastStep };
    if (!this.isPlaying) slider.setAttribute("aria-valuetext", text("review.step", values));
  }
}

// Fitting the board under review, and keeping the right part of it in view.
import { shapeOf } from "../board/cells.js";
import { fit, relabel } from "../board/fit.js";
import { otherZoom } from "../board/sizes.js";
import { find } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { readTrail, tailAt } from "./trail.js";

/** @import {Film} from "./film.js" */

/** The pointer's tip is this far into its cell, where it hides neither a number nor a mark. */
const TIP = 0.68;
/** Where they cannot all be in view, the last wins. */
const KEPT_IN_VIEW = ["[data-sign]", "[data-hint]", "[aria-current]", "[data-state=exploded]"];

export class Stage {
  #film;
  #frame = find("#review-board");
  #zoomedPx = 0;
  #otherPx = 0;
  /** @type {import("./trail.js").Trail | undefined} */
  #trail;

  /** @param {Film} film */
  constructor(film) {
    this.#film = film;
    const { interval, places } = document.getElementById("review-trail")?.dataset ?? {};
    if (places) this.#trail = readTrail(Number(interval), places);
  }

  fit() {
    const { clientWidth, clientHeight } = find("#review-stage");
    if (!clientHeight) return; // the summary is in its place
    const rims = 2 * this.#frame.clientLeft;
    const room = { width: clientWidth - rims, height: clientHeight - rims };
    const sizes = fit(this.#film.board, room, this.#zoomedPx);
    const px = this.#zoomedPx || sizes.usual;
    this.#otherPx = otherZoom(px, sizes);
    const button = find("#review-zoom");
    button.hidden = !this.#zoomedPx && px <= sizes.whole;
    button.title = text(this.#otherPx < px ? "zoom.out" : "zoom.in");
    button.setAttribute("aria-label", button.title);
    this.point();
  }

  toggleZoom() {
    this.#zoomedPx = this.#otherPx;
    this.fit();
  }

  /** @param {number} ms While the game plays, the pointer goes the way that it was recorded to go. */
  follow(ms) {
    if (!this.#trail) return;
    const { board } = this.#film;
    const { rotated } = shapeOf(board);
    const tail = tailAt(this.#trail, ms).map(([x, y]) => (rotated ? [1 - y, x] : [x, y]));
    const [x, y] = tail[tail.length - 1];
    find("#review-trail polyline", SVGElement).setAttribute("points", tail.join(" "));
    const { style } = find("#review-pointer", SVGSVGElement);
    style.translate = `${x * board.clientWidth}px ${y * board.clientHeight}px`;
  }

  /** After any change of the board's cells. */
  point() {
    const { board, playedCell } = this.#film;
    if (shapeOf(board).rotated) relabel(board);
    playedCell?.setAttribute("aria-current", "step");
    const pointer = find("#review-pointer", SVGSVGElement);
    pointer.toggleAttribute("hidden", !playedCell);
    if (playedCell) {
      const [cell, origin] = [playedCell, board].map((each) => each.getBoundingClientRect());
      const [x, y] = [cell.x + TIP * cell.width - origin.x, cell.y + TIP * cell.height - origin.y];
      pointer.style.translate = `${x}px ${y}px`;
    }
    for (const selector of KEPT_IN_VIEW) {
      board.querySelector(selector)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}

// A message that lies over the board takes the place where it hides least of what it is about.
import { find } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { hasBoard } from "../sync/shown.js";

/** How much it matters that each kind of cell stays in sight. */
const WEIGHTS = {
  "[data-state=exploded]": 1000,
  "[data-hint]": 100,
  "[data-proof], [data-sign], [data-state=wrong-flag], .aid": 1,
};
/** The style sheets read these as the board's other corners, or on an upright phone its other end. */
const OTHER_PLACES = ["flip-y", "flip-x", "flip-x flip-y"];

/** @param {Element} cell It is neither panned away nor under the result panel. */
export function isUncovered(cell) {
  return overlap(cell, find("#stage")) && !overlap(cell, find("#messages"));
}

export function keepClear() {
  const [messages, news] = [find("#messages"), find(".news")];
  delete messages.dataset.place;
  news.removeAttribute("tabindex");
  if (!find("#message").textContent) return;
  // With large text it may scroll, and the keys must then be able to reach it.
  if (news.scrollHeight > news.clientHeight + 1) news.tabIndex = 0;
  const box = find("#game").dataset.result === "panel" ? messages : news;
  let best = { place: "", weight: weightUnder(box) };
  for (const place of OTHER_PLACES) {
    if (!best.weight) break;
    messages.dataset.place = place;
    const weight = weightUnder(box);
    if (weight < best.weight) best = { place, weight };
  }
  messages.dataset.place = best.place;
}

/** @param {Element} box */
function weightUnder(box) {
  let total = 0;
  for (const [selector, weight] of Object.entries(WEIGHTS)) {
    for (const cell of find("#board").querySelectorAll(selector)) {
      if (overlap(cell, box)) total += weight;
    }
  }
  return total;
}

/** @type {(one: Element, other: Element) => boolean} */
function overlap(one, other) {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

listen("board:resized", () => requestAnimationFrame(() => hasBoard() && keepClear()));

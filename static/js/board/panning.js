// Panning the live board in its frame, and showing where it goes on.
import { closest, find } from "../lib/dom.js";

/** A cell this near the frame's edge may lie under its shadow. */
const EDGE_PX = 20;

export const frame = () => find("#stage .frame");

/** @param {Element[]} cells Unless they are in view already, their middle comes to the frame's. */
export function scrollToShow(cells) {
  const [wanted, view] = [boxAround(cells), frame().getBoundingClientRect()];
  const isOutAcross = wanted.left < view.left + EDGE_PX || wanted.right > view.right - EDGE_PX;
  const isOutDown = wanted.top < view.top + EDGE_PX || wanted.bottom > view.bottom - EDGE_PX;
  frame().scrollBy(
    isOutAcross ? (wanted.left + wanted.right - view.left - view.right) / 2 : 0,
    isOutDown ? (wanted.top + wanted.bottom - view.top - view.bottom) / 2 : 0,
  );
}

/** @param {Element[]} cells */
export function boxAround(cells) {
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const [x, y] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const right = Math.max(...boxes.map(({ right }) => right));
  const bottom = Math.max(...boxes.map(({ bottom }) => bottom));
  return new DOMRect(x, y, right - x, bottom - y);
}

/** Where the odds cannot all be in view, the safe cells and the best guess are. */
export function showFigures() {
  for (const selector of ["[data-figure]", "[data-odds='0'], [data-sign=guess]"]) {
    for (const cell of frame().querySelectorAll(selector)) {
      cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}

/** Mark each side of the frame beyond which there is more board to pan to. */
export function showEdges() {
  if (!document.getElementById("edges")) return;
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = frame();
  const more = {
    left: scrollLeft,
    top: scrollTop,
    right: scrollWidth - clientWidth - scrollLeft,
    bottom: scrollHeight - clientHeight - scrollTop,
  };
  const sides = Object.entries(more).flatMap(([side, px]) => (px > 2 ? side : []));
  find("#edges").dataset.more = sides.join(" ");
}

addEventListener("scroll", (event) => closest(event, "#stage") && showEdges(), { capture: true });

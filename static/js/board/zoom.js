// Zooming the board inside its frame, by a pinch or the button. The browser does the panning.
import { closest, find, html, isTouchScreen, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { otherZoom, withinZoom } from "./sizes.js";
import { cellSizes, centreOn, zoomTo } from "./view.js";

/** Two thumbs that only tap move less than this. */
const LEAST_PINCH_PX = 16;
/** A finger cannot choose among cells that are smaller than this. */
const LEAST_TAPPABLE_PX = 16;

/** @typedef {{x: number, y: number, spread: number}} Fingers Their middle, and how far apart. */

/** @type {{from: Fingers, box: DOMRect, to?: Fingers} | undefined} */
let pinch;

const isPageZoomed = () => (visualViewport?.scale ?? 1) > 1.01;

/** @param {TouchList} touches */
function fingersOf(touches) {
  const [a, b] = [...touches].map(({ clientX: x, clientY: y }) => ({ x, y }));
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** @type {(from: Fingers, to: Fingers) => number} */
function pinchedPx(from, to) {
  return withinZoom((cellSizes().now * to.spread) / from.spread, cellSizes());
}

/** @param {TouchEvent} event */
function beginPinch(event) {
  if (isPageZoomed() || event.touches.length !== 2 || !closest(event, "#stage .frame")) return;
  pinch = { from: fingersOf(event.touches), box: find("#board").getBoundingClientRect() };
}

/** @param {TouchEvent} event Laying out 2,000 cells for each frame is too slow, so this scales. */
function followPinch({ touches }) {
  if (!pinch || touches.length !== 2) return;
  const { from, box } = pinch;
  const to = fingersOf(touches);
  if (!pinch.to && Math.abs(to.spread - from.spread) < LEAST_PINCH_PX) return;
  pinch.to = to;
  Object.assign(find("#board").style, {
    transformOrigin: `${from.x - box.x}px ${from.y - box.y}px`,
    translate: `${to.x - from.x}px ${to.y - from.y}px`,
    scale: pinchedPx(from, to) / cellSizes().now,
  });
}

/** The place on the board that was between the fingers stays between them. */
function endPinch() {
  if (!pinch) return;
  const { from, to, box } = pinch;
  pinch = undefined;
  if (!to) return;
  Object.assign(find("#board").style, { transformOrigin: "", translate: "", scale: "" });
  zoomTo(pinchedPx(from, to));
  const { x, y, width, height } = find("#board").getBoundingClientRect();
  find("#stage .frame").scrollBy(
    x + (width * (from.x - box.x)) / box.width - to.x,
    y + (height * (from.y - box.y)) / box.height - to.y,
  );
}

/** @param {number} [cell] To centre on, if not the last move. */
function toggleZoom(cell) {
  zoomTo(otherZoom(cellSizes().now, cellSizes()));
  centreOn(cell);
}

function showButton() {
  const { now, usual, whole } = cellSizes();
  const other = otherZoom(now, cellSizes());
  const isCramped = isTouchScreen() && other > 1.25 * now;
  find("#zoom").toggleAttribute("data-idle", now === usual && now <= whole && !isCramped);
  find("#zoom span").textContent = text(other < now ? "zoom.out" : "zoom.in");
}

addEventListener("touchstart", beginPinch);
addEventListener("touchmove", followPinch);
addEventListener("touchend", endPinch);
addEventListener("touchcancel", endPinch);
// A pinch beside the board magnifies the page, and one on the board must be able to undo that.
visualViewport?.addEventListener("resize", () =>
  html.toggleAttribute("data-magnified", isPageZoomed()),
);
on("click", "#zoom:not([data-idle])", () => toggleZoom());

/** @type {(cell: number) => boolean} On a board that is zoomed far out, a tap only says where to look. */
export function zoomInIfTooSmall(cell) {
  const { now, usual } = cellSizes();
  const isTooSmall = now < Math.min(usual, LEAST_TAPPABLE_PX);
  if (isTooSmall) toggleZoom(cell);
  return isTooSmall;
}

listen("board:resized", showButton);

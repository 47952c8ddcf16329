// Keeping the live board fitted to its frame, and the right part of it in view.
import { find, isSmallScreen } from "../lib/dom.js";
import { emit, listen } from "../lib/events.js";
import { setTabState, tabState } from "../screens/state.js";
import { settings } from "../storage/settings.js";
import { cellAt, shapeOf } from "./cells.js";
import { fit, relabel } from "./fit.js";
import { boxAround, frame, scrollToShow, showEdges } from "./panning.js";
import { withinZoom } from "./sizes.js";

const COACH_ATTRIBUTES = [
  "title",
  "data-hint",
  "data-proof",
  "data-sign",
  "data-odds",
  "data-figure",
  "data-letter",
];
/** The cells that a hint, a verdict or a step speaks of. */
const NAMED = ":is([data-sign]:not([data-sign^=found]), [data-state=exploded]):not([data-odds])";

let room = { width: 0, height: 0 };
let sizes = { rotated: false, usual: 0, whole: 0 };
/** Until the next answer, the size at which all the named cells fit, if they do not otherwise. */
let overviewPx = 0;
let isMeasured = false;
let shownTag = "";
let scroll = { left: 0, top: 0 };
/** @type {number | undefined} */
let lastMove;

function zoomKey() {
  const { width, height, hex } = shapeOf();
  return [width, height, hex, settings().cellSize].join();
}

function zoomedPx() {
  const { zoom } = tabState();
  return overviewPx || (zoom?.of === zoomKey() ? zoom.px : 0);
}

export const cellSizes = () => ({ ...sizes, now: zoomedPx() || sizes.usual });

/** @param {number} px */
export function zoomTo(px) {
  const allowed = Math.round(withinZoom(px, sizes));
  overviewPx = 0;
  setTabState({ zoom: { px: allowed === sizes.usual ? 0 : allowed, of: zoomKey() } });
  resize();
}

/** @param {number} [cell] */
export function centreOn(cell = lastMove) {
  if (cell !== undefined) cellAt(cell)?.scrollIntoView({ block: "center", inline: "center" });
}

// The style sheets say how much room there is, by the frame's limits. It is not measured with
// each swap: laying out a board before it is fitted would move the scroll.
function measure() {
  const { maxWidth, maxHeight, borderLeftWidth } = getComputedStyle(frame());
  const rims = 2 * parseFloat(borderLeftWidth);
  return { width: parseFloat(maxWidth) - rims, height: parseFloat(maxHeight) - rims };
}

function resize() {
  sizes = fit(find("#board"), room, zoomedPx());
  requestAnimationFrame(showEdges);
  emit("board:resized");
}

function refit() {
  if (!isMeasured) return; // no game has been drawn yet
  const before = JSON.stringify([room, sizes]);
  room = measure();
  resize();
  if (JSON.stringify([room, sizes]) === before) return;
  centreOn(lastMove);
  showNamedCells();
}

export function showNamedCells() {
  endOverview();
  const named = [...frame().querySelectorAll(NAMED)];
  if (!named.length) return;
  if (isSmallScreen()) zoomOutFor(named);
  scrollToShow(named);
}

/** @param {Element[]} cells */
function zoomOutFor(cells) {
  const { width, height } = boxAround(cells);
  const share = Math.min(frame().clientWidth / width, frame().clientHeight / height);
  if (share >= 1) return;
  overviewPx = Math.floor(share * cellSizes().now);
  resize();
}

function showNewBoard() {
  if (!isMeasured) room = measure();
  isMeasured = true;
  resize();
  if (scroll.left || scroll.top) frame().scrollTo(scroll);
}

/** Only a page, or an answer that draws the whole stage, says where the game stands. */
function takeLastMoveFromStage() {
  const { dataset } = find("#stage");
  if (!dataset.lastMove) return;
  lastMove = Number(dataset.lastMove);
  delete dataset.lastMove;
  if (cellSizes().now > sizes.whole) centreOn(lastMove);
}

/** A hint or the odds last until the next move. An answer that keeps them sends them again. */
export function clearMark(/** @type {Element} */ cell) {
  cell.querySelector(".odds")?.remove();
  for (const name of COACH_ATTRIBUTES) cell.removeAttribute(name);
}

export function prepareBoard() {
  scroll = { left: frame().scrollLeft, top: frame().scrollTop };
  frame().querySelectorAll("[title]").forEach(clearMark);
}

/** @param {import("../sync/delivery.js").TurnResult} result */
export const rememberLastMove = ({ turn }) => (lastMove = turn.gestures?.at(-1)?.cell);

function endOverview() {
  if (!overviewPx) return;
  overviewPx = 0;
  resize();
  centreOn(lastMove);
}

/** @param {{tag: string, status?: string, emphasis?: string, flags?: number}} game */
export function drawBoard({ status, emphasis = "", flags, tag }) {
  const board = find("#board");
  if (!board.hasAttribute("data-fitted")) showNewBoard();
  else if (sizes.rotated) relabel(board);
  if (status === "ready" && !flags) lastMove = undefined;
  takeLastMoveFromStage();
  // After a click that changes nothing, the old hint comes again. It must not pull the view back.
  if (tag !== shownTag) showNamedCells();
  shownTag = tag;
  if (frame().dataset.emphasis !== emphasis) frame().dataset.emphasis = emphasis;
}

/** @param {AbortSignal} signal */
export function watchSize(signal) {
  [isMeasured, shownTag, overviewPx, scroll] = [false, "", 0, { left: 0, top: 0 }];
  listen("settings:changed", refit, signal);
  // The case too, since a message can make it smaller.
  const resizes = new ResizeObserver(refit);
  for (const part of ["#play", ".case"]) resizes.observe(find(part));
  signal.addEventListener("abort", () => resizes.disconnect());
}

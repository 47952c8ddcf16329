// Keeping the live board fitted to its frame, and the right part of it in view.
import { closest, find, html } from "../lib/dom.js";
import { emit, listen } from "../lib/events.js";
import { settings } from "../storage/settings.js";
import { hasBoard } from "../sync/shown.js";
import { cellAt, shapeOf } from "./cells.js";
import { fit, relabel } from "./fit.js";
import { withinZoom } from "./sizes.js";

const COACH_ATTRIBUTES = [
  "title",
  "data-hint",
  "data-proof",
  "data-sign",
  "data-shade",
  "data-odds",
  "data-aid",
];
/** What a message may point at. Where they cannot all be in view, the last wins. */
const POINTED_AT = ["[data-sign]", "[data-proof]", "[data-hint]", "[data-state=exploded]"];
const THIS_PAGE = ["[data-hint]", "[data-sign]", "[data-shade]", "[data-proof=key]"];

const frame = () => find("#stage .frame");

let room = { width: 0, height: 0, portrait: false };
let sizes = { rotated: false, usual: 0, whole: 0 };
/** The size that the player has zoomed to. It lasts for as long as the board's shape does. */
let zoomedPx = 0;
let shownShape = "";
let isMeasured = false;
let shownTag = "";
let chosenSize = "";
let scroll = { left: 0, top: 0 };
/** @type {number | undefined} */
let lastMove;

export const cellSizes = () => ({ ...sizes, now: zoomedPx || sizes.usual });

/** @param {number} px */
export function zoomTo(px) {
  const allowed = Math.round(withinZoom(px, sizes));
  zoomedPx = allowed === sizes.usual ? 0 : allowed;
  resize();
}

/** @param {number} [cell] */
export function centreOn(cell = lastMove) {
  if (cell !== undefined) cellAt(cell)?.scrollIntoView({ block: "center", inline: "center" });
}

// The style sheets say how much room there is, by the frame's limits. It is not measured with
// each swap: laying out a board before it is fitted would move the scroll.
function measure() {
  const { maxWidth, maxHeight, paddingLeft } = getComputedStyle(frame());
  const padding = 2 * parseFloat(paddingLeft);
  return {
    width: parseFloat(maxWidth) - padding,
    height: parseFloat(maxHeight) - padding,
    portrait: html.clientHeight > html.clientWidth,
  };
}

function resize() {
  const { cellSize } = settings();
  if (cellSize !== chosenSize) zoomedPx = 0;
  chosenSize = cellSize;
  sizes = fit(find("#board"), room, zoomedPx);
  requestAnimationFrame(() => hasBoard() && showEdges());
  emit("board:resized");
}

/** Mark each side of the frame beyond which there is more board to pan to. */
function showEdges() {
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

function refit() {
  if (!isMeasured) return; // no game has been drawn yet
  const before = JSON.stringify([room, sizes]);
  room = measure();
  resize();
  if (JSON.stringify([room, sizes]) === before) return;
  centreOn(lastMove);
  showWhatIsPointedAt();
}

export function showWhatIsPointedAt(selectors = POINTED_AT) {
  for (const selector of selectors) {
    for (const cell of frame().querySelectorAll(selector)) {
      cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}

function showNewBoard() {
  const { width, height, hex } = shapeOf();
  const shape = [width, height, hex].join();
  if (shape !== shownShape) zoomedPx = 0;
  // Hexagons have a thinner frame.
  if (shape !== shownShape || !isMeasured) room = measure();
  isMeasured = true;
  shownShape = shape;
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
function clearCoachMarks() {
  for (const cell of frame().querySelectorAll("[title]")) {
    cell.querySelector(".aid")?.remove();
    for (const name of COACH_ATTRIBUTES) cell.removeAttribute(name);
  }
}

export function prepareBoard() {
  scroll = { left: frame().scrollLeft, top: frame().scrollTop };
  clearCoachMarks();
}

/** @param {import("../sync/delivery.js").TurnResult} result */
export const rememberLastMove = ({ turn }) => (lastMove = turn.gestures?.at(-1)?.cell);

export const showProofPage = () => showWhatIsPointedAt(THIS_PAGE);

/** @param {import("../sync/shown.js").Game} game */
export function drawBoard({ status, emphasis, flags, tag }) {
  const board = find("#board");
  if (!board.hasAttribute("data-fitted")) showNewBoard();
  else if (sizes.rotated) relabel(board);
  if (status === "ready" && !flags) lastMove = undefined;
  takeLastMoveFromStage();
  // After a click that changes nothing, the old hint comes again. It must not pull the view back.
  if (tag !== shownTag) showWhatIsPointedAt();
  shownTag = tag;
  if (frame().dataset.phase !== status) frame().dataset.phase = status;
  if (frame().dataset.emphasis !== emphasis) frame().dataset.emphasis = emphasis;
}

/** @param {AbortSignal} signal */
export function watchSize(signal) {
  [isMeasured, shownTag, scroll] = [false, "", { left: 0, top: 0 }];
  listen("settings:changed", refit, signal);
  const resizes = new ResizeObserver(refit);
  resizes.observe(find("#play"));
  signal.addEventListener("abort", () => resizes.disconnect());
}

addEventListener("scroll", (event) => closest(event, "#stage") && showEdges(), { capture: true });

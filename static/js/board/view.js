// Keeping the live board fitted to the screen as it changes.
import { find, html, listen } from "../lib/dom.js";
import { onChange } from "../game/shown.js";
import { shapeOf } from "./cells.js";
import { fit, relabel } from "./fit.js";

const COACH_ATTRIBUTES = ["title", "data-hint", "data-proof", "data-odds"];

let room = measure();
let scrollLeft = 0;

// Measured apart from any swap: laying out a board before it is fitted would move the scroll.
function measure() {
  const style = getComputedStyle(find("#stage .frame"));
  const { clientWidth, clientHeight } = html;
  return {
    width: find("#stage").clientWidth - 2 * parseFloat(style.paddingLeft),
    height: clientHeight - parseFloat(style.getPropertyValue("--page-around-board")),
    portrait: clientHeight > clientWidth,
  };
}

function refit() {
  room = measure();
  fit(find("#board"), room);
}

listen("game:changing", () => {
  const frame = find("#stage .frame");
  scrollLeft = frame.scrollLeft;
  // A hint or the odds last until the next move. An answer that keeps them sends them again.
  for (const cell of frame.querySelectorAll("[title]")) {
    cell.querySelector(".aid")?.remove();
    for (const name of COACH_ATTRIBUTES) cell.removeAttribute(name);
  }
});

onChange(({ status }) => {
  const board = find("#board");
  const frame = find("#stage .frame");
  if (!board.hasAttribute("style")) {
    fit(board, room);
    if (scrollLeft) frame.scrollLeft = scrollLeft;
  } else if (shapeOf().turned) {
    relabel(board);
  }
  if (frame.dataset.phase !== status) frame.dataset.phase = status;
});
listen("settings:changed", refit);
addEventListener("resize", refit);

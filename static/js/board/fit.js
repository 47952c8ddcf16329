// Sizing a board for the screen, and turning a wide one on its side.
import { text } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { shapeOf } from "./cells.js";

/** @typedef {{width: number, height: number, portrait: boolean}} Room */

/** @type {Record<string, number>} */
const CELL_PX = { small: 22, medium: 30, large: 40, huge: 52 };
const SMALLEST_PX = 22;
const LARGEST_PX = 64;
const COMFORTABLE_PX = 28;
/** Hex rows interlock, so each is this much of a cell below the last. */
const HEX_PITCH = Math.sqrt(3) / 2;

/** @type {(board: HTMLElement, room: Room) => void} */
export function fit(board, room) {
  const { width, height, hex } = shapeOf(board);
  const { turn, cellSize } = settings();
  const upright = hex ? [width + 0.5, (height + 1 / 3) * HEX_PITCH] : [width, height];
  const tooWide = upright[0] * (CELL_PX[cellSize] ?? COMFORTABLE_PX) > room.width;
  const turned = turn && room.portrait && tooWide && (width > height || (hex && width === height));
  const [across, down] = turned ? upright.reverse() : upright;

  // A finger needs room more than it needs to see the whole height.
  const least = matchMedia("(pointer: coarse)").matches ? COMFORTABLE_PX : SMALLEST_PX + 2;
  const fitting = Math.min(room.width / across, Math.max(room.height / down, least), LARGEST_PX);
  const size = CELL_PX[cellSize] ?? Math.max(Math.floor(fitting), SMALLEST_PX);
  board.style.setProperty("--cell", `${size}px`);
  if (turned !== shapeOf(board).turned) arrange(board, turned);
}

/**
 * Make each cell say its place on the screen. The server names its place on the upright board.
 * @param {HTMLElement} board
 */
export function relabel(board) {
  for (const [row, line] of [...board.children].entries()) {
    for (const [column, cell] of [...line.children].entries()) {
      const { state, count } = /** @type {HTMLElement} */ (cell).dataset;
      const values = { row: row + 1, column: column + 1, number: Number(count) };
      const label = text(values.number ? "cell.number" : `cell.${state}`, values);
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
    }
  }
}

/**
 * Rebuild the rows as the screen shows them, a quarter turn clockwise or upright, so that screen
 * readers and the keys follow the screen too.
 * @type {(board: HTMLElement, turned: boolean) => void}
 */
function arrange(board, turned) {
  const lines = [...board.children].map((line) => [...line.children]);
  const focused = document.activeElement;
  const columns = lines[0].map((_, index) => lines.map((line) => line[index]));
  const rows = turned ? columns.map((cells) => cells.reverse()) : columns.reverse();
  board.replaceChildren(
    ...rows.map((cells) => {
      const row = document.createElement("div");
      row.setAttribute("role", "row");
      row.append(...cells);
      return row;
    }),
  );
  board.toggleAttribute("data-turned", turned);
  relabel(board);
  if (focused instanceof HTMLElement && board.contains(focused))
    focused.focus({ preventScroll: true });
}

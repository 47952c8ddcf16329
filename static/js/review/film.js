// The board under review. The server has drawn every change of the game once, so any step can be
// put together here at once, however long the game and however slow the network.
import { syncCell } from "../board/swap.js";

/** @typedef {{step: number, look: Element}} Look How a cell looks from that step on. */

export class Film {
  /** The time at each step. */
  readings;
  #moves;
  /** @type {Map<string, {element: Element, looks: Look[], shown: Look}>} By the element's id. */
  #cells = new Map();
  #step = 0;

  /**
   * @param {HTMLElement} board At step 0.
   * @param {HTMLTemplateElement} frames One for each move, with the cells that it changed.
   */
  constructor(board, frames) {
    this.board = board;
    this.#moves = /** @type {HTMLElement[]} */ ([...frames.content.children]);
    this.readings = [frames, ...this.#moves].map(({ dataset }) => Number(dataset.ms));
    for (const element of board.querySelectorAll("[data-cell]")) {
      const shown = { step: 0, look: clone(element) };
      this.#cells.set(element.id, { element, looks: [shown], shown });
    }
    for (const [index, move] of this.#moves.entries()) {
      for (const look of move.children)
        this.#cells.get(look.id)?.looks.push({ step: index + 1, look });
    }
  }

  get step() {
    return this.#step;
  }

  get lastStep() {
    return this.#moves.length;
  }

  /** Where the next move is made. There is none at the end. */
  get playedCell() {
    return this.#cells.get(`r${this.#moves[this.#step]?.dataset.at}`)?.element;
  }

  /** @param {number} step It also wipes the coach's marks, each of which has a title. */
  show(step) {
    this.playedCell?.removeAttribute("aria-current");
    this.#step = step;
    for (const cell of this.#cells.values()) {
      const due = cell.looks.findLast((each) => each.step <= step) ?? cell.shown;
      if (due === cell.shown && !cell.element.hasAttribute("title")) continue;
      syncCell(cell.element, clone(due.look));
      cell.shown = due;
    }
  }
}

/** @param {Element} element */
const clone = (element) => document.importNode(element, true);

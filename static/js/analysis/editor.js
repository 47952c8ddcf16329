// The owner of the position on the analysis board. It draws an edit at once, and asks the server
// what the coach makes of it.
import { cellAt, shapeOf } from "../board/cells.js";
import { relabel } from "../board/fit.js";
import { clearMark } from "../board/view.js";
import { find } from "../lib/dom.js";
import { COVERED, FLAG, isSameShape, signAt, toText, withSign } from "./sheet.js";

/** @import {Sheet} from "./sheet.js" */

export class Editor {
  sheet = sheetOnShow();
  /** @type {{sheet: Sheet, rank: string}[]} Each with whether its ranking was on show. */
  #earlier = [];
  /** @type {unknown} */
  #lastStroke;

  constructor() {
    this.#drawSetup();
  }

  /** "on" from when the ranking is asked for until the next edit, and otherwise empty. */
  get rank() {
    return find("#question [name=rank]", HTMLInputElement).value;
  }

  /**
   * @param {Sheet} sheet
   * @param {unknown} [stroke] Changes with the same one, such as those of a drag, are undone together.
   */
  change(sheet, stroke = {}) {
    if (toText(sheet) === toText(this.sheet)) return;
    if (stroke !== this.#lastStroke) this.#earlier.push({ sheet: this.sheet, rank: this.rank });
    this.#lastStroke = stroke;
    this.#show(sheet);
  }

  /** @type {(cell: number, sign: string, stroke?: unknown) => void} */
  put(cell, sign, stroke) {
    // A new shape is on its way, and the cell is one of the old.
    if (isSameShape(this.sheet, shapeOf())) this.change(withSign(this.sheet, cell, sign), stroke);
  }

  undo() {
    this.#lastStroke = undefined;
    const earlier = this.#earlier.pop();
    if (earlier) this.#show(earlier.sheet, { rank: earlier.rank });
  }

  /** @param {Record<string, unknown>} [question] A `cell` and a `page`, or `rank`. */
  ask(question = {}) {
    const form = find("#question", HTMLFormElement);
    const whole = isSameShape(this.sheet, shapeOf()) ? "" : "on";
    /** @type {Record<string, unknown>} */
    const values = { ...question, position: toText(this.sheet), whole };
    for (const field of form.querySelectorAll("input"))
      field.value = String(values[field.name] ?? "");
    find("#analysis-answer").setAttribute("aria-busy", "true");
    form.dispatchEvent(new Event("ask"));
  }

  /** @type {(sheet: Sheet, question?: Record<string, unknown>) => void} */
  #show(sheet, question) {
    this.sheet = sheet;
    if (isSameShape(sheet, shapeOf())) drawCells(sheet);
    this.#drawSetup();
    this.ask(question);
  }

  #drawSetup() {
    const { width, height, hex, wrap, mines } = this.sheet;
    const field = (/** @type {string} */ name) =>
      find(`#analysis-size [name=${name}]`, HTMLInputElement);
    [field("width").valueAsNumber, field("height").valueAsNumber] = [width, height];
    Object.assign(field("height"), hex && wrap ? { min: 6, step: 2 } : { min: 5, step: 1 });
    [field("hex").checked, field("wrap").checked] = [hex, wrap];
    find("#mine-count", HTMLInputElement).value = find("#board").dataset.mines = mines;
    find("#undo-edit").toggleAttribute("data-idle", !this.#earlier.length);
  }
}

/** @param {HTMLElement | null} cell */
function signOf(cell) {
  return cell?.dataset.count ?? (cell?.dataset.state === "flag" ? FLAG : COVERED);
}

/** @returns {Sheet} */
function sheetOnShow() {
  const { width, height, hex, wrap } = shapeOf();
  const row = (/** @type {number} */ y) =>
    Array.from({ length: width }, (_, x) => signOf(cellAt(y * width + x))).join("");
  const rows = Array.from({ length: height }, (_, y) => row(y));
  return { width, height, hex, wrap, mines: String(find("#board").dataset.mines), rows };
}

/** @param {Sheet} sheet */
function drawCells(sheet) {
  for (let cell = 0; cell < sheet.width * sheet.height; cell++) {
    const [element, sign] = [cellAt(cell), signAt(sheet, cell)];
    if (!element || signOf(element) === sign) continue;
    clearMark(element);
    element.dataset.state = { [COVERED]: "hidden", [FLAG]: "flag" }[sign] ?? "open";
    if (element.dataset.state === "open") element.dataset.count = sign;
    else delete element.dataset.count;
    element.textContent = Number(sign) ? sign : "";
  }
  relabel(find("#board"));
}

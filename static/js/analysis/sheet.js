// The position that is being edited, as pure functions. A change makes a new sheet, so Undo is a list.

/**
 * @typedef {object} Sheet
 * @property {number} width
 * @property {number} height
 * @property {boolean} hex
 * @property {boolean} wrap
 * @property {string} mines Empty if their number is not known.
 * @property {string[]} rows Of signs, as in `.mine` text. They keep what a smaller size leaves out.
 */

export const COVERED = "H";
export const FLAG = "F";

/** @type {(sheet: Sheet, cell: number) => string} */
export function signAt({ width, rows }, cell) {
  return rows[Math.floor(cell / width)]?.[cell % width] ?? COVERED;
}

/** @type {(sheet: Sheet, cell: number, sign: string) => Sheet} */
export function withSign(sheet, cell, sign) {
  const [y, x] = [Math.floor(cell / sheet.width), cell % sheet.width];
  const rows = Array.from(
    { length: Math.max(sheet.rows.length, y + 1) },
    (_, at) => sheet.rows[at] ?? "",
  );
  rows[y] = rows[y].slice(0, x).padEnd(x, COVERED) + sign + rows[y].slice(x + 1);
  return { ...sheet, rows };
}

/** @type {(sheet: Sheet, changes: Partial<Sheet>) => Sheet} Hexagons wrap only with an even number of rows. */
export function withSetup(sheet, changes) {
  const changed = { ...sheet, ...changes };
  const isOdd = changed.hex && changed.wrap && changed.height % 2 === 1;
  return { ...changed, height: changed.height + Number(isOdd) };
}

/** @type {(a: Omit<Sheet, "mines" | "rows">, b: typeof a) => boolean} */
export function isSameShape(a, b) {
  return a.width === b.width && a.height === b.height && a.hex === b.hex && a.wrap === b.wrap;
}

/** @param {Sheet} sheet As minesweeper/formats/mine_text.py reads it. */
export function toText({ width, height, hex, wrap, mines, rows }) {
  const size = [width, height, mines].filter(Boolean).join("x");
  const header = [hex && "hex", wrap && "wrap", size].filter(Boolean).join(" ");
  const lines = Array.from({ length: height }, (_, y) =>
    (rows[y] ?? "").slice(0, width).padEnd(width, COVERED),
  );
  return [header, ...lines, ""].join("\n");
}

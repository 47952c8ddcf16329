// The history as a CSV file: RFC 4180, but with the separator and decimal sign of a region.
import { isWin, MEASURES } from "../history/totals.js";

/** @import {Finished} from "../history/games.js" */

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/**
 * Where a spreadsheet would see a formula begin. That can be inside a field too: one that splits at
 * semicolons or tabs takes no notice of quotes that open after a comma.
 */
const FORMULA = /(?<start>^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/**
 * @param {Finished[]} games
 * @param {(category: string) => string} titleOf
 * @param {{separator: string, decimalSign: string}} style
 */
export function writeCsv(games, titleOf, { separator, decimalSign }) {
  const decimal = (/** @type {number} */ value) => value.toFixed(3).replace(".", decimalSign);
  /** @type {Record<string, (game: Finished) => string | number>} */
  const columns = {
    finished: ({ at }) => new Date(at).toISOString(),
    board: ({ category }) => titleOf(category),
    category: ({ category }) => category,
    result: ({ result }) => result,
    cause: (game) => (isWin(game) ? "" : (game.cause ?? "unknown")),
    seconds: ({ ms }) => decimal(ms / 1000),
    "3bv": ({ threeBV }) => threeBV,
    "3bv_per_second": (game) => (isWin(game) && game.ms ? decimal(MEASURES.speed(game)) : ""),
    clicks: ({ clicks }) => clicks,
    efficiency: (game) => (isWin(game) ? decimal(MEASURES.efficiency(game)) : ""),
    input: ({ input }) => input,
    daily: ({ day }) => day,
  };
  const rows = games.map((game) => Object.values(columns).map((column) => column(game)));
  const lines = [Object.keys(columns), ...rows].map((row) => row.map(field).join(separator));
  return `${BYTE_ORDER_MARK}${lines.join("\r\n")}\r\n`;
}

/** @param {string | number} value LibreOffice splits at commas, semicolons and tabs all at once. */
function field(value) {
  const text = String(value).replace(FORMULA, "$<start>'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

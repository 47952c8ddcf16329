// The history as a CSV file, as RFC 4180 describes it.
import { isWin } from "../records/totals.js";
import { MEASURES } from "./trends.js";

/** @import {Finished} from "../records/games.js" */

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/**
 * Where a spreadsheet would see a formula begin. That can be inside a field too: one that splits at
 * semicolons or tabs takes no notice of quotes that open after a comma.
 */
const FORMULA = /(?<start>^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** @type {(games: Finished[], titleOf: (category: string) => string) => string} */
export function writeCsv(games, titleOf) {
  /** @type {Record<string, (game: Finished) => string | number>} */
  const columns = {
    finished: ({ at }) => new Date(at).toISOString(),
    board: ({ category }) => titleOf(category),
    category: ({ category }) => category,
    result: ({ result }) => result,
    cause: (game) => (isWin(game) ? "" : (game.cause ?? "unknown")),
    seconds: ({ ms }) => ms / 1000,
    "3bv": ({ threeBV }) => threeBV,
    "3bv_per_second": (game) => (isWin(game) && game.ms ? MEASURES.speed(game).toFixed(3) : ""),
    clicks: ({ clicks }) => clicks,
    efficiency: (game) => (isWin(game) ? MEASURES.efficiency(game).toFixed(3) : ""),
    input: ({ input }) => input,
    daily: ({ day }) => day,
  };
  const rows = games.map((game) => Object.values(columns).map((column) => column(game)));
  const lines = [Object.keys(columns), ...rows].map((row) => `${row.map(field).join(",")}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}

/** @param {string | number} value */
function field(value) {
  const text = String(value).replace(FORMULA, "$<start>'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

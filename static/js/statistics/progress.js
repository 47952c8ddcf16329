// Progress over the months: three charts, and a table that says the same.
import { MEASURE_NAMES, MEASURES, median, timedWins } from "../history/totals.js";
import { DAY_MS } from "../lib/days.js";
import { copyOf, fill, find, whenIdle } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { decimal, percent, seconds, text } from "../lib/messages.js";
import { byPeriod, spanOf, trend } from "./trends.js";

/** @import {Finished} from "../history/games.js" */

/** More dots than this only blur together. */
const MOST_POINTS = 400;
/** A history that is shorter than this is listed by day. */
const LEAST_MONTHLY_MS = 45 * DAY_MS;

export const FORMATTERS = {
  time: seconds,
  speed: (/** @type {number} */ speed) => decimal(speed, 2),
  efficiency: percent,
};

/** A tick is a round number, and needs no more digits. */
const TICK_FORMATTERS = {
  time: (/** @type {number} */ ms) => text("seconds", { seconds: decimal(ms / 1000) }),
  speed: (/** @type {number} */ speed) => decimal(speed),
  efficiency: percent,
};

/** @type {Promise<typeof import("./chart.js") | undefined> | undefined} */
let library;
/** The game does not wait for the chart library. If that never comes, the table stands alone. */
const loadCharts = () => (library ??= import("./chart.js").catch(() => undefined));
// Fetched ahead, it is there even if the server is not by the time that it is needed.
whenIdle(loadCharts);

/** @param {Finished[]} games */
export async function drawProgress(games) {
  const wins = timedWins(games);
  find("#too-few-wins").hidden = wins.length > 1;
  find("#trends").hidden = wins.length < 2;
  if (wins.length < 2) return;
  const trends = find("#trends");
  fill(find("#charts"), { span: text("trend.median", { count: spanOf(wins) }) });
  // The figures are painted first. The charts have their room already, so nothing will move.
  await new Promise((resolve) => whenIdle(() => resolve(undefined)));
  if (trends.isConnected) drawTable(wins);
  const charts = await loadCharts();
  if (!trends.isConnected) return; // the player has left
  find("#charts").hidden = !charts;
  if (!charts) find("#trends details", HTMLDetailsElement).open = true;
  for (const name of MEASURE_NAMES) {
    charts?.drawChart(name, {
      points: trend(wins, MEASURES[name], MOST_POINTS),
      formatValue: FORMATTERS[name],
      formatTick: TICK_FORMATTERS[name],
    });
  }
}

/** @param {Finished[]} wins */
function drawTable(wins) {
  const isLong = wins[wins.length - 1].at - wins[0].at >= LEAST_MONTHLY_MS;
  /** @type {Intl.DateTimeFormatOptions} */
  const style = isLong ? { month: "short", year: "numeric" } : { dateStyle: "medium" };
  const rows = byPeriod(wins, isLong ? "month" : "day").map((period) => {
    const row = copyOf("#period-template");
    fill(row, { period: formatDate(period[0].at, style), wins: period.length });
    for (const name of MEASURE_NAMES) {
      fill(row, { [name]: FORMATTERS[name](median(period.map(MEASURES[name]))) });
    }
    return row;
  });
  find("#trends tbody").replaceChildren(...rows.reverse());
}

// A chart's axes. Labels are measured, since their width depends on the language and the text size.
import uPlot from "../../vendor/uplot/uPlot.esm.js";
import { DAY_MS } from "../lib/days.js";
import { formatDate } from "../lib/locale.js";

/** @typedef {{em: number, text: string, grid: string}} Look A font size in pixels, and two colours. */

/** @param {Look} look */
const fontOf = ({ em }) => `${em}px system-ui, sans-serif`;

/** @type {(look: Look) => uPlot.Axis} */
const plainAxis = (look) => ({
  font: fontOf(look),
  stroke: look.text,
  grid: { width: 1, stroke: look.grid },
  ticks: { show: false },
});

/** @type {(plot: uPlot, look: Look, label: string) => number} */
function widthOf({ ctx }, look, label) {
  ctx.save();
  ctx.font = fontOf(look);
  const { width } = ctx.measureText(label);
  ctx.restore();
  return width;
}

/** @type {(look: Look, formatTick: (value: number) => string) => uPlot.Axis} */
export function valueAxis(look, formatTick) {
  return {
    ...plainAxis(look),
    gap: look.em / 2,
    space: 2.3 * look.em,
    values: (_plot, ticks) => ticks.map(formatTick),
    // uPlot asks once before it has any labels.
    size: (plot, labels) => {
      const widths = (labels ?? []).map((label) => widthOf(plot, look, label));
      return Math.max(0, ...widths) + 1.5 * look.em;
    },
  };
}

/**
 * uPlot centres each label on its tick, even if that puts it over the edge or over its neighbour.
 * So it only chooses the ticks and draws their lines, and `drawLabels` does the rest.
 * @type {(look: Look) => {axis: uPlot.Axis, drawLabels: (plot: uPlot) => void}}
 */
export function dateAxis(look) {
  /** @type {{at: number, label: string}[]} */
  let dates = [];
  return {
    axis: {
      ...plainAxis(look),
      size: 2 * look.em,
      space: 60,
      values(_plot, ticks, _axis, _space, gapMs) {
        dates = ticks.map((at) => ({ at, label: formatDate(at, dateStyle(gapMs)) }));
        return [];
      },
    },
    drawLabels: (plot) => drawDates(plot, look, dates),
  };
}

/**
 * The last is moved in from the edge if need be. An earlier one is left out if it has no room.
 * @type {(plot: uPlot, look: Look, dates: {at: number, label: string}[]) => void}
 */
function drawDates(plot, look, dates) {
  const { ctx } = plot;
  ctx.save();
  ctx.scale(uPlot.pxRatio, uPlot.pxRatio);
  ctx.font = fontOf(look);
  ctx.fillStyle = look.text;
  ctx.textAlign = "left";
  ctx.textBaseline = "middle";
  let freeUpTo = plot.width;
  for (const { at, label } of dates.toReversed()) {
    const { width } = ctx.measureText(label);
    const centre = plot.valToPos(at, "x", true) / uPlot.pxRatio;
    const left = Math.min(centre - width / 2, plot.width - look.em / 2 - width);
    if (left < 0 || left + width > freeUpTo) continue;
    ctx.fillText(label, left, plot.height - look.em);
    freeUpTo = left - look.em / 2;
  }
  ctx.restore();
}

/** @type {(gapMs: number) => Intl.DateTimeFormatOptions} Just enough to tell two ticks apart. */
function dateStyle(gapMs) {
  /** @type {[number, Intl.DateTimeFormatOptions][]} */
  const styles = [
    [365 * DAY_MS, { year: "numeric" }],
    [28 * DAY_MS, { month: "short", year: "numeric" }],
    [DAY_MS, { month: "short", day: "numeric" }],
    [3 * 3_600_000, { weekday: "short", hour: "numeric" }],
    [60_000, { timeStyle: "short" }],
  ];
  const [, style] = styles.find(([least]) => gapMs >= least) ?? [0, { timeStyle: "medium" }];
  return style;
}

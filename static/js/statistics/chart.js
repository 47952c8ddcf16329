// One measure over time, drawn by uPlot: a dot for each win, and a line for their rolling median.
import uPlot from "../../vendor/uplot/uPlot.esm.js";
import { DAY_MS } from "../lib/days.js";
import { find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { decimal, percent, text } from "../lib/messages.js";

const FONT = "12px system-ui, sans-serif";

/** @type {Record<string, (value: number) => string>} A tick is a round number, and needs no more. */
const TICKS = {
  time: (ms) => text("seconds", { seconds: decimal(ms / 1000) }),
  speed: (speed) => decimal(speed),
  efficiency: percent,
};

/** @type {Map<string, uPlot>} By the measure's name. */
const charts = new Map();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const [chart, size] = [charts.get(String(target.getAttribute("data-chart"))), sizeOf(target)];
    if (size.width && size.width !== chart?.width) chart?.setSize(size);
  }
});

const href = new URL("../../vendor/uplot/uPlot.min.css", import.meta.url);
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const chart of charts.values()) if (chart.root.isConnected) chart.redraw();
});

/** @type {(name: string, points: {at: number, value: number, median: number}[]) => void} */
export function drawChart(name, points) {
  const holder = find(`[data-chart=${name}]`);
  /** @type {uPlot.AlignedData} */
  const data = [
    points.map(({ at }) => at),
    points.map(({ value }) => value),
    points.map(({ median }) => median),
  ];
  const old = charts.get(name);
  if (old?.root.parentElement) resizes.unobserve(old.root.parentElement);
  old?.destroy();
  charts.set(name, new uPlot(options(holder, TICKS[name]), data, holder));
  resizes.observe(holder);
}

/** @param {Element} holder */
const sizeOf = ({ clientWidth, clientHeight }) => ({ width: clientWidth, height: clientHeight });

/** @type {(holder: Element, tick: (value: number) => string) => uPlot.Options} */
function options(holder, tick) {
  // A canvas knows no themes, so it takes the colours that statistics.css gives to other elements.
  const colour = (/** @type {string} */ of) => () => getComputedStyle(find(of)).color;
  const [line, dot, label] = [".key .line", ".key .dot", "#trends .key"].map(colour);
  const grid = { width: 1, stroke: () => getComputedStyle(holder).borderColor };
  const axis = { font: FONT, stroke: label, grid, ticks: { show: false } };
  return {
    ...sizeOf(holder),
    ms: 1,
    padding: [8, 24, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    scales: { y: { range } },
    series: [
      {},
      { paths: () => null, points: { show: true, size: 4, width: 0, fill: dot } },
      { stroke: line, width: 2, points: { show: false } },
    ],
    axes: [
      {
        ...axis,
        size: 24,
        space: 60,
        values: (_chart, all, _axis, _space, gap) => dates(all, gap),
      },
      { ...axis, size: 52, space: 28, values: (_chart, all) => all.map(tick) },
    ],
  };
}

/** @type {uPlot.Range.Function} One game left running over lunch must not flatten all the others. */
function range({ data: [, , medians] }, least, most) {
  const ceiling = 2 * Math.max(...Array.from(medians, Number));
  return uPlot.rangeNum(least, Math.min(most, ceiling), 0.1, true);
}

/** @type {(ticks: number[], gapMs: number) => string[]} In the player's own way of writing them. */
function dates(ticks, gapMs) {
  /** @type {[number, Intl.DateTimeFormatOptions][]} */
  const styles = [
    [365 * DAY_MS, { year: "numeric" }],
    [28 * DAY_MS, { month: "short", year: "numeric" }],
    [DAY_MS, { month: "short", day: "numeric" }],
    [3 * 3_600_000, { weekday: "short", hour: "numeric" }],
    [60_000, { timeStyle: "short" }],
  ];
  const [, style] = styles.find(([least]) => gapMs >= least) ?? [0, { timeStyle: "medium" }];
  return ticks.map((at) => formatDate(at, style));
}

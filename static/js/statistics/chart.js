// One measure over time, drawn by uPlot: a dot for each win, and a line for their rolling median.
// Each figure has an unseen slider, which holds the win whose values stand above the chart. Keys
// and screen readers move it as they would any slider, and a pointer moves it to the nearest win.
import uPlot from "../../vendor/uplot/uPlot.esm.js";
import { fill, find, on } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { dateAxis, valueAxis } from "./axes.js";

/**
 * @typedef {object} Trend
 * @property {{at: number, value: number, median: number}[]} points
 * @property {(value: number) => string} formatValue
 * @property {(value: number) => string} formatTick
 */

/** @type {Map<string, Chart>} By the measure's name. */
const charts = new Map();

class Chart {
  /** @param {HTMLElement} figure @param {Trend} trend */
  constructor(figure, trend) {
    this.trend = trend;
    this.holder = find(".plot", HTMLElement, figure);
    this.readout = find(".readout", HTMLElement, figure);
    this.slider = find("input", HTMLInputElement, figure);
    this.slider.max = String(trend.points.length - 1);
    this.slider.value = this.slider.max;
    this.plot = this.newPlot();
    this.resizes = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = this.holder;
      if (clientWidth !== this.plot.width || clientHeight !== this.plot.height) this.redraw();
    });
    this.resizes.observe(this.holder);
  }

  newPlot() {
    const { points, formatTick } = this.trend;
    /** @type {uPlot.AlignedData} */
    const data = [
      points.map(({ at }) => at),
      points.map(({ value }) => value),
      points.map(({ median }) => median),
    ];
    const options = plotOptions(this.holder, formatTick, () => this.slider.valueAsNumber);
    return new uPlot({ ...options, hooks: { ready: [() => this.showWin()] } }, data, this.holder);
  }

  /** From scratch, since uPlot keeps the font that it was made with, and the text may have grown. */
  redraw() {
    if (!this.holder.clientWidth) return; // it is hidden, or the player has left
    this.plot.destroy();
    this.plot = this.newPlot();
  }

  destroy() {
    this.resizes.disconnect();
    this.plot.destroy();
  }

  /** @param {number} clientX */
  chooseNearest(clientX) {
    const left = clientX - this.plot.over.getBoundingClientRect().left;
    this.slider.valueAsNumber = this.plot.posToIdx(left);
    this.showWin();
  }

  chooseLatest() {
    this.slider.value = this.slider.max;
    this.showWin();
  }

  showWin() {
    const { points, formatValue } = this.trend;
    const { at, value, median } = points[this.slider.valueAsNumber];
    const date = formatDate(at, { dateStyle: "short", timeStyle: "short" });
    fill(this.readout, { date, value: formatValue(value), median: formatValue(median) });
    const parts = Array.from(this.readout.children, (part) => part.textContent);
    this.slider.setAttribute("aria-valuetext", parts.join(", "));
    this.plot.setCursor({ left: this.plot.valToPos(at, "x"), top: 0 });
  }
}

/** @type {(name: string, trend: Trend) => void} */
export function drawChart(name, trend) {
  charts.get(name)?.destroy();
  charts.set(name, new Chart(find(`[data-chart=${name}]`), trend));
}

/** @type {(holder: Element, formatTick: Trend["formatTick"], chosen: () => number) => uPlot.Options} */
function plotOptions(holder, formatTick, chosen) {
  // A canvas knows no themes, so it takes the styles that charts.css gives to other elements.
  const [dot, line] = [".key .dot", ".key .line"].map((key) => getComputedStyle(find(key)).color);
  const { color, borderColor, fontSize } = getComputedStyle(holder);
  const { backgroundColor } = getComputedStyle(find("[data-chart]"));
  const look = { em: Math.round(parseFloat(fontSize)), text: color, grid: borderColor };
  const dates = dateAxis(look);
  return {
    width: holder.clientWidth,
    height: holder.clientHeight,
    ms: 1,
    padding: [look.em, look.em, 0, 0],
    cursor: {
      y: false,
      dataIdx: chosen, // by its place alone, uPlot could not tell apart two wins of the same moment
      points: {
        size: 12,
        width: 2,
        stroke: () => backgroundColor,
        fill: (_plot, series) => (series === 1 ? dot : line),
      },
    },
    legend: { show: false },
    scales: { y: { range } },
    series: [
      {},
      { paths: () => null, points: { show: true, size: 4, width: 0, fill: dot } },
      { stroke: line, width: 2, points: { show: false } },
    ],
    axes: [dates.axis, valueAxis(look, formatTick)],
    plugins: [{ hooks: { drawAxes: dates.drawLabels } }],
  };
}

/** @type {uPlot.Range.Function} One game left running over lunch must not flatten all the others. */
function range({ data: [, , medians] }, least, most) {
  const ceiling = 2 * Math.max(...Array.from(medians, Number));
  return uPlot.rangeNum(least, Math.min(most, ceiling), 0.1, true);
}

/** @param {HTMLElement} figure Nothing, until this figure's own chart has been drawn. */
function chartIn(figure) {
  const chart = charts.get(String(figure.dataset.chart));
  return chart && figure.contains(chart.holder) ? chart : undefined;
}

on("input", "[data-chart]", (figure) => chartIn(figure)?.showWin());

// uPlot itself follows only a mouse.
for (const type of ["pointerdown", "pointermove"]) {
  on(type, "[data-chart]", (figure, event) => {
    chartIn(figure)?.chooseNearest(/** @type {PointerEvent} */ (event).clientX);
  });
}

// A finger's choice stays when it is lifted, so that it can be read. So does one made by keys,
// which may have scrolled the chart out from under a resting mouse.
on("pointerout", "[data-chart]", (figure, event) => {
  const isMouse = /** @type {PointerEvent} */ (event).pointerType === "mouse";
  if (isMouse && !figure.matches(":focus-within")) chartIn(figure)?.chooseLatest();
});

for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
  matchMedia(query).addEventListener("change", () => charts.forEach((chart) => chart.redraw()));
}

const href = new URL("../../vendor/uplot/uPlot.min.css", import.meta.url);
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

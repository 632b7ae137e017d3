// Draws runs of one kind and one metric, for the page or for a file.

import * as Plot from "@observablehq/plot";

import { metricNamed } from "../shared/BoardsFields";
import { words } from "../words";
import { isSweep, type Point, type Run } from "./runs";

export interface Series extends Run {
  label: string;
  points: Point[];
}

/** Okabe and Ito's colours, which stay distinct under colour blindness. The dashes differ too. */
const COLOURS = ["#1f86cf", "#d55e00", "#009e73", "#cc79a7", "#c98a00", "#808080"];
const DASHES = ["none", "8 5", "2 4", "16 5", "10 4 2 4", "4 8"];
/** With no more values than this, each is a dot with its interval. */
const FEW_VALUES = 12;
/** Heights that span less than this factor may hold no power of ten. */
const WIDE_SPAN = 10;
const FILE_WIDTH = 860;
const LINE_HEIGHT = 20;

export function strokeOf(slot: number): { stroke: string; strokeDasharray: string } {
  return { stroke: COLOURS[slot] ?? "currentColor", strokeDasharray: DASHES[slot] ?? "none" };
}

/** How the figures of a kind of run are named and written. */
export function axesOf({ query }: Run) {
  const metric = metricNamed(query.metric);
  const label = metric?.label ?? "";
  const values: readonly string[] = metric?.isYesNo ? words.noYes : (metric?.values ?? []);
  const names = values.map((name) => name.replaceAll("_", " "));
  if (isSweep(query)) {
    const isShare = metric?.isYesNo ?? false;
    const y = isShare ? words.shareOf(metric?.name) : words.meanOf(label);
    return {
      title: words.against(y),
      x: words.density,
      y: isShare || names.length === 0 ? y : words.withScale(y, names),
      writeX: words.percent,
      writeY: isShare ? words.percent : words.figure,
    };
  }
  const writeX = (value: number) => names[value] ?? words.number(value);
  return {
    title: words.distributionOf(label),
    x: label,
    y: words.shareOfBoards,
    writeX,
    writeY: words.percent,
  };
}

/** A line must come down to 0 at the values that no board had. */
function withGaps(points: Point[]): Point[] {
  const none = (x: number) => ({ x, y: 0, low: NaN, high: NaN });
  return points.flatMap((point, at) => {
    const next = points[at + 1]?.x ?? point.x;
    return next > point.x + 1 ? [point, none(point.x + 1), none(next - 1)] : [point];
  });
}

function marksOf({ slot, query, points }: Series, shift: number, areDots: boolean): Plot.Markish[] {
  const { stroke, strokeDasharray } = strokeOf(slot);
  const line = isSweep(query) ? points : withGaps(points);
  if (areDots) {
    const x = (point: Point) => point.x + shift;
    const symbol = (["circle", "square", "triangle", "diamond", "cross", "star"] as const)[slot];
    return [
      Plot.ruleX(points, { x, y1: "low", y2: "high", stroke, strokeWidth: 2, clip: true }),
      // The dashes tie the dots to the legend.
      Plot.lineY(line, { x, y: "y", stroke, strokeDasharray, strokeLinecap: "butt" }),
      Plot.dot(points, { x, y: "y", fill: stroke, r: 5, symbol }),
    ];
  }
  return [
    Plot.areaY(line, { x: "x", y1: "low", y2: "high", fill: stroke, fillOpacity: 0.25, clip: true }),
    Plot.lineY(line, { x: "x", y: "y", stroke, strokeDasharray, strokeWidth: 2, strokeLinecap: "butt" }),
  ];
}

function optionsOf(all: Series[], first: Run, isLog: boolean, width: number) {
  const axes = axesOf(first);
  const xs = [...new Set(all.flatMap(({ points }) => points.map(({ x }) => x)))];
  const areDots = xs.length <= FEW_VALUES && !isSweep(first.query);
  // Dots of one value stand side by side.
  const shiftOf = (at: number) => (areDots ? (0.4 * (at + 0.5)) / all.length - 0.2 : 0);
  const hovered = all.flatMap(({ label, points }, at) =>
    points.map((point) => ({
      x: point.x + shiftOf(at),
      y: point.y,
      title: words.tip(
        label,
        `${axes.x}: ${axes.writeX(point.x)}`,
        [point.y, point.low, point.high].map(axes.writeY),
      ),
    })),
  );
  const heights = hovered.map(({ y }) => y).filter((y) => y > 0);
  const isWide =
    heights.reduce((a, b) => Math.max(a, b), 0) >
    WIDE_SPAN * heights.reduce((a, b) => Math.min(a, b), Infinity);
  const plot: Plot.PlotOptions = {
    width,
    height: Math.max(280, Math.min(0.55 * width, 460)),
    marginLeft: isLog ? 76 : 56,
    marginTop: 34,
    marginBottom: 46,
    style: { fontSize: "13px" },
    x: {
      label: axes.x,
      labelAnchor: "center",
      labelArrow: "none",
      inset: areDots ? 30 : 0,
      ticks: areDots ? xs : width / 110,
      tickFormat: axes.writeX,
    },
    y: {
      label: axes.y,
      labelArrow: "none",
      type: isLog ? "log" : "linear",
      zero: !isLog,
      nice: !isLog,
      grid: true,
      ticks: 6,
      tickFormat: tickOf(axes.writeY, isLog && isWide),
    },
  };
  const marks = all.flatMap((series, at) =>
    marksOf(series, shiftOf(at), areDots || series.points.length === 1),
  );
  return { plot, marks, hovered, title: axes.title };
}

/** A wide logarithmic axis has ticks between its powers of ten too, and no room to name them all. */
function tickOf(write: (value: number) => string, isWideLog: boolean): (value: number) => string {
  return (value) => (!isWideLog || value.toExponential(0).startsWith("1") ? write(value) : "");
}

export function forPage(all: Series[], first: Run, isLog: boolean, width: number): Element {
  const { plot, marks, hovered } = optionsOf(all, first, isLog, width);
  const pointer = { x: "x", y: "y", maxRadius: 200 };
  const tip = Plot.tip(
    hovered,
    Plot.pointer({ ...pointer, title: "title", fill: "var(--card)", lineWidth: width < 500 ? 9 : 26 }),
  );
  return Plot.plot({ ...plot, marks: [marks, tip] });
}

/** On white paper, with its title and its legend. */
export function forFile(all: Series[], first: Run, isLog: boolean): SVGSVGElement {
  const { plot, marks, title } = optionsOf(all, first, isLog, FILE_WIDTH);
  const legendHeight = LINE_HEIGHT * (all.length + 1);
  const legend = all.flatMap(({ slot, label }, at) => {
    const place = { frameAnchor: "bottom-left", dy: 62 + LINE_HEIGHT * at } as const;
    return [
      Plot.vector([0], {
        ...place,
        ...strokeOf(slot),
        length: 34,
        rotate: 90,
        anchor: "start",
        shape: RULE,
        strokeWidth: 2,
        strokeLinecap: "butt",
      }),
      Plot.text([label], { ...place, dx: 42, lineAnchor: "middle", lineWidth: 56, textOverflow: "ellipsis" }),
    ];
  });
  const heading = Plot.text([words.figureTitle(title)], { frameAnchor: "top-left", dy: -58, fontSize: 17 });
  const svg = Plot.plot({
    ...plot,
    height: 500 + legendHeight,
    marginTop: 72,
    marginBottom: 46 + legendHeight,
    x: { ...plot.x, labelOffset: 40 },
    y: {
      ...plot.y,
      // Beside the ticks there is room for only one line.
      label: plot.y?.label?.replace("\n", ""),
      labelAnchor: "center",
      labelOffset: Number(plot.marginLeft),
    },
    marginLeft: Number(plot.marginLeft) + 14,
    style: { fontSize: "13px", background: "white", color: "black" },
    marks: [marks, heading, legend],
  });
  return svg as SVGSVGElement;
}

/** An arrow with no head. */
const RULE: Plot.VectorShapeImplementation = {
  draw(context, length) {
    context.moveTo(0, 0);
    context.lineTo(0, -length);
  },
};

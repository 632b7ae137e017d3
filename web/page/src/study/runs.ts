// A run: its options, its place in the address, and the points of its CSV.

import type { DistOptions, Metric, Player, SweepOptions } from "bbbv";
import { csvParseRows } from "d3-dsv";

import { type Query, queryOf, textOf } from "../shared/address";
import { boardsOptions, metricNamed } from "../shared/BoardsFields";
import { numberFrom, textFrom } from "../shared/typed";
import { words } from "../words";

/** More could not be told apart. */
export const MOST_RUNS = 6;

export const FIRST: Query = { kind: "dist", metric: "bbbv", level: "expert", player: "simple" };

/** A run keeps its slot, and so its colour, when another is removed. */
export interface Run {
  slot: number;
  query: Query;
  key: string;
}

export const fieldOf = (slot: number): string => `run${slot + 1}`;

export function runsIn(address: Query): Run[] {
  const slots = Array.from({ length: MOST_RUNS }, (_, slot) => slot);
  return slots.flatMap((slot) => {
    const text = address[fieldOf(slot)];
    const query = { ...FIRST, ...queryOf(text ?? "") };
    return text ? [{ slot, query, key: textOf(query) }] : [];
  });
}

export const isSweep = (run: Query): boolean => run.kind === "sweep";

export function hasPlayer(run: Query): boolean {
  const tested = Object.keys(run)
    .filter((name) => run[name])
    .map((name) => name.replace("where.", ""));
  return [run.metric, ...tested].some((name) => metricNamed(name)?.dependsOnPlayer);
}

export const labelOf = (run: Query): string => words.runLabel(run, hasPlayer(run));

export function optionsOf(run: Query): DistOptions & SweepOptions {
  const boards = boardsOptions(run);
  const ofSweep = { mines: undefined, density: textFrom(run.density), step: textFrom(run.step) };
  return {
    ...boards,
    ...(isSweep(run) && ofSweep),
    metric: run.metric as Metric,
    player: hasPlayer(run) ? (run.player as Player) : undefined,
    samples: numberFrom(run.samples),
    seed: numberFrom(run.seed),
  };
}

/** A value with its probability, or a density with its mean, and the 95% interval of that. */
export interface Point {
  x: number;
  y: number;
  low: number;
  high: number;
}

export function pointsOf(run: Query, csv: string): Point[] {
  const figure = (text: string | undefined) => (text ? Number(text) : NaN);
  // `csvParse` would need `eval`, which the page forbids.
  const [names = [], ...lines] = csvParseRows(csv);
  const rows = lines.map((line) => Object.fromEntries(names.map((name, at) => [name, line[at]])));
  return rows.map((row) => ({
    // A sweep is drawn at the density that its mines really have.
    x: isSweep(run) ? figure(row.mines) / figure(row.rows) / figure(row.cols) : figure(row.value),
    y: figure(isSweep(run) ? row.mean : row.probability),
    low: figure(row.ci_low),
    high: figure(row.ci_high),
  }));
}

// A series as it is drawn. Shared with the viewer.
import type { Unit } from "../../model/series.ts";
import type { Span } from "../format.ts";

/** The samples of a stretch of time, from the first to the last. Where nothing was thinned, it is one sample. */
export interface Bucket extends Span {
  low: number;
  high: number;
}

/** Runs of buckets, with a gap in the samples between one run and the next. */
export type Trace = Bucket[][];

/** What the page embeds of a series. Columns compress better than rows. */
export interface MetricData {
  type: Unit;
  /** As the input names it. */
  name: string;
  /** In milliseconds after the bucket before. */
  starts: number[];
  lengths: number[];
  highs: number[];
  /** Null where it equals the high. */
  lows: (number | null)[];
  /** How many buckets each run has. */
  runs: number[];
}

/** No more than is ever shown. */
const DIGITS = 3;

export function packTrace(trace: Trace): Omit<MetricData, "type" | "name"> {
  const buckets = trace.flat();
  const rounded = (value: number): number => Number(value.toPrecision(DIGITS));
  return {
    starts: buckets.map(({ start }, index) => start - (buckets[index - 1]?.start ?? 0)),
    lengths: buckets.map(({ start, end }) => end - start),
    highs: buckets.map(({ high }) => rounded(high)),
    lows: buckets.map(({ low, high }) => (low === high ? null : rounded(low))),
    runs: trace.map(({ length }) => length),
  };
}

export function unpackTrace({ starts, lengths, highs, lows, runs }: MetricData): Trace {
  let start = 0;
  const buckets = highs.map((high, index) => {
    start += starts[index]!;
    return { start, end: start + lengths[index]!, low: lows[index] ?? high, high };
  });
  return runs.map((count) => buckets.splice(0, count));
}

/** The values that a drawing must have room for. It starts at zero, so that a small wobble looks small. */
export function extentOf(trace: Trace): { low: number; high: number } {
  const extent = { low: 0, high: 0 };
  for (const { low, high } of trace.flat()) {
    extent.low = Math.min(extent.low, low);
    extent.high = Math.max(extent.high, high);
  }
  return extent;
}

/**
 * SVG paths: the line along the highs, the area below the lows, and the spread from the lows to the highs. A sample
 * that stands alone is a line of no length, which a round cap shows as a dot.
 */
export function pathsOf(
  trace: Trace,
  x: (time: number) => number,
  y: (value: number) => number,
): { line: string; area: string; spread: string } {
  const point = (time: number, value: number): string => `${Number(x(time).toFixed(1))} ${Number(y(value).toFixed(1))}`;
  const edge = (run: Bucket[], side: "low" | "high"): string[] =>
    run.flatMap((bucket) => [...new Set([point(bucket.start, bucket[side]), point(bucket.end, bucket[side])])]);
  const paths = { line: "", area: "", spread: "" };
  for (const run of trace) {
    const [highs, lows] = [edge(run, "high"), edge(run, "low")];
    paths.line += `M${highs.join(" ")}h0`;
    paths.area += `M${point(run[0]!.start, 0)} ${lows.join(" ")} ${point(run.at(-1)!.end, 0)}z`;
    if (run.some(({ low, high }) => low < high)) paths.spread += `M${highs.join(" ")} ${lows.reverse().join(" ")}z`;
  }
  return paths;
}

// The charts of the series that findings rest on. Positions are percentages, so they need neither scripts nor styles.
import { binaryPowerOf, describeValue } from "../../model/measure-words.ts";
import type { Sample, Series, Unit } from "../../model/series.ts";
import { maskSecrets } from "../../redact/secrets.ts";
import type { Store } from "../../store/store.ts";
import { clip, formatMoment, formatSpan, mergeSpans, padded, type Span } from "../format.ts";
import { isTimed, type TimedSeries } from "../metrics/choice.ts";
import { titleOf } from "../metrics/names.ts";
import { extentOf, pathsOf, type Trace } from "../metrics/trace.ts";
import { readTellingSample, readTraces } from "../queries/traces.ts";
import type { Beat, Story } from "../story.ts";
import { ticksOf } from "../ticks.ts";

const MOST = { forAFinding: 2, charts: 24 };
/** The drawing's own units. It is stretched to the page's width. */
const PLOT = { width: 1000, height: 100 };
const BUCKETS = 200;
/** Around the finding: this many times its length, or this many samples, to show what is usual. */
const CONTEXT = { lengths: 2, samples: 40 };
/** A rate may overshoot 100% a little. That is drawn above the axis, which would otherwise end at 120%. */
const OVERSHOOT = 105;
const LONGEST_TITLE = 200;

/** It still has the bundle's own names. */
export interface Chart {
  finding: number;
  title: string;
  name: string;
  type: Unit;
  view: Span;
  shaded: Span[];
  trace: Trace;
  sample: Sample | undefined;
}

function viewOf({ firstTime, lastTime, samples }: TimedSeries, span: Span | undefined): Span {
  const whole = { start: firstTime, end: lastTime };
  if (!span) return whole;
  const around = padded(span, CONTEXT.lengths, (CONTEXT.samples * (lastTime - firstTime)) / samples);
  const view = { start: Math.max(firstTime, around.start), end: Math.min(lastTime, around.end) };
  return view.start < view.end ? view : whole;
}

async function readChart(store: Store, beat: Beat, series: TimedSeries): Promise<Chart> {
  const view = viewOf(series, beat.span);
  const length = view.end - view.start;
  const traces = await readTraces(store, [{ series: series.id, focus: view, fine: length / BUCKETS, coarse: 0 }]);
  // A log line of the same second is no quote of this series.
  const quoted = beat.quoteTimes.filter((_, index) => beat.finding.evidence[index]?.text.includes(series.name));
  const times = quoted.filter((time) => time !== undefined);
  return {
    finding: beat.number,
    title: titleOf(series),
    name: maskSecrets(series.name),
    type: series.unit,
    view,
    shaded: mergeSpans(beat.episodes, length / BUCKETS),
    trace: traces.get(series.id) ?? [],
    sample: await readTellingSample(store, series.id, times, beat.span ?? view),
  };
}

/** Every finding gets its first chart before any gets a second. */
export async function readCharts(store: Store, all: Series[], { beats }: Story): Promise<Chart[]> {
  const byId = new Map(all.map((series) => [series.id, series]));
  const wanted = beats.flatMap((beat) =>
    beat.series
      .map((id) => byId.get(id))
      .filter(isTimed)
      .slice(0, MOST.forAFinding)
      .map((series, place) => ({ beat, series, place })),
  );
  const charts: Chart[] = [];
  for (const { beat, series } of wanted.sort((left, right) => left.place - right.place).slice(0, MOST.charts)) {
    charts.push(await readChart(store, beat, series));
  }
  return charts.filter(({ trace }) => trace.length > 0);
}

/** The next round amount whose half is round too. Bytes are round in their binary unit. */
function roundUp(value: number, unit: Unit): number {
  if (value <= 0) return 0;
  if (unit === "percent" && value > 100 && value <= OVERSHOOT) return 100;
  const binary = unit.startsWith("bytes") ? 1024 ** binaryPowerOf(value) : 1;
  const magnitude = binary * 10 ** Math.floor(Math.log10(value / binary));
  return magnitude * ([1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].find((factor) => magnitude * factor >= value) ?? 10);
}

export function chartView({ title, name, type, view, shaded, trace, sample }: Chart, yearKnown: boolean): object {
  const extent = extentOf(trace);
  const bottom = -roundUp(-extent.low, type);
  const top = roundUp(extent.high, type) || 1;
  const across = (time: number): number => Math.min(1, Math.max(0, (time - view.start) / (view.end - view.start)));
  const down = (value: number): number => (top - value) / (top - bottom);
  const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
  return {
    title: clip(title, LONGEST_TITLE),
    name: clip(name, LONGEST_TITLE),
    period: `${formatSpan(view, yearKnown)} UTC`,
    highest: describeValue(extent.high, type),
    hasNoUnit: type === "unknown",
    levels: [top, (top + bottom) / 2, bottom].map((value) => ({
      y: percent(down(value)),
      label: describeValue(value, type),
    })),
    ticks: ticksOf(padded(view, -0.03, -Infinity), 7).map(({ time, label }) => ({ x: percent(across(time)), label })),
    shaded: shaded
      .filter(({ start, end }) => start <= view.end && end >= view.start)
      .map(({ start, end }) => ({
        x: percent(across(start)),
        width: percent(Math.max(across(end) - across(start), 1 / BUCKETS)),
      })),
    ...PLOT,
    ...pathsOf(
      trace,
      (time) => across(time) * PLOT.width,
      (value) => down(value) * PLOT.height,
    ),
    sample: sample && {
      x: percent(across(sample.time)),
      y: percent(down(sample.value)),
      value: describeValue(sample.value, type),
      time: `${formatMoment(sample.time, false)} UTC`,
      file:
        clip(sample.path.slice(sample.path.lastIndexOf("/") + 1), LONGEST_TITLE) +
        (sample.line ? `:${sample.line}` : ""),
    },
  };
}

// Which series the timeline holds, and how finely.
import { counted, formatCount } from "../../model/counts.ts";
import { SECOND } from "../../model/durations.ts";
import { distinct, sum } from "../../model/lists.ts";
import { MEASURES, type Series } from "../../model/series.ts";
import { maskSecrets } from "../../redact/secrets.ts";
import type { Store } from "../../store/store.ts";
import type { Budget } from "../budget.ts";
import { padded, type Span, spanOf } from "../format.ts";
import { readTraces, type Thinning } from "../queries/traces.ts";
import type { Story } from "../story.ts";
import { type MetricData, packTrace } from "./trace.ts";

const METRICS_SHARE = 0.1;
/** Compressed, and with its lane. */
const BYTES_PER = { bucket: 5, series: 200 };
/** For each series: the first that fits them all. Below the last, a lane no longer shows a shape, and series go instead. */
const BUCKET_COUNTS = [2000, 1000, 500, 250, 120];
/** More would not be looked at, and the viewer unpacks them all before it draws. */
const MOST_SERIES = 4000;
const MEASURE_ORDER = Object.keys(MEASURES);

export type TimedSeries = Series & { firstTime: number; lastTime: number };

export interface Metrics {
  /** In the order of the embedded data. */
  kept: TimedSeries[];
  leftOut: string[];
}

export function isTimed(series: Series | undefined): series is TimedSeries {
  return series?.firstTime !== undefined && series.lastTime !== undefined && series.lastTime > series.firstTime;
}

export function rankOfMeasure({ measure }: Series): number {
  return MEASURE_ORDER.indexOf(measure ?? "");
}

/** Within each kind the measure decides, so that every node has its CPU before any has its network. */
function mostTellingFirst(series: TimedSeries[], witnesses: Set<number>, { chapters }: Story): TimedSeries[] {
  const entities = chapters.flatMap(({ incident }) => [incident.culprit, ...incident.affected]);
  const findings = chapters.flatMap(({ beats }) => beats.map(({ finding }) => finding));
  const involved = new Set(
    distinct([...entities.map(({ name }) => name), ...[...entities, ...findings].map(({ node }) => node)]),
  );
  const placeOfWitness = new Map([...witnesses].map((id, index) => [id, index]));
  function kindOf({ id, node, workload, component, device }: Series): number {
    const isInvolved = involved.has(workload ?? component ?? node ?? "");
    return placeOfWitness.get(id) ?? witnesses.size + (isInvolved ? 0 : 2) + (device === undefined ? 0 : 1);
  }
  return series.toSorted(
    (left, right) => kindOf(left) - kindOf(right) || rankOfMeasure(left) - rankOfMeasure(right) || left.id - right.id,
  );
}

/** Half of the buckets go to the time of the incidents, if the series reaches into it. */
function thinningOf({ id, samples, firstTime, lastTime }: TimedSeries, buckets: number, incidents?: Span): Thinning {
  const whole = { start: firstTime, end: lastTime };
  if (samples <= buckets) return { series: id, focus: whole, fine: 1, coarse: 0 };
  const focus = {
    start: Math.max(firstTime, incidents?.start ?? Infinity),
    end: Math.min(lastTime, incidents?.end ?? 0),
  };
  const width = ({ start, end }: Span, count: number): number => (end - start) / count;
  return focus.start < focus.end
    ? { series: id, focus, fine: width(focus, buckets / 2), coarse: width(whole, buckets / 2) }
    : { series: id, focus: whole, fine: width(whole, buckets), coarse: 0 };
}

function describeLeftOut(all: number, drawable: number, kept: TimedSeries[], isThinned: boolean): string[] {
  return [
    kept.length < drawable &&
      `The timeline holds ${formatCount(kept.length)} of ${counted(drawable, "metric")}: first those that findings rest on, then those of the incidents' nodes and workloads.`,
    isThinned && "Long metrics are thinned to the lowest and the highest value of each stretch.",
    drawable < all &&
      `${counted(all - drawable, "series", "series")} with one sample, or of no known measure, ${all - drawable === 1 ? "has" : "have"} no lane. \`firstfault sql\` has every sample.`,
  ].filter((sentence) => sentence !== false);
}

/** Embeds as many series as fit their share of the report. */
export async function embedMetrics(store: Store, all: Series[], story: Story, budget: Budget): Promise<Metrics> {
  const witnesses = new Set(story.beats.flatMap(({ series }) => series));
  const drawable = all.filter(isTimed).filter(({ id, measure }) => measure !== undefined || witnesses.has(id));
  const ranked = mostTellingFirst(drawable, witnesses, story).slice(0, MOST_SERIES);

  let room = budget.left * METRICS_SHARE;
  const cost = ({ samples }: Series, buckets: number): number =>
    BYTES_PER.series + Math.min(samples, buckets) * BYTES_PER.bucket;
  const fitsAll = (buckets: number): boolean => sum(ranked.map((series) => cost(series, buckets))) <= room;
  const buckets = BUCKET_COUNTS.find(fitsAll) ?? BUCKET_COUNTS.at(-1)!;
  const told = spanOf(story.chapters.flatMap(({ span }) => [span?.start, span?.end]));
  const incidents = told && padded(told, 0.1, 30 * SECOND);
  const chosen = ranked.filter((series) => (room -= cost(series, buckets)) >= 0);
  const traces = await readTraces(
    store,
    chosen.map((series) => thinningOf(series, buckets, incidents)),
  );

  const rows = chosen.map(({ id, unit, name }): MetricData => ({
    type: unit,
    name: maskSecrets(name),
    ...packTrace(traces.get(id) ?? []),
  }));
  const kept = chosen.slice(0, await budget.keepRows("metrics", rows, { share: METRICS_SHARE }));
  const isThinned = kept.some(({ samples }) => samples > buckets);
  return { kept, leftOut: describeLeftOut(all.length, drawable.length, kept, isThinned) };
}

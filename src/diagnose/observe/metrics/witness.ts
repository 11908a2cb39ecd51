// Puts a stretch of a series into words, and makes it the witness of a claim.
import { MINUTE } from "../../../model/durations.ts";
import { distinct } from "../../../model/lists.ts";
import { describeMeasure, describeValue, type Named } from "../../../model/measure-words.ts";
import type { Status } from "../../../model/result.ts";
import { inProse } from "../../../model/safe-text.ts";
import type { Sample, Series } from "../../../model/series.ts";
import type { Quote, Sighting } from "../../../rules/signal.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Claim } from "../claim.ts";
import type { Stretch } from "./stretches.ts";
import { nodesOfSeries } from "./subjects.ts";

/** Metrics are exported, or a host's report is made, up to this long before the rest is collected. */
const COLLECTING = 15 * MINUTE;
/** A reader looks at the latest few, and a host can be at its limit a thousand times in a month. */
const MOST_STRETCHES = 50;

/** "I/O wait 41%", "p95 latency 950 ms", "sda disk busy 99%". */
export function describeLevel(series: Named, value: number): string {
  const { name, device, unit } = series;
  return `${describeMeasure({ ...series, name: inProse(name), device: device && inProse(device) })} ${describeValue(value, unit)}`;
}

/** "p95 latency 950 ms, up from 4.8 ms". */
export function describeStretch({ series, level, usual }: Stretch): string {
  const rise = usual === undefined ? "" : `, up from ${describeValue(usual, series.unit)}`;
  return `${describeLevel(series, level)}${rise}`;
}

/** A row of samples says nothing without its heading, and a value may have been derived, so both are named. */
export function quoteSample(series: Series, { path, line, time, value }: Sample): Quote {
  return { path, line, time, text: `${describeLevel(series, value)} (from ${series.name})` };
}

function sightingsOf(cluster: Cluster, { series, samples, before, start, end }: Stretch): Sighting[] {
  const peak = samples.reduce((highest, sample) => (sample.value > highest.value ? sample : highest));
  const quotes = distinct([peak, samples[0], before]).map((sample) => quoteSample(series, sample));
  const { namespace, pod } = series;
  const sighting: Sighting = { via: "metric", namespace, pod, start, end, count: 0, quotes, isCutOff: !before };
  const [first, ...others] = nodesOfSeries(cluster, series);
  return [{ ...sighting, node: first, count: samples.length }, ...others.map((node) => ({ ...sighting, node }))];
}

export function statusOf(cluster: Cluster, stretches: Stretch[]): Status {
  const open = stretches.filter(({ isOpen }) => isOpen);
  if (open.length === 0) return "recovered";
  return open.some(({ end, step }) => (cluster.end ?? end) - end <= step + COLLECTING) ? "ongoing" : "unknown";
}

/** What a claim takes from its stretches, which come with the most telling first. */
export function witnessed(
  cluster: Cluster,
  stretches: Stretch[],
): Required<Pick<Claim, "sightings" | "series" | "status">> {
  const told = stretches.slice(0, MOST_STRETCHES);
  return {
    sightings: told.flatMap((stretch) => sightingsOf(cluster, stretch)),
    series: distinct(told.map(({ series }) => series.id)),
    status: statusOf(cluster, stretches),
  };
}

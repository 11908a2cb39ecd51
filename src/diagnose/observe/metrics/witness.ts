// Puts a stretch of a series into words, and makes it the witness of a claim.
import { formatQuantity } from "../../../kube/quantities.ts";
import { MINUTE } from "../../../model/durations.ts";
import { distinct } from "../../../model/lists.ts";
import type { Status } from "../../../model/result.ts";
import { inProse } from "../../../model/safe-text.ts";
import type { Measure, Sample, Series, Unit } from "../../../model/series.ts";
import type { Quote, Sighting } from "../../../rules/signal.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Claim } from "../claim.ts";
import type { Stretch } from "./stretches.ts";
import { nodesOfSeries } from "./subjects.ts";

/** Metrics are exported, or a host's report is made, up to this long before the rest is collected. */
const COLLECTING = 15 * MINUTE;
/** A reader looks at the latest few, and a host can be at its limit a thousand times in a month. */
const MOST_STRETCHES = 50;

const NAMES: Record<Measure, string> = {
  "cpu.busy": "CPU busy",
  "cpu.iowait": "I/O wait",
  "cpu.steal": "CPU steal",
  "cpu.used": "CPU used",
  "cpu.throttled": "CPU throttled",
  "cpu.pressure": "waiting for CPU",
  "cpu.load": "load",
  "memory.full": "memory in use",
  "memory.used": "memory used",
  "memory.pressure": "waiting for memory",
  "swap.traffic": "pages swapped",
  "disk.busy": "disk busy",
  "disk.latency": "disk latency",
  "disk.pressure": "waiting for I/O",
  "disk.full": "disk space in use",
  "network.received": "received",
  "network.sent": "sent",
  "network.drops": "packets dropped",
  "network.retransmits": "TCP retransmits",
  "requests.rate": "requests",
  "requests.failed": "requests failed",
  "requests.latency": "latency",
};

const SUFFIXES: Record<Unit, string> = {
  percent: "%",
  cores: " cores",
  count: "",
  bytes: "",
  "per-second": "/s",
  milliseconds: " ms",
  "bytes-per-second": "/s",
  unknown: "",
};

function describeValue(value: number, unit: Unit): string {
  const rounded = Number(value.toPrecision(3));
  const amount = unit.startsWith("bytes") ? formatQuantity("memory", rounded) : String(rounded);
  return `${amount}${SUFFIXES[unit]}`;
}

type Named = Pick<Series, "measure" | "name" | "quantile" | "device" | "unit">;

/** "I/O wait 41%", "p95 latency 950 ms", "sda disk busy 99%". */
export function describeLevel({ measure, name, quantile, device, unit }: Named, value: number): string {
  const percentile = quantile === undefined ? undefined : `p${Number((quantile * 100).toFixed(2))}`;
  const words = [device && inProse(device), percentile, measure ? NAMES[measure] : inProse(name)];
  return [...words.filter(Boolean), describeValue(value, unit)].join(" ");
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

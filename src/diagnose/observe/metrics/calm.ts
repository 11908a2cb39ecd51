// A resource that was calm throughout some trouble did not cause it.
import { describeDuration, MINUTE } from "../../../model/durations.ts";
import { distinct, groupBy, sole, someOf } from "../../../model/lists.ts";
import { inProse } from "../../../model/safe-text.ts";
import type { Sample, Series } from "../../../model/series.ts";
import { readSamples } from "../../../store/series.ts";
import type { Context } from "../claim.ts";
import type { Observation } from "../observation.ts";
import { DISK, type Resource } from "./resources.ts";
import { seriesOfHost } from "./subjects.ts";
import { describeLevel } from "./witness.ts";

/** sysstat samples every ten minutes unless it is told otherwise, so the samples around a span lie within this of it. */
const AROUND = 15 * MINUTE;
/** A mean over a longer time than this hides trouble that was briefer than half of it. */
const FINE_STEP = MINUTE;

/** The samples whose intervals touch the span, if they cover it closely enough to tell. */
function covering(samples: Sample[], start: number, end: number): Sample[] | undefined {
  const before = samples.findLastIndex(({ time }) => time <= start);
  const after = samples.findIndex(({ time }) => time >= end);
  // Trouble that goes on outlasts the last sample.
  const touching = samples.slice(before + 1, after < 0 ? undefined : after + 1);
  if (before < 0 || touching.length === 0) return undefined;
  const reached = touching.at(-1)!.time;
  const step = (reached - samples[before]!.time) / touching.length;
  return end - reached <= step && step <= Math.max(FINE_STEP, 2 * (end - start)) ? touching : undefined;
}

/** Says what shows that the resource was calm on the node during the observation, if its series show that. */
export async function proofOfCalm(
  { store, cluster }: Context,
  resource: Resource,
  { nodes, start, end = start }: Observation,
): Promise<string | undefined> {
  const node = sole([...nodes]);
  if (node === undefined || start === undefined || end === undefined) return undefined;
  const calmOf = ({ measure }: Series): number | undefined => measure && resource.marks[measure]?.calm;
  const witnesses = seriesOfHost(cluster, node).filter(
    (series) => series.unit !== "unknown" && calmOf(series) !== undefined,
  );
  const ids = witnesses.map(({ id }) => id);
  const samplesOf = await readSamples(store, ids, { since: start - AROUND, until: end + AROUND });
  const peaks = witnesses.flatMap((series) => {
    const samples = covering(samplesOf.get(series.id)!, start, end);
    return samples ? { series, peak: samples.reduce((most, { value }) => Math.max(most, value), 0) } : [];
  });
  const isDecisive = peaks.some(({ series }) => resource.acquittedBy.includes(series.measure!));
  if (!isDecisive || peaks.some(({ series, peak }) => peak >= calmOf(series)!)) return undefined;

  peaks.sort((left, right) => right.peak - left.peak);
  const highest = [...groupBy(peaks, ({ series }) => series.measure).values()].map(([first]) => first!);
  const levels = distinct(highest.map(({ series, peak }) => describeLevel(series, peak)));
  const during = end > start ? `During those ${describeDuration(end - start)}` : "At that time";
  return `${during}, the highest samples on ${inProse(node)} were ${someOf(levels)}.`;
}

/** A program that waits for a sync blames the disk, and would wait as long if it did not get the CPU. The kernel knows. */
function infersASlowDisk({ claim, sightings, conditions }: Observation): boolean {
  const isAboutSpeed = conditions.some((condition) => condition === DISK.condition || condition === "etcd.slow");
  const isFromAProgram = sightings.every(({ via, component }) => via === "log" && component !== "kernel");
  return claim.role === "cause" && claim.area === DISK.area && isAboutSpeed && isFromAProgram;
}

export async function contradictByMetrics(context: Context, observations: Observation[]): Promise<void> {
  for (const observation of observations.filter(infersASlowDisk)) {
    const proof = await proofOfCalm(context, DISK, observation);
    if (proof) observation.contradiction = `The disk was idle. ${proof}`;
  }
}

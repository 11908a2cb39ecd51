// Finds what rose in each workload's series, and leaves out the rises that mean nothing.
import { MEBIBYTE } from "../../../kube/quantities.ts";
import { groupBy, median } from "../../../model/lists.ts";
import type { Measure, Series } from "../../../model/series.ts";
import { readSamples } from "../../../store/series.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { calleesBelow } from "../../cluster/dependencies/dependencies.ts";
import type { Entity } from "../../cluster/entities.ts";
import type { Context } from "../claim.ts";
import { scan, type Search } from "./scan.ts";
import { overlap, stretchesAbove, stretchesRisen, type Rise, type Stretch } from "./stretches.ts";
import { seriesOf, workloadOfSeries } from "./subjects.ts";

/** What counts as a change, in the measure's unit. */
const RISES: Partial<Record<Measure, Rise>> = {
  "requests.latency": { times: 2, by: 5 },
  "requests.failed": { times: 3, by: 2 },
  "requests.rate": { times: 1.5, by: 1 },
  "cpu.used": { times: 2.5, by: 0.05 },
  "cpu.throttled": { times: 3, by: 15 },
  "memory.used": { times: 1.5, by: 50 * MEBIBYTE, creeps: true },
};
/** Held back in half of its periods, a container is slow even if it always was. */
export const HEAVY_THROTTLING = 50;
/** A caller may make a dozen calls in a row. A callee that adds less than this share of its delay only feels the upset. */
const LEAST_SHARE_OF_A_DELAY = 1 / 50;

export interface Measured {
  workload: Entity;
  /** The largest rise first. */
  stretches: Stretch[];
}

function searchesIn(series: Series): Search[] {
  const known = series.measure && RISES[series.measure];
  if (!known) return [];
  const rise = series.unit === "unknown" ? { ...known, by: Number.MIN_VALUE } : known;
  const searches: Search[] = [{ series, floor: rise.by, find: (samples) => stretchesRisen(series, samples, rise) }];
  if (series.measure !== "cpu.throttled" || series.unit === "unknown") return searches;
  const find: Search["find"] = (samples) =>
    stretchesAbove(series, samples, HEAVY_THROTTLING).filter(({ before }) => before === undefined);
  return [...searches, { series, floor: HEAVY_THROTTLING, find }];
}

function growthOf({ level, usual = level }: Stretch): number {
  return level / Math.max(usual, Number.EPSILON);
}

/** Exporters write that nothing succeeded where nothing was asked. */
async function isFailureOfNoRequests({ store, cluster }: Context, { series, start, end }: Stretch): Promise<boolean> {
  if (series.measure !== "requests.failed") return false;
  const ids = seriesOf(cluster, workloadOfSeries(cluster, series)!, "requests.rate").map(({ id }) => id);
  const rates = [...(await readSamples(store, ids, { since: start, until: end })).values()];
  return rates.length > 0 && rates.every((samples) => median(samples.map(({ value }) => value)) === 0);
}

function isARipple(cluster: Cluster, rise: Stretch, delays: Stretch[]): boolean {
  const added = ({ level, usual = level }: Stretch): number => level - usual;
  const callee = workloadOfSeries(cluster, rise.series)!;
  return delays.some(
    (delay) =>
      overlap(delay, rise) &&
      delay.series.unit === rise.series.unit &&
      added(rise) < LEAST_SHARE_OF_A_DELAY * added(delay) &&
      calleesBelow(cluster, workloadOfSeries(cluster, delay.series)!).has(callee),
  );
}

export async function measureWorkloads(context: Context): Promise<Measured[]> {
  const { store, cluster } = context;
  const searches = cluster.facts.series.flatMap(searchesIn).filter(({ series }) => workloadOfSeries(cluster, series));
  const found = await scan(store, searches);
  const delays = found.filter(({ series }) => series.measure === "requests.latency");
  const ripples = new Set(delays.filter((rise) => isARipple(cluster, rise, delays)));
  const stretches: Stretch[] = [];
  for (const stretch of found) {
    if (!ripples.has(stretch) && !(await isFailureOfNoRequests(context, stretch))) stretches.push(stretch);
  }
  stretches.sort((left, right) => Number(right.isOpen) - Number(left.isOpen) || growthOf(right) - growthOf(left));
  const byWorkload = groupBy(stretches, ({ series }) => workloadOfSeries(cluster, series)!);
  return [...byWorkload].map(([workload, own]) => ({ workload, stretches: own }));
}

export function risesIn({ stretches }: Measured, ...measures: Measure[]): Stretch[] {
  return measures.flatMap((measure) => stretches.filter(({ series }) => series.measure === measure));
}

/** Something that it calls, directly or through others, got worse in the same way at the same time. */
export function waitsForACallee(cluster: Cluster, caller: Entity, during: Stretch, all: Measured[]): boolean {
  const callees = calleesBelow(cluster, caller);
  return all.some(
    (each) =>
      callees.has(each.workload) && risesIn(each, during.series.measure!).some((stretch) => overlap(stretch, during)),
  );
}

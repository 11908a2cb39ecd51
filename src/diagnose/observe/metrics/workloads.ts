// A workload that answers more slowly or fails more than it did, or strains against its own CPU or memory.
import { isFields } from "../../../kube/fields.ts";
import { formatQuantity } from "../../../kube/quantities.ts";
import { amountOfPod } from "../../../kube/resources.ts";
import { MINUTE, SECOND } from "../../../model/durations.ts";
import { groupBy } from "../../../model/lists.ts";
import type { Measure, Series } from "../../../model/series.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { calleesBelow } from "../../cluster/dependencies/dependencies.ts";
import type { Entity } from "../../cluster/entities.ts";
import { detected, labelOf, type Claim, type Context } from "../claim.ts";
import { objectCommand } from "../commands.ts";
import { scan, type Search } from "./scan.ts";
import { overlap, stretchesAbove, stretchesRisen, type Rise, type Stretch } from "./stretches.ts";
import { workloadOfSeries } from "./subjects.ts";
import { describeStretch, witnessed } from "./witness.ts";

const MEBIBYTE = 2 ** 20;

/** What counts as a change, in the measure's unit. */
const RISES: Partial<Record<Measure, Rise>> = {
  "requests.latency": { times: 2, by: 5 },
  "requests.failed": { times: 3, by: 2 },
  "requests.rate": { times: 1.5, by: 1 },
  "cpu.used": { times: 2.5, by: 0.05 },
  "cpu.throttled": { times: 3, by: 15 },
  "memory.used": { times: 1.5, by: 50 * MEBIBYTE },
};
/** What a user would notice. */
const HARM: Partial<Record<Measure, Rise>> = {
  "requests.latency": { times: 3, by: 20 },
  "requests.failed": { times: 3, by: 5 },
};
/** A rate over the usual window of a minute makes one bad moment last that long. What goes on is given the benefit of the doubt. */
const BRIEFEST_HARM = { open: 45 * SECOND, past: 2 * MINUTE };
/** Held back in half of its periods, a container is slow even if it always was. */
export const HEAVY_THROTTLING = 50;
/** The kernel holds a container just short of its limit. */
const AT_THE_LIMIT = 0.85;

export interface Measured {
  workload: Entity;
  /** The largest rise first. */
  stretches: Stretch[];
}

function searchesIn(series: Series): Search[] {
  const known = series.measure && RISES[series.measure];
  if (!known) return [];
  const rise = series.unit === "unknown" ? { times: known.times, by: Number.MIN_VALUE } : known;
  const searches: Search[] = [{ series, floor: rise.by, find: (samples) => stretchesRisen(series, samples, rise) }];
  if (series.measure !== "cpu.throttled" || series.unit === "unknown") return searches;
  const find: Search["find"] = (samples) =>
    stretchesAbove(series, samples, HEAVY_THROTTLING).filter(({ before }) => before === undefined);
  return [...searches, { series, floor: HEAVY_THROTTLING, find }];
}

function growthOf({ level, usual = level }: Stretch): number {
  return level / Math.max(usual, Number.EPSILON);
}

export async function measureWorkloads({ store, cluster }: Context): Promise<Measured[]> {
  const searches = cluster.facts.series.flatMap(searchesIn).filter(({ series }) => workloadOfSeries(cluster, series));
  const stretches = await scan(store, searches);
  stretches.sort((left, right) => Number(right.isOpen) - Number(left.isOpen) || growthOf(right) - growthOf(left));
  const byWorkload = groupBy(stretches, ({ series }) => workloadOfSeries(cluster, series)!);
  return [...byWorkload].map(([workload, own]) => ({ workload, stretches: own }));
}

export function risesIn({ stretches }: Measured, ...measures: Measure[]): Stretch[] {
  return measures.flatMap((measure) => stretches.filter(({ series }) => series.measure === measure));
}

function isHarm({ series, level, usual = level, start, end, isOpen }: Stretch): boolean {
  const { times, by } = HARM[series.measure!]!;
  const isLarge = level >= usual * times && (series.unit === "unknown" || level >= usual + by);
  return isLarge && end - start >= (isOpen ? BRIEFEST_HARM.open : BRIEFEST_HARM.past);
}

/** Something that it calls, directly or through others, got worse in the same way at the same time. */
export function waitsForACallee(cluster: Cluster, caller: Entity, during: Stretch, all: Measured[]): boolean {
  const callees = calleesBelow(cluster, caller);
  return all.some(
    (each) =>
      callees.has(each.workload) && risesIn(each, during.series.measure!).some((stretch) => overlap(stretch, during)),
  );
}

const SYMPTOMS = [
  {
    measure: "requests.latency",
    condition: "request.slow",
    says: "answers slowly",
    explanation:
      "Its latency rose well above its own past. A caller's latency includes that of all it calls, so the delay starts at the deepest one that rose: inside it, or on the network around it.",
  },
  {
    measure: "requests.failed",
    condition: "request.failing",
    says: "answers with errors",
    explanation: "The share of its requests that fail rose well above its own past.",
  },
] as const;

function symptomsOf(cluster: Cluster, measured: Measured, all: Measured[]): Claim[] {
  const { workload } = measured;
  return SYMPTOMS.flatMap(({ measure, condition, says, explanation }) => {
    const rises = risesIn(measured, measure);
    const harms = rises.filter(isHarm);
    const [worst] = harms.length > 0 ? harms : rises;
    if (!worst) return [];
    const isDeepest = (each: Measured): boolean =>
      risesIn(each, measure).some((stretch) => overlap(stretch, worst) && isHarm(stretch)) &&
      !waitsForACallee(cluster, each.workload, worst, all);
    const isTheOnlyDeepest = all.every((each) => isDeepest(each) === (each === measured));
    return detected("metric-shift", {
      ...witnessed(cluster, [worst, ...rises.filter((stretch) => stretch !== worst)]),
      condition,
      about: workload,
      title: `${labelOf(workload)} ${says}: ${describeStretch(worst)}`,
      area: "workload",
      ceiling: isTheOnlyDeepest ? "likely" : "possible",
      harmful: harms.length > 0,
      tentative: harms.length === 0,
      explanation,
      collect: `Read its log from that time, with ${objectCommand(cluster, "describe", workload)}, and compare a request made inside its pod with one from a caller's pod: a difference is the network's.`,
    });
  });
}

function limitOf({ pods: [pod] }: Entity, resource: "cpu" | "memory"): number {
  return isFields(pod?.body.spec) ? amountOfPod(pod.body.spec, "limits", resource) : 0;
}

function reachesLimit({ series, samples }: Stretch, limit: number): boolean {
  return limit > 0 && series.unit !== "unknown" && samples.some(({ value }) => value >= AT_THE_LIMIT * limit);
}

function describeDemand(measured: Measured, during: Stretch): string {
  const surge = risesIn(measured, "requests.rate").find((stretch) => overlap(stretch, during));
  return surge ? `It gets more requests too: ${describeStretch(surge)}.` : "No rise in its requests accounts for that.";
}

function strainsOf(cluster: Cluster, measured: Measured, all: Measured[]): Claim[] {
  const { workload } = measured;
  const uses = { cpu: risesIn(measured, "cpu.used", "cpu.throttled"), memory: risesIn(measured, "memory.used") };
  return (["cpu", "memory"] as const).flatMap((resource) => {
    const [use] = uses[resource];
    if (!use) return [];
    const limit = limitOf(workload, resource);
    const isHeldBack = uses[resource].some(
      (stretch) => stretch.series.measure === "cpu.throttled" || reachesLimit(stretch, limit),
    );
    // Requests that wait for a callee pile up in the caller, and are tried again.
    const troubles = risesIn(measured, "requests.latency", "requests.failed");
    if (!isHeldBack && troubles.some((each) => overlap(each, use) && waitsForACallee(cluster, workload, each, all)))
      return [];

    const name = resource === "cpu" ? "CPU" : "memory";
    const amount = limit > 0 ? ` of ${formatQuantity(resource, limit)}` : "";
    const what = isHeldBack ? `is at its ${name} limit${amount}` : `uses far more ${name} than before`;
    return detected("metric-shift", {
      ...witnessed(cluster, uses[resource]),
      role: "cause",
      condition: "workload.strained",
      about: workload,
      field: isHeldBack && limit > 0 ? `resources.limits.${resource}` : undefined,
      title: `${labelOf(workload)} ${what}: ${describeStretch(use)}`,
      area: "workload",
      ceiling: isHeldBack && use.usual !== undefined ? "likely" : "possible",
      tentative: true,
      explanation: `A container that wants more ${name} than it gets makes its requests wait. ${describeDemand(measured, use)}`,
      verify: `See which process in its pods uses the ${name}, with \`top\` or the application's profiler.`,
      fix: `If the work is wanted, raise its ${name} limit or add replicas: ${objectCommand(cluster, "edit", workload)}.`,
    });
  });
}

export function claimsOnWorkloads(cluster: Cluster, all: Measured[]): Claim[] {
  return all.flatMap((measured) => [...symptomsOf(cluster, measured, all), ...strainsOf(cluster, measured, all)]);
}

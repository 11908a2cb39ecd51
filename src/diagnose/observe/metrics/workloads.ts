// A workload that answers more slowly or fails more than it did, or strains against its own CPU or memory.
import { textAt } from "../../../kube/fields.ts";
import { formatQuantity, quantityAt } from "../../../kube/quantities.ts";
import { lastingContainersIn } from "../../../kube/resources.ts";
import { SECOND } from "../../../model/durations.ts";
import type { Measure } from "../../../model/series.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Entity } from "../../cluster/entities.ts";
import { detected, labelOf, type Claim } from "../claim.ts";
import { objectCommand } from "../commands.ts";
import { risesIn, waitsForACallee, type Measured } from "./shifts.ts";
import { overlap, type Rise, type Stretch } from "./stretches.ts";
import { describeStretch, witnessed } from "./witness.ts";

/** What a user would notice. */
const HARM: Partial<Record<Measure, Rise>> = {
  "requests.latency": { times: 3, by: 20 },
  "requests.failed": { times: 3, by: 5 },
};
/** A rate over the usual window of a minute makes one bad moment last that long. What goes on is given the benefit of the doubt. */
const BRIEFEST_HARM = { open: 45 * SECOND, past: 80 * SECOND };
/** The kernel holds a container just short of its limit. */
const AT_THE_LIMIT = 0.85;

function isHarm({ series, level, usual = level, start, end, isOpen }: Stretch): boolean {
  const { times, by } = HARM[series.measure!]!;
  const isLarge = level >= usual * times && (series.unit === "unknown" || level >= usual + by);
  return isLarge && end - start >= (isOpen ? BRIEFEST_HARM.open : BRIEFEST_HARM.past);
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

/** A series may be of a whole pod, whose sidecar has a limit of its own. The lowest that the use fits under is the one that binds. */
function limitOf({ pods: [pod] }: Entity, resource: "cpu" | "memory", { series, level }: Stretch): number {
  const limits = lastingContainersIn(pod?.body.spec)
    .filter((container) => series.container === undefined || series.container === textAt(container, "name"))
    .flatMap((container) => quantityAt(container, "resources", "limits", resource) ?? []);
  const used = series.measure === "cpu.throttled" ? 0 : level;
  return limits.sort((left, right) => left - right).find((limit) => limit >= AT_THE_LIMIT * used) ?? 0;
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
    const limit = limitOf(workload, resource, use);
    const isHeldBack = uses[resource].some(
      (stretch) => stretch.series.measure === "cpu.throttled" || reachesLimit(stretch, limit),
    );
    // Caches and heaps grow into the room that they have, which slows nothing.
    if (resource === "memory" && limit > 0 && !isHeldBack) return [];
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

// A table of the kernel's that is full, or a container that its CPU limit holds back, at the moment of collection.
import { formatCount } from "../../../model/counts.ts";
import { onNode } from "../../../model/safe-text.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { readHosts, type Host } from "../../cluster/hosts/hosts.ts";
import { detected, labelOf, type Claim } from "../claim.ts";
import { objectCommand } from "../commands.ts";
import { quoteReading } from "./readings.ts";
import { HEAVY_THROTTLING } from "./shifts.ts";

/** Entries come and go all the time, so a table that is read at this level is full now and then. */
const FULL = 0.98;

const TABLES = [
  { reading: "conntrack", what: "tracked connections", condition: "network.dropping" },
  { reading: "openFiles", what: "file handles", condition: "host.exhausted" },
  { reading: "pids", what: "process ids", condition: "host.exhausted" },
] as const;

function fullTables(host: Host): Claim[] {
  const { node } = host;
  return TABLES.flatMap(({ reading, what, condition }) => {
    const share = host[reading];
    if (!share?.limit || share.used < FULL * share.limit.value) return [];
    return detected("saturation", {
      role: "cause",
      condition,
      title: `The kernel${onNode(node)} is out of ${what}: ${formatCount(share.used)} of ${formatCount(share.limit.value)} are taken`,
      area: "kernel",
      node,
      isOfNode: true,
      sightings: [{ via: "config", node, count: 1, quotes: [share, share.limit].map(quoteReading) }],
      ceiling: "likely",
      tentative: true,
      explanation: "At this limit the kernel refuses new ones, to every program on the node.",
      fix: `Find what holds so many ${what}. If it needs them, raise the quoted limit in /etc/sysctl.d.`,
    });
  });
}

function throttledPods(cluster: Cluster, { node, throttling }: Host): Claim[] {
  return throttling.flatMap((reading) => {
    const { pod, periods, throttledPeriods } = reading;
    const percent = Math.round((100 * throttledPeriods) / Math.max(1, periods));
    if (!pod || percent < HEAVY_THROTTLING) return [];
    const workload = cluster.workloadOfPod(pod.name, pod.namespace);
    const quotes = [quoteReading(reading)];
    return detected("saturation", {
      role: "cause",
      condition: "workload.strained",
      about: workload,
      field: "resources.limits.cpu",
      title: `${labelOf(workload)} is held back by its CPU limit in ${percent}% of its periods`,
      area: "workload",
      sightings: [{ via: "config", node, namespace: pod.namespace, pod: pod.name, count: 1, quotes }],
      tentative: true,
      explanation: "The count is over the container's whole life, so it does not say when it was held back.",
      fix: `Raise its CPU limit: ${objectCommand(cluster, "edit", workload)}.`,
    });
  });
}

export function findLimitsReached(cluster: Cluster): Claim[] {
  return readHosts(cluster.facts).flatMap((host) => [...fullTables(host), ...throttledPods(cluster, host)]);
}

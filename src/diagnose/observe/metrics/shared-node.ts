// Slow workloads that have nothing in common but a node.
import { distinct, someOf } from "../../../model/lists.ts";
import { inProse } from "../../../model/safe-text.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { targetsOf } from "../../cluster/dependencies/dependencies.ts";
import { detected, type Claim } from "../claim.ts";
import { logCommand } from "../commands.ts";
import { episodesOf } from "./stretches.ts";
import { seriesOf, workloadOfSeries } from "./subjects.ts";
import { witnessed } from "./witness.ts";
import { risesIn, waitsForACallee, type Measured } from "./workloads.ts";

/** Two that slow down at the same moment are a lead, and three are no chance. */
const SLOW_TOGETHER = { possible: 2, likely: 3 };

export function findSharedNodes(cluster: Cluster, all: Measured[]): Claim[] {
  const deepest = all.flatMap((measured) =>
    risesIn(measured, "requests.latency").filter((rise) => !waitsForACallee(cluster, measured.workload, rise, all)),
  );
  return episodesOf(deepest).flatMap((episode) => {
    const slow = distinct(episode.map(({ series }) => workloadOfSeries(cluster, series)));
    const nodes = distinct(slow.flatMap((workload) => targetsOf(cluster, workload, "runs on")));
    const shared = nodes.filter((node) => slow.every((each) => targetsOf(cluster, each, "runs on").includes(node)));
    if (slow.length < SLOW_TOGETHER.possible || shared.length !== 1) return [];

    const node = shared[0]!;
    const neighbours = distinct(cluster.podsOn(node.name).map((pod) => cluster.workloadOfPod(pod.name, pod.namespace)));
    const unchanged = neighbours.filter(
      (workload) =>
        seriesOf(cluster, workload, "requests.latency").length > 0 &&
        !all.some((each) => each.workload === workload && risesIn(each, "requests.latency").length > 0),
    );

    const seen = witnessed(cluster, episode);
    return detected("shared-fate", {
      ...seen,
      sightings: seen.sightings.filter((sighting) => sighting.node === node.name),
      condition: "node.unhealthy",
      about: node,
      title: `Node ${inProse(node.name)} is all that the slow workloads share: ${someOf(slow.map(({ name }) => inProse(name)))}`,
      area: "network",
      ceiling: slow.length >= SLOW_TOGETHER.likely && unchanged.length < slow.length ? "likely" : "possible",
      tentative: true,
      explanation:
        "Their latency rose at the same time, and none of them waits for another. A delay on the node's network does that, and so does a lack of CPU or a slow disk.",
      collect: `Compare \`ping\` to this node with \`ping\` to another. On it, run \`tc qdisc show\` and \`sar -A\`, and collect ${logCommand("kernel", node.name)}.`,
    });
  });
}

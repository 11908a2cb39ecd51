// Slow workloads that have nothing in common but a node.
import { distinct, someOf } from "../../../model/lists.ts";
import { inProse } from "../../../model/safe-text.ts";
import { callersOf, runningWorkloads } from "../../cluster/callers.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { calleesBelow, targetsOf } from "../../cluster/dependencies/dependencies.ts";
import type { Entity } from "../../cluster/entities.ts";
import { detected, type Claim } from "../claim.ts";
import { logCommand } from "../commands.ts";
import { risesIn, waitsForACallee, type Measured } from "./shifts.ts";
import { episodesOf, overlap, type Stretch } from "./stretches.ts";
import { seriesOf, workloadOfSeries } from "./subjects.ts";
import { witnessed } from "./witness.ts";

/** Two that slow down at the same moment are a lead, and three are no chance. */
const SLOW_TOGETHER = { possible: 2, likely: 3 };

type Prediction = (cluster: Cluster, workload: Entity, node: Entity) => boolean;

const runsOn: Prediction = (cluster, workload, node) => targetsOf(cluster, workload, "runs on").includes(node);

/** Some call between the two enters or leaves the node. */
function crosses(cluster: Cluster, ends: [Entity, Entity], node: Entity): boolean {
  const nodes = distinct(ends.flatMap((end) => targetsOf(cluster, end, "runs on")));
  return nodes.includes(node) && nodes.length > 1;
}

const isCalledAcross: Prediction = (cluster, workload, node) =>
  callersOf(cluster, workload).some((caller) => crosses(cluster, [caller, workload], node));

const callsAcross: Prediction = (cluster, workload, node) =>
  [...calleesBelow(cluster, workload)].some(
    ([callee, depth]) => depth === 1 && crosses(cluster, [workload, callee], node),
  );

/** Who would be slow if a node were at fault. That depends on the fault, and on where latency is measured. */
const PREDICTIONS: Prediction[] = [
  // The host is slow.
  runsOn,
  // Its network is, and each server times itself, with the calls that it makes.
  callsAcross,
  // Its network is, and a mesh or a client times the way to the server too.
  (...asked) => isCalledAcross(...asked) || callsAcross(...asked),
];

/** Those whose latency was measured, and did not rise. */
function unchangedIn(cluster: Cluster, episode: Stretch[], all: Measured[]): Entity[] {
  const risen = all.filter((each) =>
    risesIn(each, "requests.latency").some((rise) => episode.some((stretch) => overlap(rise, stretch))),
  );
  return runningWorkloads(cluster).filter(
    (workload) =>
      seriesOf(cluster, workload, "requests.latency").length > 0 && risen.every((each) => each.workload !== workload),
  );
}

/** The nodes whose fault would slow all of these, each with how many it would have slowed too. The best come first. */
function suspectsFor(cluster: Cluster, slow: Entity[], unchanged: Entity[]): { node: Entity; spared: number }[] {
  const first = slow[0]!;
  const near = [first, ...callersOf(cluster, first), ...calleesBelow(cluster, first).keys()];
  const nodes = distinct(near.flatMap((workload) => targetsOf(cluster, workload, "runs on")));
  const fits = PREDICTIONS.flatMap((isSlowed) =>
    nodes
      .filter((node) => slow.every((workload) => isSlowed(cluster, workload, node)))
      .map((node) => ({ node, spared: unchanged.filter((workload) => isSlowed(cluster, workload, node)).length })),
  );
  return fits.filter(({ spared }) => spared < slow.length).sort((left, right) => left.spared - right.spared);
}

export function findSharedNodes(cluster: Cluster, all: Measured[]): Claim[] {
  const deepest = all.flatMap((measured) =>
    risesIn(measured, "requests.latency").filter((rise) => !waitsForACallee(cluster, measured.workload, rise, all)),
  );
  return episodesOf(deepest).flatMap((episode) => {
    const slow = distinct(episode.map(({ series }) => workloadOfSeries(cluster, series)));
    if (slow.length < SLOW_TOGETHER.possible) return [];
    const [best, ...others] = suspectsFor(cluster, slow, unchangedIn(cluster, episode, all));
    if (!best) return [];

    const { node } = best;
    const rivals = distinct(
      others.map((each) => (each.node !== node && each.spared === best.spared ? each.node.name : undefined)),
    );
    const doubt = rivals.length > 0 ? ` The same would follow from ${someOf(rivals.map(inProse))}.` : "";
    const seen = witnessed(cluster, episode);
    return detected("shared-fate", {
      ...seen,
      sightings: seen.sightings.map((sighting) => ({ ...sighting, node: node.name })),
      condition: "node.unhealthy",
      about: node,
      title: `Node ${inProse(node.name)} is what the slow requests to ${someOf(
        slow.map(({ name }) => inProse(name)),
        2,
      )} have in common`,
      area: "network",
      ceiling: slow.length >= SLOW_TOGETHER.likely && rivals.length === 0 ? "likely" : "possible",
      tentative: true,
      explanation: `Their latency rose at the same time, and none of them waits for another. Each runs on this node, or has calls that enter or leave it. A delay on the node's network does that, and so does a lack of CPU or a slow disk.${doubt}`,
      collect: `Compare \`ping\` to this node with \`ping\` to another. On it, run \`tc qdisc show\` and \`sar -A\`, and collect ${logCommand("kernel", node.name)}.`,
    });
  });
}

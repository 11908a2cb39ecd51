// The settings in which a failing node differs from all its healthy peers.
import { distinct } from "../../model/lists.ts";
import type { Difference, Incident, Oddity } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Delta } from "./delta.ts";
import { compareHosts, settingsByNode, withShortField } from "./hosts.ts";
import { WEIGHTS } from "./significance.ts";
import { withoutAddresses } from "./volatile.ts";

/** Where more nodes fail, what they have in common matters, and not what sets each apart. */
const MOST_NODES = 5;
const MOST_OF_A_NODE = 3;

/** A fault of one replica carries its node too, and says nothing against that node. */
function failingNodesOf({ culprit, affected }: Incident): string[] {
  const isOfHost = culprit.kind === "Unit" || culprit.kind === "Disk";
  return distinct([
    isOfHost ? culprit.node : undefined,
    ...[culprit, ...affected].map(({ kind, name }) => (kind === "Node" ? name : undefined)),
  ]);
}

function keyOf({ file }: Delta, { field, before, after }: Difference): string {
  return JSON.stringify([file, field, before && withoutAddresses(before), after]);
}

function describe(difference: Difference): string {
  const { field, before, after } = withShortField(difference);
  if (after === undefined) return `it lacks ${inProse(`${field} ${before}`)}`;
  if (before === undefined) return `it alone has ${inProse(`${field} ${after}`)}`;
  return `${inProse(field)} is ${inProse(after)}, and not ${inProse(before)}`;
}

async function odditiesOf(cluster: Cluster, node: string, peers: string[]): Promise<Oddity[]> {
  const compared = await Promise.all(peers.map((peer) => compareHosts({ cluster, node: peer }, { cluster, node })));
  const keysOfPeer = compared.map(
    (deltas) => new Set(deltas.flatMap((delta) => delta.differences.map((each) => keyOf(delta, each)))),
  );
  const withSettings = peers.filter((peer) => settingsByNode(cluster).has(peer));
  const candidates = compared[peers.indexOf(withSettings[0] ?? peers[0]!)] ?? [];
  const telling = candidates.filter(({ weight }) => weight >= WEIGHTS.behaviour).sort((a, b) => b.weight - a.weight);
  const oddities = telling.flatMap((delta): Oddity[] => {
    // Every Node object has the versions, and only a host's own bundle its files.
    const witnesses = delta.type === "version" ? peers : withSettings;
    const first = delta.differences[0]!;
    if (!witnesses.every((peer) => keysOfPeer[peers.indexOf(peer)]!.has(keyOf(delta, first)))) return [];
    const whom =
      witnesses.length === 1
        ? `its healthy peer ${inProse(witnesses[0]!)}`
        : `all ${witnesses.length} of its healthy peers`;
    const where = delta.file ? ` in ${inProse(delta.file)}` : "";
    const summary = `${inProse(node)} differs from ${whom}${where}: ${describe(first)}.`;
    return [
      { node, peers: witnesses, summary, evidence: delta.quotes.map(({ path, line, text }) => ({ path, line, text })) },
    ];
  });
  return oddities.slice(0, MOST_OF_A_NODE);
}

/** Peers have the node's role, and are in no incident that goes on. */
export async function withOddities(cluster: Cluster, incidents: Incident[]): Promise<Incident[]> {
  const live = incidents.filter(({ status }) => status !== "recovered");
  const failing = new Set(live.flatMap(failingNodesOf));
  const isWell = (node: string): boolean =>
    !failing.has(node) &&
    (cluster.object("Node", node) ? cluster.isNodeReady(node) : settingsByNode(cluster).has(node));
  const healthy = cluster.facts.manifest.nodes.map(({ name }) => name).filter(isWell);
  const isServer = (node: string): boolean => cluster.mayHostControlPlane(new Set([node]));
  return Promise.all(
    incidents.map(async (incident) => {
      const nodes = live.includes(incident) ? failingNodesOf(incident) : [];
      const found =
        nodes.length > MOST_NODES
          ? []
          : await Promise.all(
              nodes.map((node) =>
                odditiesOf(
                  cluster,
                  node,
                  healthy.filter((peer) => isServer(peer) === isServer(node)),
                ),
              ),
            );
      return found.flat().length > 0 ? { ...incident, oddities: found.flat() } : incident;
    }),
  );
}

// Two inputs, or two nodes, side by side. See docs/comparing.md.
import { existsSync } from "node:fs";
import { usedKind } from "../../kube/kinds.ts";
import { counted } from "../../model/counts.ts";
import { distinct, someOf } from "../../model/lists.ts";
import { listKinds, readAnyKind } from "../../store/any-kind.ts";
import { readFacts } from "../../store/facts.ts";
import { isStore, tableFile } from "../../store/kept.ts";
import type { Store } from "../../store/store.ts";
import { describeDifferences } from "../changes/wording.ts";
import { Cluster } from "../cluster/cluster.ts";
import { versionsOf } from "../explain/versions.ts";
import type { Comparison, Delta, Side } from "./delta.ts";
import { countErrors } from "./error-counts.ts";
import { compareErrors } from "./errors.ts";
import { compareHosts, type Host, settingsByNode } from "./hosts.ts";
import { compareObjects, deltaOfObject, DERIVED_KINDS, differencesOfObjects } from "./objects.ts";
import { WEIGHTS } from "./significance.ts";
import { isSameBut, withoutNames } from "./volatile.ts";

/** Catalogues, which are much of a must-gather, and slow to parse. */
const BULKY_KINDS =
  /^(?:CustomResourceDefinition|APIRequestCount|Image|ImageStream\w*|Template|PackageManifest|InstallPlan|ControllerConfig)$/;
/** The layouts of collectors that ask the API server for the whole cluster. */
const OF_A_CLUSTER = /^(?:must-gather|troubleshoot|cluster-info|insights)$/;
/** What every node has of its own. */
const OF_ONE_NODE = /^metadata\.annotations|^spec\.(?:podCIDRs?|providerID|externalID)/;

function nodesOf({ facts }: Cluster): string[] {
  return facts.manifest.nodes.map(({ name }) => name);
}

/** The one host of each input, where that is all that they describe. They are compared whatever their names. */
function soleHosts(earlier: Cluster, later: Cluster): [Host, Host] | undefined {
  const [before, after] = [earlier, later].map((cluster) => [...settingsByNode(cluster).keys()]);
  const areSole = before!.length === 1 && after!.length === 1;
  const areOfClusters = [earlier, later].some(({ facts }) =>
    facts.manifest.layouts.some((layout) => OF_A_CLUSTER.test(layout)),
  );
  return areSole && !areOfClusters
    ? [
        { cluster: earlier, node: before![0] },
        { cluster: later, node: after![0] },
      ]
    : undefined;
}

/** A later log mostly begins with what the earlier one held, and only what follows tells what has changed. */
export function endOfOverlap(earlier: Cluster, later: Cluster): number | undefined {
  const [before, after] = soleHosts(earlier, later) ?? [];
  const areTimed = [earlier, later].every(({ facts }) => facts.manifest.yearKnown);
  const isLater = (later.end ?? -Infinity) > (earlier.end ?? Infinity);
  return areTimed && isLater && before?.node === after?.node ? earlier.end : undefined;
}

export async function readSide(
  store: Store,
  { cluster, since }: { cluster?: Cluster; since?: number } = {},
): Promise<Side> {
  cluster ??= new Cluster(await readFacts(store));
  const { objects } = cluster.facts;
  const kinds = (await listKinds(store)).filter(
    (kind) => usedKind(kind) !== kind && !DERIVED_KINDS.test(kind) && !BULKY_KINDS.test(kind),
  );
  return {
    cluster,
    objects: [...objects, ...(await readAnyKind(store, kinds))],
    keepsEveryKind: !isStore(store.folder) || existsSync(tableFile(store.folder, "shelf")),
    errors: await countErrors(store, cluster, since),
  };
}

function compareReleases(earlier: Cluster, later: Cluster): Delta[] {
  const [before, after] = [earlier, later].map(
    (cluster) => versionsOf(cluster).find(({ name }) => name === "OpenShift")?.version,
  );
  const [object] = later.objects("ClusterVersion");
  if (!object || !before || !after || before === after) return [];
  const differences = [{ field: "OpenShift", before, after }];
  const quotes = [{ path: object.path, line: object.line, text: `version: ${after}` }];
  const entity = { kind: object.kind, name: object.name };
  return [
    {
      type: "version",
      entity,
      summary: describeDifferences(differences),
      differences,
      quotes,
      weight: WEIGHTS.release,
    },
  ];
}

function describeUnpaired(hosts: [Host, Host][]): string[] {
  const hasSettings = ({ cluster, node }: Host): boolean => settingsByNode(cluster).has(node);
  const unpaired = hosts.filter(([before, after]) => hasSettings(before) !== hasSettings(after));
  const names = unpaired.map(([, { node }]) => node ?? "an unnamed host");
  return names.length > 0
    ? [`the settings of ${counted(names.length, "host")} that only one input holds (${someOf(names)})`]
    : [];
}

export async function compareSides(earlier: Side, later: Side): Promise<Comparison> {
  const sole = soleHosts(earlier.cluster, later.cluster);
  const nodes = distinct([
    ...nodesOf(earlier.cluster).map((name) => later.cluster.nodeNamed(name)),
    ...nodesOf(later.cluster),
  ]);
  const hosts = sole
    ? [sole]
    : nodes.map((node): [Host, Host] => [
        { cluster: earlier.cluster, node: earlier.cluster.nodeNamed(node) },
        { cluster: later.cluster, node },
      ]);
  const ofHosts = (await Promise.all(hosts.map((pair) => compareHosts(...pair)))).flat();
  const releases = compareReleases(earlier.cluster, later.cluster);
  const wasUpgraded =
    releases.length > 0 ||
    ofHosts.some(({ type, differences }) => type === "version" && differences[0]!.field === "kubelet");
  const objects = compareObjects(earlier, later, wasUpgraded);
  const errors = compareErrors(earlier, later, { since: endOfOverlap(earlier.cluster, later.cluster) });
  return {
    deltas: [...releases, ...ofHosts, ...objects.deltas, ...errors],
    notCompared: [...objects.notCompared, ...describeUnpaired(hosts)],
  };
}

/** How the second node differs from the first. The two sides may be one. */
export async function compareNodes(earlier: Side, later: Side, [first, second]: [string, string]): Promise<Comparison> {
  const hosts: [Host, Host] = [
    { cluster: earlier.cluster, node: first },
    { cluster: later.cluster, node: second },
  ];
  const [before, after] = hosts.map(({ cluster, node }) => cluster.object("Node", node));
  const plain = withoutNames([first, second]);
  const differences = (before && after ? differencesOfObjects(before, after) : []).filter(
    (each) => !OF_ONE_NODE.test(each.field) && !isSameBut(each, plain),
  );
  const ofObjects = after ? deltaOfObject({ kind: "Node", name: second }, after, differences) : [];
  const hasSettings = hosts.every(({ cluster, node }) => settingsByNode(cluster).has(node));
  return {
    deltas: [
      ...(await compareHosts(...hosts)),
      ...ofObjects,
      ...compareErrors(earlier, later, { nodes: [first, second] }),
    ],
    notCompared: hasSettings ? [] : ["the hosts' settings and packages, which need a sosreport of each"],
  };
}

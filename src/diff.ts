import { compareNodes, compareSides, endOfOverlap, readSide } from "./diagnose/compare/compare.ts";
import { Cluster } from "./diagnose/cluster/cluster.ts";
import { someOf } from "./model/lists.ts";
import { UserError } from "./model/user-error.ts";
import { type Diff, rankComparison } from "./query/diff.ts";
import { healthIn } from "./query/why/health-in.ts";
import type { Remnant } from "./redact/names/remains.ts";
import { pseudonymise, stringsIn } from "./redact/pseudonymise.ts";
import { readFacts } from "./store/facts.ts";
import { sharingSecrets } from "./store/shared-secrets.ts";
import type { Store } from "./store/store.ts";

const MOST_NODES_NAMED = 10;

function findNode(cluster: Cluster, given: string): string {
  const nodes = cluster.facts.manifest.nodes.map(({ name }) => name);
  const node = cluster.nodeNamed(given)!;
  if (nodes.includes(node)) return node;
  throw new UserError(
    `The input has no node ${given}; ${nodes.length > 0 ? `it has ${someOf(nodes, MOST_NODES_NAMED)}` : "it names none"}.`,
  );
}

/** With `nodes`, how the later store's node differs from the earlier one's. The two stores may then be one. */
export async function diffStores(
  given: [earlier: Store, later: Store],
  { nodes, anonymize }: { nodes?: [string, string]; anonymize?: boolean },
): Promise<{ diff: Diff; mapping: Record<string, string>; remains: Remnant[] }> {
  const stores = given[0] === given[1] ? given : sharingSecrets(...given);
  const earlier = await readSide(stores[0]);
  const cluster = stores[1] === stores[0] ? earlier.cluster : new Cluster(await readFacts(stores[1]));
  const since = nodes ? undefined : endOfOverlap(earlier.cluster, cluster);
  const later = cluster === earlier.cluster ? earlier : await readSide(stores[1], { cluster, since });
  const comparison = nodes
    ? await compareNodes(earlier, later, [findNode(earlier.cluster, nodes[0]), findNode(cluster, nodes[1])])
    : await compareSides(earlier, later);
  const diff = rankComparison(comparison, later, await healthIn(stores[1]));
  if (!anonymize) return { diff, mapping: {}, remains: [] };
  const { pseudonymsFor } = await import("./anonymize.ts");
  const pseudonyms = await pseudonymsFor(
    [
      { store: stores[1], facts: cluster.facts },
      { store: stores[0], facts: earlier.cluster.facts },
    ],
    diff,
  );
  const disguised = pseudonymise(diff, pseudonyms);
  return { diff: disguised, mapping: pseudonyms.mapping(), remains: pseudonyms.remainsIn(stringsIn(disguised)) };
}

import { shortNameOf } from "../../kube/host-names.ts";
import type { Identity } from "../../model/identity.ts";
import { staticPodNode } from "../../kube/programs.ts";

/** One log in a copy of a host's `/var/log`, whose `identity.node` is only a guess from the name of the folder. */
export interface CopiedLog {
  root: string;
  identity: Identity;
  /** The hosts that its lines name. */
  hosts: string[];
}

function sole(names: Set<string>): string | undefined {
  return names.size === 1 ? [...names][0] : undefined;
}

/**
 * The host of each copied tree, by its root, where the content tells better than the folder: people name folders
 * after customers and clusters too. `nodes` are the names that the API uses.
 */
export function hostsOfCopiedTrees(logs: CopiedLog[], nodes: Set<string | undefined>): Map<string, string> {
  const trees = new Map<string, { folder?: string; journals: Set<string>; staticPods: Set<string> }>();
  for (const { root, identity, hosts } of logs) {
    const tree = trees.get(root) ?? { folder: identity.node, journals: new Set(), staticPods: new Set() };
    trees.set(root, tree);
    for (const host of hosts) tree.journals.add(host);
    const node = staticPodNode(identity.pod, identity.namespace);
    if (node !== undefined) tree.staticPods.add(node);
  }
  const named = [...trees].map(([root, { folder, journals, staticPods }]) => {
    const host = sole(staticPods) ?? sole(journals);
    const isFolderRight =
      folder !== undefined && (nodes.has(folder) || shortNameOf(folder) === shortNameOf(host ?? folder));
    return { root, host: isFolderRight ? folder : host };
  });
  // Clones of one machine call themselves by one name, and only their folders tell them apart.
  const claims = new Map<string | undefined, number>();
  for (const { host } of named) claims.set(host, (claims.get(host) ?? 0) + 1);
  return new Map(
    named.flatMap(({ root, host }) => (host !== undefined && claims.get(host) === 1 ? [[root, host]] : [])),
  );
}

import { isIP } from "node:net";
import { shortNameOf } from "../../kube/host-names.ts";
import type { ApiObject } from "../../model/documents.ts";
import type { Manifest } from "../../model/manifest.ts";
import { listAt, textAt } from "../../kube/fields.ts";

export interface NodeNames {
  /** The one name of the node that goes by this name or address. */
  canonical(name: string): string;
  /** The same, but only for a node that is already known. */
  find(name: string): string | undefined;
  list(): Manifest["nodes"];
}

/** AWS names a host after its address. */
function addressInName(name: string): string | undefined {
  return /^ip-(\d+)-(\d+)-(\d+)-(\d+)(?:\.|$)/.exec(name)?.slice(1).join(".");
}

function otherNamesOf({ body }: ApiObject): (string | undefined)[] {
  return [
    ...listAt(body, "status", "addresses").map((address) => textAt(address, "address")),
    textAt(body, "metadata", "labels", "kubernetes.io/hostname"),
    /\/(i-[0-9a-f]+)$/.exec(textAt(body, "spec", "providerID") ?? "")?.[1],
  ];
}

/**
 * Works out which names are one node. The API's name wins, then the longest. A name or address that two nodes
 * share, such as that of a NAT interface, identifies neither.
 */
export function nodeNames(
  nodes: ApiObject[],
  hostAddresses: [node: string, address: string][],
  seen: Iterable<string>,
): NodeNames {
  const aliases = new Map<string, Set<string>>();
  const exact = new Map<string, string>();
  const claims = new Map<string, Set<string>>();

  function claim(node: string, alias: string | undefined): void {
    if (alias === undefined) return;
    for (const form of [alias, shortNameOf(alias), addressInName(alias) ?? alias]) {
      const key = form.toLowerCase();
      claims.set(key, (claims.get(key) ?? new Set<string>()).add(node));
    }
  }
  function add(node: string): void {
    if (!aliases.has(node)) aliases.set(node, new Set());
    exact.set(node.toLowerCase(), node);
    claim(node, node);
  }
  function soleClaimant(key: string | undefined): string | undefined {
    const claimants = claims.get(key ?? "");
    return claimants?.size === 1 ? [...claimants][0] : undefined;
  }
  function find(name: string): string | undefined {
    const key = name.toLowerCase();
    const direct = exact.get(key) ?? soleClaimant(key) ?? soleClaimant(addressInName(key));
    // `db.east.example` and `db.west.example` are two hosts; `db.east.example` and plain `db` are one.
    return direct ?? exact.get(shortNameOf(key));
  }

  for (const node of nodes) add(node.name);
  for (const [node] of hostAddresses) if (find(node) === undefined) add(node);
  const stated = [...nodes.flatMap((node) => otherNamesOf(node).map((alias) => [node.name, alias])), ...hostAddresses];
  for (const [node = "", alias] of stated) claim(find(node) ?? node, alias);
  const longestFirst = [...new Set(seen)].sort(
    (a, b) => Math.sign(isIP(a)) - Math.sign(isIP(b)) || b.length - a.length || (a < b ? -1 : 1),
  );
  for (const name of longestFirst) if (find(name) === undefined) add(name);
  for (const name of [...longestFirst, ...claims.keys()]) {
    const node = find(name);
    if (node !== undefined && node !== name) aliases.get(node)?.add(name);
  }

  return {
    find,
    canonical: (name) => find(name) ?? name,
    list: () => [...aliases.keys()].sort().map((name) => ({ name, aliases: [...(aliases.get(name) ?? [])].sort() })),
  };
}

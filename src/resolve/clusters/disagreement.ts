// What shows that two bundles came from different clusters. Each answer continues "A and B ...".
import { distinct, groupBy } from "../../model/lists.ts";
import { areKin, isDefaultName, ownDomainOf, shortNameOf } from "../../kube/host-names.ts";
import type { Machine, Marks } from "./marks.ts";

type Shown = Pick<Marks, "ids" | "machines">;

/** Proof, which nothing that the two have in common outweighs. */
export function differingId(one: Shown, other: Shown): string | undefined {
  for (const [what, own] of groupBy(one.ids, (id) => id.what)) {
    const theirs = other.ids.filter((id) => id.what === what);
    const isShared = theirs.some(({ value }) => own.some((id) => id.value === value));
    if (theirs.length > 0 && !isShared) return `differ in the ${what}`;
  }
  return undefined;
}

/** The cluster's nodes, unless these may be a few that someone picked. */
function allNodesOf({ ids, machines }: Shown): Machine[] {
  const nodes = machines.filter(({ node }) => node);
  const hasBothRoles = distinct(nodes.map(({ node }) => node?.isControlPlane)).length > 1;
  return ids.length > 0 || hasBothRoles ? nodes : [];
}

function namesakesOf(one: Shown, other: Shown): [Machine, Machine][] {
  const byName = groupBy(other.machines, ({ name }) => shortNameOf(name));
  return one.machines.flatMap((own) =>
    (byName.get(shortNameOf(own.name)) ?? []).map((theirs): [Machine, Machine] => [own, theirs]),
  );
}

function areTwoMachines([one, other]: [Machine, Machine]): boolean {
  if (shortNameOf(one.name) === "localhost") return false;
  if (one.machineId && other.machineId) return one.machineId !== other.machineId;
  return Boolean(one.node?.uid && other.node?.uid && one.node.uid !== other.node.uid);
}

/** A bastion runs no kubelet, and a node that failed to join is named like those that did. */
function strangerAmong({ machines }: Shown, nodes: Machine[]): Machine | undefined {
  const isStranger = ({ name, runsKubelet }: Machine): boolean =>
    runsKubelet === true && !isDefaultName(name) && !nodes.some((node) => areKin(name, node.name));
  return nodes.length > 0 && machines.every(isStranger) ? machines[0] : undefined;
}

/** Strong signs, for bundles that have no id or token in common: a node can be rebuilt, and all can be replaced. */
export function differingMachines(one: Shown, other: Shown): string | undefined {
  const namesakes = namesakesOf(one, other);
  const twins = namesakes.find(areTwoMachines);
  if (twins) return `have different machines under the name ${twins[0].name}`;
  if (namesakes.length > 0) return undefined;
  const [own, theirs] = [allNodesOf(one), allNodesOf(other)];
  if (own.length > 0 && theirs.length > 0) return "have no node in common";
  const stranger = strangerAmong(one, theirs) ?? strangerAmong(other, own);
  if (stranger) return `do not fit, since ${stranger.name} runs a kubelet and is not among the cluster's nodes`;
  if (own.length + theirs.length > 0) return undefined;
  const [ownDomains, theirDomains] = [one, other].map(({ machines }) =>
    distinct(machines.map(({ name }) => ownDomainOf(name))),
  ) as [string[], string[]];
  const isShared = ownDomains.some((domain) => theirDomains.includes(domain));
  return ownDomains.length > 0 && theirDomains.length > 0 && !isShared
    ? "are of hosts in unrelated domains"
    : undefined;
}

// Sorts bundles into clusters.
import { addTo, compareText, distinct, groupBy } from "../../model/lists.ts";
import { differingId, differingMachines } from "./disagreement.ts";
import { isDefaultName, shortNameOf } from "../../kube/host-names.ts";
import { type Marks, mergedMarks } from "./marks.ts";

/** A file, folder or archive that shows no sign of holding more than one cluster. */
export interface Part {
  path: string;
  marks: Marks;
}

/** Parts that are known to be of one cluster. */
interface Group<Member extends Part> extends Pick<Marks, "ids" | "machines"> {
  members: Member[];
}

const MOST_COMPARED_WITH_ALL = 20;

function disagreementOf(one: Group<Part>, other: Group<Part>): string | undefined {
  return differingId(one, other) ?? differingMachines(one, other);
}

/** Pairs with one of the first few. All pairs of thousands of nodes' files would take minutes. */
function* pairsOf<Item>(items: Item[]): Generator<[Item, Item]> {
  for (const [at, one] of items.slice(0, MOST_COMPARED_WITH_ALL).entries()) {
    for (const other of items.slice(at + 1)) yield [one, other];
  }
}

function groupsOf<Member extends Part>(parts: Member[]): Group<Member>[] {
  const groupOf = new Map<Member, Group<Member>>(
    parts.map((part) => [part, { members: [part], ids: [...part.marks.ids], machines: [...part.marks.machines] }]),
  );

  /** Joins the parts that have a key in common. A key that two clusters have says nothing about a third bundle. */
  function joinBy(keysOf: (marks: Marks) => string[], objection: typeof disagreementOf): void {
    const bearers = new Map<string, Member[]>();
    for (const part of parts) for (const key of new Set(keysOf(part.marks))) addTo(bearers, key, part);
    for (const sharing of bearers.values()) {
      const groups = distinct(sharing.map((part) => groupOf.get(part)));
      if (groups.length === 1 || firstDisagreement(groups, objection)) continue;
      const [largest, ...others] = groups.sort((a, b) => b.members.length - a.members.length);
      for (const { members, ids, machines } of others) {
        for (const member of members) groupOf.set(member, largest!).get(member)!.members.push(member);
        largest!.ids.push(...ids);
        largest!.machines.push(...machines);
      }
    }
  }

  joinBy(({ ids }) => ids.map(({ value }) => value), differingId);
  joinBy(({ tokens }) => tokens, differingId);
  const ownNames = ({ machines }: Marks): string[] =>
    machines.map(({ name }) => name.toLowerCase()).filter((name) => !isDefaultName(name));
  // One tool gives a host its domain, and another does not.
  joinBy(ownNames, disagreementOf);
  joinBy(
    (marks) =>
      ownNames(marks)
        .map(shortNameOf)
        .filter((name) => !isDefaultName(name)),
    disagreementOf,
  );
  return distinct(parts.map((part) => groupOf.get(part)));
}

function firstDisagreement(groups: Group<Part>[], objection = disagreementOf): string | undefined {
  const telling = groups.filter(({ ids, machines }) => ids.length + machines.length > 0);
  telling.sort((a, b) => Math.sign(b.ids.length) - Math.sign(a.ids.length));
  for (const [one, other] of pairsOf(telling)) {
    const reason = objection(one, other);
    if (reason) return `${one.members[0]!.path} and ${other.members[0]!.path} ${reason}`;
  }
  return undefined;
}

/** The parts of each cluster. Parts are of one cluster only if something shows it. */
export function clustersOf<Member extends Part>(parts: Member[]): Member[][] {
  const places = new Map(parts.map((part, at) => [part, at]));
  return groupsOf(parts).map(({ members }) => members.sort((a, b) => places.get(a)! - places.get(b)!));
}

/** Why these parts are not of one cluster, if something shows that. */
export function findDisagreement(parts: Part[]): string | undefined {
  return firstDisagreement(groupsOf(parts));
}

function partsBelow(path: string, bundles: Part[]): Part[] {
  if (bundles.length === 1) return [{ path, marks: bundles[0]!.marks }];
  const own = bundles.filter((bundle) => bundle.path === path);
  const deeper = bundles.filter((bundle) => bundle.path !== path);
  const parts = [...own, ...partsOfChildren(deeper, path.length + 1)];
  return findDisagreement(parts) ? parts : [{ path, marks: mergedMarks(parts.map(({ marks }) => marks)) }];
}

function partsOfChildren(bundles: Part[], start: number): Part[] {
  const childOf = ({ path }: Part): string => path.slice(0, `${path}/`.indexOf("/", start));
  return [...groupBy(bundles, childOf)].flatMap(([child, within]) => partsBelow(child, within));
}

/** Cuts an input into the fewest parts: what lies in one folder or archive stays together unless it disagrees. */
export function partsOf(marksByPath: Map<string, Marks>): Part[] {
  const bundles = [...marksByPath].map(([path, marks]) => ({ path, marks }));
  return partsOfChildren(
    bundles.sort((a, b) => compareText(a.path, b.path)),
    0,
  );
}

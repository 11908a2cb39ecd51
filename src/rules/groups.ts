import { sole } from "../model/lists.ts";
import type { FactIndex } from "./fact-index.ts";
import type { Hit, HitsOf } from "./hit.ts";
import { leavesOf, type Matcher } from "./rule.ts";

/** A value for each entry of a rule's `per`. An unknown one matches any. */
type Key = (string | undefined)[];

export interface Member {
  hit: Hit;
  leaf: Matcher;
  /** Whether thresholds apply to it. The other parts of an `all` only have to be there. */
  isCounted: boolean;
}

export interface Group {
  key: Key;
  members: Member[];
}

export function keyOf(index: FactIndex, per: string[], hit: Hit): Key {
  return per.flatMap((name) => {
    if (name === "pod") return [hit.pod && hit.namespace, index.workloadOf(hit)];
    if (name === "node" || name === "namespace" || name === "container" || name === "component") return [hit[name]];
    return [hit.captures[name]];
  });
}

/** The hits that satisfy a matcher, by key. */
export function groupHits(matcher: Matcher | undefined, hitsOf: HitsOf, keyOfHit: (hit: Hit) => Key): Group[] {
  if (!matcher) return [];
  const children = (matcher.any ?? matcher.all)?.map((child) => groupHits(child, hitsOf, keyOfHit));
  if (!children) {
    return merge(
      hitsOf(matcher).map((hit) => ({ key: keyOfHit(hit), members: [{ hit, leaf: matcher, isCounted: true }] })),
    );
  }
  if (!matcher.all) return merge(children.flat());
  const counted = matcher.all.findIndex((child) =>
    leavesOf(child).some((leaf) => leaf.log ?? leaf.event ?? leaf.metric),
  );
  return children.map((groups, at) => (at === Math.max(counted, 0) ? groups : groups.map(uncounted))).reduce(join);
}

function uncounted({ key, members }: Group): Group {
  return { key, members: members.map((member) => ({ ...member, isCounted: false })) };
}

function join(left: Group[], right: Group[]): Group[] {
  const matching = lookUp(right);
  return merge(
    left.flatMap((one) =>
      matching(one.key).map((other) => ({
        key: one.key.map((value, at) => value ?? other.key[at]),
        members: [...one.members, ...other.members],
      })),
    ),
  );
}

/** One group for each key, in which an event or a field that several matchers found counts once. */
function merge(groups: Group[]): Group[] {
  const merged = new Map<string, { key: Key; members: Member[]; seen: Map<object, Matcher> }>();
  for (const { key, members } of groups) {
    const name = JSON.stringify(key);
    const group = merged.get(name) ?? { key, members: [], seen: new Map<object, Matcher>() };
    merged.set(name, group);
    for (const member of members) {
      const { hit, leaf, isCounted } = member;
      const origin = (isCounted && (hit.event ?? hit.object)) || hit;
      if (group.seen.has(hit) || (group.seen.get(origin) ?? leaf) !== leaf) continue;
      group.seen.set(hit, leaf).set(origin, leaf);
      group.members.push(member);
    }
  }
  return [...merged.values()].map(({ key, members }) => ({ key, members }));
}

/** Finds the groups whose keys agree with a key wherever both are known. */
export function lookUp(groups: Group[]): (key: Key) => Group[] {
  const whole = new Map(groups.map((group) => [JSON.stringify(group.key), group]));
  const partial = groups.filter((group) => group.key.includes(undefined));
  return (key) => {
    const candidates = key.includes(undefined) ? groups : [whole.get(JSON.stringify(key)) ?? [], partial].flat();
    return candidates.filter((group) => key.every((value, at) => !value || (group.key[at] ?? value) === value));
  };
}

/** Where only one value is known for a place in the key, the hits that lack it are taken to be about that one. */
export function adoptUnknown(groups: Group[]): Group[] {
  const only = groups[0]?.key.map((_, at) => sole(groups.map(({ key }) => key[at]))) ?? [];
  return merge(groups.map(({ key, members }) => ({ key: key.map((value, at) => value ?? only[at]), members })));
}

// Folds what comes in crowds, so that the few changes that people made stand out.
import { counted } from "../../model/counts.ts";
import { DAY, MINUTE } from "../../model/durations.ts";
import { distinct, groupBy, sole, someOf } from "../../model/lists.ts";
import type { EntityName } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { inOrderOfTime, inRuns, keyOfEntity, nameOfNode, nodeOfEntity, type SeenChange } from "./change.ts";
import { upgradeBehind } from "./set-up.ts";

/** One line of the list. */
export interface Listed {
  change: SeenChange;
  /** All that it stands for, where that is more than itself. */
  members?: SeenChange[];
}

/** Objects applied together, or files written together, follow each other this closely. */
const TOGETHER = 2 * MINUTE;
const SMALLEST_CROWD = 3;
/** Most files are as old as their packages, and each has another date. */
const OLD_FILE = 14 * DAY;
/** Writes of one author to one object this close together are one piece of work. */
const SAME_WORK = 10 * MINUTE;
/** Older ones are counted in one line. Nobody reads further back than this. */
const MOST_LISTED = 200;
const MOST_QUOTES = 5;

function crowdOf(members: SeenChange[], entity: EntityName, summary: string, time = members[0]!.time): Listed {
  const by = members.every((each) => each.by !== undefined) ? sole(members.map((each) => each.by)) : undefined;
  const quotes = members.slice(0, MOST_QUOTES).flatMap((each) => each.quotes.slice(0, 1));
  return { change: { type: members[0]!.type, time, entity, summary, by, differences: [], quotes }, members };
}

function under(head: SeenChange, members: SeenChange[], rest: string): Listed {
  if (members.length === 1) return { change: head };
  const summary = `${head.summary} (and ${counted(members.length - 1, "change")} ${rest})`;
  return { change: { ...head, summary }, members };
}

function foldSetUp(changes: SeenChange[]): Listed[] {
  const release = changes.find(({ entity, type }) => type === "release" && entity.kind === "ClusterVersion");
  const isOfHost = ({ entity, type }: SeenChange): boolean => type !== "creation" && nodeOfEntity(entity) !== undefined;
  const isBefore = ({ time = 0 }: SeenChange): boolean => time <= (release?.actsUntil ?? -Infinity);
  const byHost = groupBy(changes, (each) =>
    isOfHost(each) && !isBefore(each) ? nodeOfEntity(each.entity) : undefined,
  );
  return [...byHost].map(([node, own]) => {
    const count = counted(own.length, "change");
    if (own.length === 1) return { change: own[0]! };
    if (node !== undefined) return crowdOf(own, nameOfNode(node), `Set up (${count})`);
    if (release) return under(release, own, "inside it");
    return crowdOf(own, { kind: "Namespace", name: "kube-system" }, `The cluster was installed (${count})`);
  });
}

function foldTogether(run: SeenChange[]): Listed[] {
  if (run.length < SMALLEST_CROWD) return run.map((change) => ({ change }));
  const { type, entity } = run[0]!;
  const node = nodeOfEntity(entity);
  if (type === "file") return [crowdOf(run, nameOfNode(node), `${run.length} configuration files were written`)];
  if (entity.kind === "Node")
    return [
      crowdOf(run, entity, `${run.length} nodes joined: ${someOf(run.map((each) => inProse(each.entity.name)))}`),
    ];
  const names = distinct(run.map((each) => `${each.entity.kind} ${inProse(each.entity.name)}`));
  const home = entity.namespace === undefined ? entity : { kind: "Namespace", name: entity.namespace };
  return [crowdOf(run, home, `${run.length} objects were created: ${someOf(names, 2)}`)];
}

function foldFiles(changes: SeenChange[], end = Infinity): Listed[] {
  const old = changes.filter(({ time = 0 }) => time < end - OLD_FILE);
  if (old.length < SMALLEST_CROWD) return inRuns(changes, TOGETHER).flatMap(foldTogether);
  const { entity, time } = old.at(-1)!;
  const summary = `${old.length} configuration files were last written at this time or before`;
  return [crowdOf(old, nameOfNode(nodeOfEntity(entity)), summary, time), ...foldFiles(changes.slice(old.length), end)];
}

function foldAlike(cluster: Cluster, changes: SeenChange[]): Listed[] {
  const { type, isAutomatic } = changes[0]!;
  if (type === "file") return foldFiles(changes, cluster.end);
  if (type === "creation") return inRuns(changes, TOGETHER).flatMap(foldTogether);
  if (isAutomatic) return [under(changes.at(-1)!, changes, "before it")];
  if (type === "write") return inRuns(changes, SAME_WORK).map((run) => under(run.at(-1)!, run, "before it"));
  return changes.map((change) => ({ change }));
}

function keyOfAlike(change: SeenChange): string {
  const { type, entity, isAutomatic, by, differences } = change;
  if (type === "file") return `file ${nodeOfEntity(entity)}`;
  if (type === "creation") return `creation ${entity.namespace ?? entity.kind}`;
  return [type, keyOfEntity(entity), isAutomatic, by, differences.length > 0].join(" ");
}

/** The oldest first. A change that has to stand alone, as a trigger does, is never folded. */
export function fold(cluster: Cluster, changes: SeenChange[], standsAlone: Set<SeenChange>): Listed[] {
  const isUpgrade = ({ type, entity, isSetUp }: SeenChange): boolean =>
    type === "release" && entity.kind === "ClusterVersion" && !isSetUp;
  const upgrades = changes.filter(isUpgrade);
  const foldable = changes.filter((change) => !standsAlone.has(change));
  const byUpgrade = groupBy(
    foldable.filter((change) => !change.isSetUp && !isUpgrade(change)),
    (change) => upgradeBehind(cluster, change, upgrades),
  );
  const lines: Listed[] = [
    ...foldSetUp(foldable.filter(({ isSetUp }) => isSetUp)),
    ...upgrades.map((upgrade) => under(upgrade, [upgrade, ...(byUpgrade.get(upgrade) ?? [])], "inside it")),
    ...[...groupBy(byUpgrade.get(undefined) ?? [], keyOfAlike).values()].flatMap((alike) => foldAlike(cluster, alike)),
    ...[...standsAlone].filter((change) => !isUpgrade(change)).map((change) => ({ change })),
  ];
  lines.sort((left, right) => inOrderOfTime(left.change, right.change));

  const isNeeded = ({ change, members = [] }: Listed): boolean =>
    [change, ...members].some((each) => standsAlone.has(each));
  const old = new Set(lines.slice(0, -MOST_LISTED).filter((line) => !isNeeded(line)));
  if (old.size < 2) return lines;
  const members = [...old].flatMap((line) => line.members ?? line.change).sort(inOrderOfTime);
  return [under(members.at(-1)!, members, "before it, anywhere"), ...lines.filter((line) => !old.has(line))];
}

// What OpenShift records of its own changes: releases, operators' configuration, static pods and machine pools.
import { listAt, textAt } from "../../kube/fields.ts";
import { timeAt } from "../../kube/objects.ts";
import { dutyOf, roleByName } from "../../kube/roles.ts";
import type { ApiEvent } from "../../model/documents.ts";
import { MINUTE } from "../../model/durations.ts";
import { distinct, groupBy, someOf } from "../../model/lists.ts";
import type { Area, Difference, EntityName } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";
import { earliest, latest } from "../../model/times.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { quoteEvent, quoteField } from "../observe/claim.ts";
import { eventsWith, inRuns, nameOfObject, NODE_AREAS, type SeenChange } from "./change.ts";
import { describeDifferences } from "./wording.ts";

/** An upgrade replaces everything but the users' own workloads. */
const PLATFORM_AREAS: Area[] = [
  ...NODE_AREAS,
  "etcd",
  "apiserver",
  "controller-manager",
  "scheduler",
  "dns",
  "operator",
];
const NEW_REVISION = /^new revision (\d+) triggered by "(.*)"$/s;
const NODE_REVISION = /^Updat(?:ing|ed) node "([^"]+)" from revision \d+ to (\d+)/;
/** An operator writes its configuration once for each of its sections, and again for each quick edit. */
const SAME_EDIT = MINUTE;

function releases(cluster: Cluster): SeenChange[] {
  const [version] = cluster.objects("ClusterVersion");
  const history = listAt(version?.body, "status", "history");
  return history.map((entry, age): SeenChange => {
    const [after = "an unnamed release", before] = [textAt(entry, "version"), textAt(history[age + 1], "version")];
    const [time, ended] = [timeAt(entry, "startedTime"), timeAt(entry, "completionTime")];
    const isComplete = textAt(entry, "state") === "Completed";
    const isInstall = age === history.length - 1;
    const what = isInstall
      ? `Installation of ${inProse(after)}`
      : `Upgrade from ${inProse(before ?? "?")} to ${inProse(after)}`;
    return {
      type: "release",
      time,
      actsUntil: ended ?? cluster.end,
      entity: nameOfObject(version!),
      summary: isComplete ? what : `${what}, which ${ended === undefined ? "has not finished" : "did not finish"}`,
      differences: isInstall ? [] : [{ field: "status.desired.version", before, after }],
      bearsOn: PLATFORM_AREAS,
      isSetUp: isInstall,
      quotes: [quoteField(version!, `status.history[${age}].version`, after, time)],
    };
  });
}

/** The events of `kube-apiserver-operator` are about `kube-apiserver`. */
function operandOf(
  cluster: Cluster,
  { name = "", namespace }: ApiEvent,
): Pick<SeenChange, "entity" | "by" | "bearsOn"> {
  const operand = name.replace(/-operator$/, "");
  const role = roleByName(operand);
  const isStatic = role !== undefined && dutyOf(role).runs === "static";
  const entity: EntityName = isStatic
    ? nameOfObject({ kind: "Pod", name: operand, namespace: namespace?.replace(/-operator$/, "") })
    : { kind: "ClusterOperator", name: cluster.object("ClusterOperator", operand)?.name ?? operand };
  return { entity, by: name, bearsOn: role && [dutyOf(role).area] };
}

function ofOperators(cluster: Cluster, ...reasons: string[]): ApiEvent[][] {
  const events = eventsWith(cluster, ...reasons).filter(({ name }) => name!.endsWith("-operator"));
  events.sort((left, right) => (left.lastTime ?? 0) - (right.lastTime ?? 0));
  return [...groupBy(events, ({ name }) => name).values()];
}

/** One change for each revision, with the nodes that it has reached. */
function revisionsOf(cluster: Cluster, events: ApiEvent[]): SeenChange[] {
  const numberOf = ({ message }: ApiEvent): string | undefined =>
    NEW_REVISION.exec(message)?.[1] ?? NODE_REVISION.exec(message)?.[2];
  return [...groupBy(events, numberOf)].flatMap(([number, own]): SeenChange[] => {
    if (number === undefined) return [];
    const [cause] = distinct(own.map(({ message }) => NEW_REVISION.exec(message)?.[2]?.replaceAll("\\", "")));
    const nodesWith = (reason: string): string[] =>
      distinct(own.map((each) => (each.reason === reason ? NODE_REVISION.exec(each.message)?.[1] : undefined)));
    const done = nodesWith("NodeCurrentRevisionChanged");
    const begun = nodesWith("NodeTargetRevisionChanged").filter((node) => !done.includes(node));
    const progress = [
      ...(done.length > 0 ? [`rolled out to ${done.length === 1 ? inProse(done[0]!) : `${done.length} nodes`}`] : []),
      ...(begun.length > 0 ? [`rollout begun on ${inProse(someOf(begun))}`] : []),
    ];
    return [
      {
        type: "revision",
        time: earliest(own.map(({ firstTime, lastTime }) => firstTime ?? lastTime)),
        actsUntil: latest(own.map(({ lastTime }) => lastTime)),
        ...operandOf(cluster, own[0]!),
        summary: [`Revision ${number}${cause ? `, because ${inProse(cause)}` : ""}`, ...progress].join("; "),
        differences: [],
        isAutomatic: true,
        quotes: distinct([own[0], own.at(-1)]).map(quoteEvent),
      },
    ];
  });
}

/** The message holds a diff of Go values, with `+` and `-` before the lines that differ, and is sometimes quoted. */
export function observedDifferences(message: string): Difference[] {
  const isQuoted = !message.includes("\n");
  const plain = isQuoted
    ? message
        .replaceAll("\\n", "\n")
        .replace(/\\t|\\u00a0/g, " ")
        .replace(/\\(.)/g, "$1")
    : message;
  const path: (string | undefined)[] = [];
  const differences: Difference[] = [];
  for (const line of plain.split("\n").slice(1)) {
    const [, sign, key, value = ""] = /^([+-])?\s*(?:"([^"]+)":\s*)?(.*)$/s.exec(line)!;
    if (value.endsWith("{")) path.push(key);
    else if (value.startsWith("}")) path.pop();
    else if (sign && !value.startsWith("...")) {
      const field = distinct([...path, key]).join(".");
      const text = value
        .replace(/\b(?:string|bool|float64)\(["`]?(.*?)["`]?\)(?=,|\}|$)/g, "$1")
        .replace(/^\[\](?:any|interface ?\{\})\{(.*)\},?$/, "$1")
        .replace(/,$/, "");
      const replaced = differences.findLast((each) => each.field === field && each.after === undefined);
      if (sign === "+" && replaced) replaced.after = text;
      else differences.push(sign === "+" ? { field, after: text } : { field, before: text });
    }
  }
  return differences;
}

function configurationsOf(cluster: Cluster, events: ApiEvent[]): SeenChange[] {
  const timed = events.map((event) => ({ event, time: event.lastTime }));
  return inRuns(timed, SAME_EDIT).map((run) => {
    const differences = run.flatMap(({ event }) => observedDifferences(event.message));
    const keys = distinct(differences.map(({ field }) => inProse(field)));
    const what = differences.length === 1 ? describeDifferences(differences) : `changed ${someOf(keys, 2)}`;
    return {
      type: "revision",
      time: run[0]!.time,
      actsUntil: run.at(-1)!.time,
      ...operandOf(cluster, run[0]!.event),
      summary: differences.length > 0 ? `A new configuration ${what}` : "A new configuration",
      differences,
      isAutomatic: true,
      quotes: distinct([run[0], run.at(-1)]).map(({ event }) => quoteEvent(event)),
    };
  });
}

export function openShiftChanges(cluster: Cluster): SeenChange[] {
  const revisionReasons = [
    "StartingNewRevision",
    "RevisionTriggered",
    "NodeTargetRevisionChanged",
    "NodeCurrentRevisionChanged",
  ];
  return [
    ...releases(cluster),
    ...ofOperators(cluster, "ObservedConfigChanged").flatMap((events) => configurationsOf(cluster, events)),
    ...ofOperators(cluster, ...revisionReasons).flatMap((events) => revisionsOf(cluster, events)),
  ];
}

// The pod templates that each workload has had, in order.
import { listAt, textAt, valueAt } from "../../kube/fields.ts";
import { createdAt } from "../../kube/objects.ts";
import { ownerAbove } from "../../kube/owners.ts";
import type { ApiObject, Json } from "../../model/documents.ts";
import { distinct, groupBy } from "../../model/lists.ts";
import type { EntityName } from "../../model/result.ts";
import { earliest, latest } from "../../model/times.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { keyOfEntity, nameOfObject } from "./change.ts";
import { scaleSteps } from "./scale-steps.ts";

/** One time that a template was rolled out. A roll-back uses the object of an earlier one again. */
export interface Rollout {
  /** A ReplicaSet, a ReplicationController or a ControllerRevision. */
  holder: ApiObject;
  number?: number;
  time?: number;
  /** The earlier rollout of the same template. */
  returnsTo?: Rollout;
}

export interface History {
  workload: EntityName;
  rollouts: Rollout[];
}

export function templateIn({ kind, body }: ApiObject): Json | undefined {
  return valueAt(kind === "ControllerRevision" ? body.data : body, "spec", "template");
}

function annotationOf({ body }: ApiObject, name: string): string | undefined {
  return textAt(body, "metadata", "annotations", name);
}

/** The number that the object has now. */
export function numberOf(holder: ApiObject): number | undefined {
  const stated =
    textAt(holder.body, "revision") ??
    annotationOf(holder, "deployment.kubernetes.io/revision") ??
    annotationOf(holder, "openshift.io/deployment-config.latest-version");
  return Number(stated) || undefined;
}

function ownerOf(holder: ApiObject): EntityName | undefined {
  const [reference] = listAt(holder.body, "metadata", "ownerReferences");
  const byName = ownerAbove(holder.kind, holder.name);
  const [kind, name] = [textAt(reference, "kind") ?? byName.kind, textAt(reference, "name") ?? byName.name];
  return kind === holder.kind ? undefined : nameOfObject({ kind, name, namespace: holder.namespace });
}

/** kubectl's tables have ages, and no numbers. */
function byAge(holders: ApiObject[]): Rollout[] {
  const birth = (holder: ApiObject): number =>
    createdAt(holder) ?? -Number(textAt(holder.body, "metadata", "ageSeconds"));
  if (holders.some((holder) => Number.isNaN(birth(holder)))) return [];
  return holders
    .toSorted((left, right) => birth(left) - birth(right))
    .map((holder) => ({ holder, number: numberOf(holder), time: createdAt(holder) }));
}

/** A ReplicaSet lists the numbers that it had before. */
function ofReplicaSets(holders: ApiObject[]): Rollout[] {
  const rollouts = holders.flatMap((holder) => {
    const former = annotationOf(holder, "deployment.kubernetes.io/revision-history")?.split(",").map(Number) ?? [];
    const [first, ...later] = distinct([...former.filter((number) => number > 0), numberOf(holder)]);
    const original: Rollout = { holder, number: first, time: createdAt(holder) };
    return [original, ...later.map((number): Rollout => ({ holder, number, returnsTo: original }))];
  });
  return rollouts.sort((left, right) => left.number! - right.number!);
}

/** A ControllerRevision that is used again loses its former number, and shows only by being older than the one before. */
function ofControllerRevisions(holders: ApiObject[]): Rollout[] {
  const rollouts: Rollout[] = [];
  for (const holder of holders.toSorted((left, right) => numberOf(left)! - numberOf(right)!)) {
    const [number, time] = [numberOf(holder), createdAt(holder)];
    const formerPlace = rollouts.findIndex((each) => (each.time ?? -Infinity) > (time ?? Infinity));
    if (formerPlace < 0) {
      rollouts.push({ holder, number, time });
      continue;
    }
    const original: Rollout = { holder, time };
    rollouts.splice(formerPlace, 0, original);
    rollouts.push({ holder, number, returnsTo: original });
  }
  return rollouts;
}

/** No object says when a roll-back was made. Its first sign is that the old set grows again, or the newer one shrinks. */
function timeRollBacks(cluster: Cluster, workload: EntityName, rollouts: Rollout[]): void {
  const steps = scaleSteps(cluster).get(keyOfEntity(workload)) ?? [];
  for (const [index, rollout] of rollouts.entries()) {
    const uses = rollouts.filter(({ holder }) => holder === rollout.holder);
    const since = latest(rollouts.slice(0, index).map(({ time }) => time));
    // An event keeps its first and its last time, so those of the roll-backs in between are lost.
    if (!rollout.returnsTo || rollout !== uses.at(-1) || since === undefined) continue;
    const next = rollouts[index + 1]?.time ?? Infinity;
    const signs = steps.filter(({ set, isUp }) => set === (isUp ? rollout : rollouts[index - 1]!).holder.name);
    const times = distinct(signs.map(({ time, event }) => (uses.length > 2 ? event.lastTime : time)));
    rollout.time = earliest(times.filter((time) => time > since && time <= next));
  }
}

export function historiesOf(cluster: Cluster, controllerRevisions: ApiObject[]): History[] {
  const holders = [
    ...cluster.objects("ReplicaSet"),
    ...cluster.objects("ReplicationController"),
    ...controllerRevisions,
  ];
  const owned = holders.flatMap((holder) => {
    const workload = ownerOf(holder);
    return workload ? { workload, holder } : [];
  });
  return [...groupBy(owned, ({ workload }) => keyOfEntity(workload)).values()].map((group) => {
    const { workload, holder } = group[0]!;
    const own = group.map((each) => each.holder);
    if (own.some((each) => numberOf(each) === undefined)) return { workload, rollouts: byAge(own) };
    const rollouts = holder.kind === "ControllerRevision" ? ofControllerRevisions(own) : ofReplicaSets(own);
    timeRollBacks(cluster, workload, rollouts);
    return { workload, rollouts };
  });
}

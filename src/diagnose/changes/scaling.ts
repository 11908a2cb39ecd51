// Workloads that were given more or fewer replicas.
import { textAt } from "../../kube/fields.ts";
import { createdAt } from "../../kube/objects.ts";
import { ownerAbove } from "../../kube/owners.ts";
import type { ApiEvent, ApiObject } from "../../model/documents.ts";
import { MINUTE } from "../../model/durations.ts";
import { distinct, groupBy } from "../../model/lists.ts";
import type { EntityName } from "../../model/result.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { quoteEvent } from "../observe/claim.ts";
import { withAge } from "./ages.ts";
import { eventsWith, keyOfEntity, nameOfObject, type SeenChange } from "./change.ts";
import { isOperated } from "./revisions.ts";
import { scaleSteps, type ScaleStep } from "./scale-steps.ts";

/** A rollout that first removes its old pods waits out their grace period before it makes new ones. */
const HANDOVER = MINUTE;
const DELETED_POD = /^delete Pod \S+-(\d+) in StatefulSet/i;

function scaled(entity: EntityName, from: number | undefined, to: number, event: ApiEvent, time?: number): SeenChange {
  return {
    type: "scaling",
    time,
    entity,
    summary: `Scaled ${from === undefined ? "" : `from ${from} `}to ${to} ${to === 1 ? "replica" : "replicas"}`,
    differences: [{ field: "spec.replicas", before: from?.toString(), after: String(to) }],
    quotes: [{ ...quoteEvent(event), time }],
  };
}

/** A new set is scaled up from nothing, and so is one that was deleted and applied again. */
function fillsANewSet(step: ScaleStep, own: ScaleStep[], set: ApiObject | undefined): boolean {
  const { isUp, from, to, time } = step;
  const last = own[own.indexOf(step) - 1];
  if (!isUp || last?.to === 0 || (from ?? 0) > 0) return false;
  if (from === undefined && last) return last.to >= to;
  return time === undefined || time - (createdAt(set) ?? time) < HANDOVER;
}

/** A rollout moves replicas between two sets, so a step is part of one while another set has or had any. */
function isPartOfARollout(step: ScaleStep, bySet: Map<string, ScaleStep[]>, sets: ApiObject[]): boolean {
  const ownSet = sets.find(({ name }) => name === step.set);
  if (fillsANewSet(step, bySet.get(step.set)!, ownSet)) return true;
  const hasHadPodsAllAlong = (set: ApiObject): boolean =>
    !bySet.has(set.name) &&
    Number(textAt(set.body, "spec", "replicas")) > 0 &&
    (createdAt(set) ?? -Infinity) <= step.moment;
  if (sets.some(hasHadPodsAllAlong)) return true;
  return [...bySet].some(([set, steps]) => {
    if (set === step.set) return false;
    const previous = steps.findLast(({ moment }) => moment <= step.moment);
    const next = steps.find(({ moment }) => moment > step.moment);
    const isNear = [previous, next].some((each) => each && Math.abs(each.moment - step.moment) <= HANDOVER);
    return isNear || (previous ? previous.to > 0 : !next!.isUp);
  });
}

function ofDeployments(cluster: Cluster): SeenChange[] {
  const sets = groupBy(cluster.objects("ReplicaSet"), ({ kind, name, namespace }) =>
    keyOfEntity({ ...ownerAbove(kind, name), namespace }),
  );
  return [...scaleSteps(cluster)].flatMap(([key, all]) => {
    const { name, namespace } = all[0]!.event;
    const entity = nameOfObject({ kind: "Deployment", name: name!, namespace });
    // Events outlive a Deployment that was deleted, and are then listed under its namesake.
    const created = cluster.end === undefined ? undefined : createdAt(cluster.object("Deployment", name, namespace));
    const steps = all.filter(({ moment }) => moment > (created ?? -Infinity) - HANDOVER);
    const bySet = groupBy(steps, ({ set }) => set);
    // kubectl shows one event in its table and again in a description.
    const isRepeat = (step: ScaleStep, index: number): boolean =>
      steps[index - 1]?.set === step.set && steps[index - 1]!.to === step.to;
    return steps
      .filter((step, index) => !isRepeat(step, index) && !isPartOfARollout(step, bySet, sets.get(key) ?? []))
      .map(({ from, to, event, time }) => withAge(cluster, event, scaled(entity, from, to, event, time)));
  });
}

/** A StatefulSet's controller deletes pods in a rollout too, but never one beyond its replicas. */
function ofStatefulSets(cluster: Cluster): SeenChange[] {
  const deletions = eventsWith(cluster, "SuccessfulDelete").filter(({ kind }) => kind === "StatefulSet");
  return [...groupBy(deletions, ({ name, namespace }) => cluster.object("StatefulSet", name, namespace))].flatMap(
    ([set, events]) => {
      const replicas = Number(textAt(set?.body, "spec", "replicas"));
      const ordinalOf = ({ message }: ApiEvent): number => Number(DELETED_POD.exec(message)?.[1]);
      // The highest goes first.
      const [first] = events
        .filter((event) => ordinalOf(event) >= replicas)
        .sort((left, right) => ordinalOf(right) - ordinalOf(left));
      if (!set || !first) return [];
      return withAge(cluster, first, scaled(nameOfObject(set), ordinalOf(first) + 1, replicas, first, first.lastTime));
    },
  );
}

export function scalingChanges(cluster: Cluster): SeenChange[] {
  const autoscaled = distinct(
    cluster.objects("HorizontalPodAutoscaler").map(({ body, namespace }) => {
      const [kind, name] = ["kind", "name"].map((key) => textAt(body, "spec", "scaleTargetRef", key));
      return kind && name && keyOfEntity({ kind, name, namespace });
    }),
  );
  return [...ofDeployments(cluster), ...ofStatefulSets(cluster)].map((change) => {
    // An autoscaler never goes to zero, nor leaves it.
    const { before, after } = change.differences[0]!;
    const isAutoscaled = autoscaled.includes(keyOfEntity(change.entity)) && before !== "0" && after !== "0";
    if (isAutoscaled) return { ...change, by: "horizontal-pod-autoscaler", isAutomatic: true };
    return { ...change, isAutomatic: isOperated(cluster, change.entity) };
  });
}

import { listAt, textAt } from "../../../kube/fields.ts";
import { groupOf, withoutGroup } from "../../../kube/groups.ts";
import { spellsKind } from "../../../kube/kind-names.ts";
import { timeAt } from "../../../kube/objects.ts";
import { WORKLOAD_KINDS } from "../../../kube/owners.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { HOUR, MINUTE } from "../../../model/durations.ts";
import { groupBy } from "../../../model/lists.ts";
import { inCommand } from "../../../model/safe-text.ts";
import { readShelf } from "../../../store/any-kind.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { areaOf, detected, labelOf, quoteField, stateOf, type Claim, type Context } from "../claim.ts";
import { blamesAnother, gist } from "../vocabulary.ts";
import { type Failure, failureOf, SIGN_OF_FAILURE } from "./failure-of.ts";

/** Other detectors and rules read these. ComponentStatus is deprecated, and fails on healthy clusters. */
const READ_ELSEWHERE = new Set([
  ...WORKLOAD_KINDS,
  "Pod",
  "Node",
  "ReplicaSet",
  "ClusterOperator",
  "ClusterVersion",
  "APIService",
  "ComponentStatus",
]);
/** An operator's first reconciliation takes a while. */
const PATIENCE = 5 * MINUTE;
/** A backup or a pipeline that failed before this is history. */
const RECENT_OUTCOME = HOUR;

function messageOf({ holder }: Failure): string | undefined {
  return textAt(holder, "message") ?? textAt(holder, "errorMessage");
}

function sinceOf({ holder }: Failure): number | undefined {
  const times = ["lastTransitionTime", "lastUpdateTime", "completionTimestamp"].map((field) => timeAt(holder, field));
  return times.find(Boolean);
}

/** A cluster operator lists what it looks after, and says in its own conditions whether a failure there matters. */
function hasAnOperator(cluster: Cluster, object: ApiObject): boolean {
  return cluster
    .objects("ClusterOperator")
    .flatMap(({ body }) => listAt(body, "status", "relatedObjects"))
    .some(
      (related) =>
        textAt(related, "group") === groupOf(object) &&
        spellsKind(textAt(related, "resource") ?? "", withoutGroup(object.kind)) &&
        [undefined, object.name].includes(textAt(related, "name")) &&
        [undefined, object.namespace].includes(textAt(related, "namespace")),
    );
}

/** A collector takes every custom resource, so one that has failed need not be what anybody complains of. */
function isOnlyALead(cluster: Cluster, failure: Failure): boolean {
  const ended = sinceOf(failure) ?? timeAt(failure.object.body, "metadata", "creationTimestamp") ?? Infinity;
  const isHistory = failure.isOutcome && !cluster.isExcerpt && (cluster.end ?? -Infinity) - ended > RECENT_OUTCOME;
  return isHistory || hasAnOperator(cluster, failure.object);
}

/** Finds the objects of any kind whose own status says that they have failed. Those with one reason are one claim. */
export async function findFailingObjects(context: Context): Promise<Claim[]> {
  const { cluster, store } = context;
  const failuresAmong = (objects: ApiObject[]): Failure[] =>
    objects
      .flatMap((object) => (READ_ELSEWHERE.has(object.kind) ? [] : (failureOf(object) ?? [])))
      .filter((failure) => !context.isHarmless(messageOf(failure) ?? ""));
  const shelved = failuresAmong(await readShelf(store, { matching: SIGN_OF_FAILURE })).filter(
    ({ object }) => !cluster.object(object.kind, object.name, object.namespace),
  );
  const leads = new Set(shelved.filter((failure) => isOnlyALead(cluster, failure)));
  const failures = [...failuresAmong(cluster.facts.objects), ...shelved];
  const byReason = groupBy(
    failures,
    (failure) =>
      `${failure.object.kind} ${leads.has(failure)} ${textAt(failure.holder, "reason") ?? messageOf(failure)}`,
  );
  return [...byReason.values()].map((group) => {
    const first = group[0]!;
    const { kind, name, namespace } = first.object;
    const about = cluster.entity(kind, name, namespace);
    const message = messageOf(first);
    const sightings = group.map((failure) => {
      const since = sinceOf(failure);
      const said = messageOf(failure);
      const quote = said
        ? quoteField(failure.object, `${failure.field}.message`, said, since)
        : quoteField(failure.object, failure.field, failure.word, since);
      return stateOf(cluster, failure.object, [quote], since);
    });
    const hasOwnReason = message !== undefined && !blamesAnother(message) && kind !== "MachineConfigPool";
    return detected("failing-object", {
      role: hasOwnReason ? "cause" : "symptom",
      condition: "object.failing",
      also: areaOf(about) === "operator" ? ["operator.degraded"] : [],
      title: `${labelOf(about)} is ${first.word}${message ? `: ${gist(message)}` : ""}`,
      area: context.areaOfError(message ?? "") ?? areaOf(about),
      about,
      sightings,
      ceiling: hasOwnReason ? "likely" : "possible",
      mayBeRollout:
        !cluster.isExcerpt && sightings.every(({ start = -Infinity }) => (cluster.end ?? Infinity) - start < PATIENCE),
      tentative: leads.has(first),
      status: "ongoing",
      explanation: "Whatever looks after this object says in its status that it has failed.",
      verify: `Read its status and events: \`kubectl describe ${inCommand("kind", kind.toLowerCase())} ${namespace ? `-n ${inCommand("namespace", namespace)} ` : ""}${inCommand("name", name)}\`.`,
    });
  });
}

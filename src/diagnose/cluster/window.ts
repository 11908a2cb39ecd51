// An object shows its state at collection. Of an earlier time it tells only as far as that state has held since.
import { type Fields, isFields, listAt, valueAt } from "../../kube/fields.ts";
import { conditionOf, containersOf, timeAt } from "../../kube/objects.ts";
import type { ApiObject, Json } from "../../model/documents.ts";
import type { Facts } from "../../store/facts.ts";

/** The end of the window that was asked for, if the objects were collected after it. */
export function earlierEndOf({ manifest: { window, collectedAt } }: Facts): number | undefined {
  const until = window?.until;
  return until !== undefined && until < (collectedAt ?? Infinity) ? until : undefined;
}

function isAfter(end: number, value: Json | undefined, ...path: string[]): boolean {
  return (timeAt(value, ...path) ?? -Infinity) > end;
}

function hasChanged(pod: ApiObject, end: number): boolean {
  const states = containersOf(pod).flatMap((container) => [container.state, container.lastState]);
  const hasRun = states.some(
    (state) => isAfter(end, state, "running", "startedAt") || isAfter(end, state, "terminated", "finishedAt"),
  );
  // A pod that has not been ready since before is in the same trouble, however often it has restarted meanwhile.
  const ready = conditionOf(pod, "Ready");
  return timeAt(ready, "lastTransitionTime") === undefined ? hasRun : isAfter(end, ready, "lastTransitionTime");
}

function statusAt(object: ApiObject, end: number): Fields | undefined {
  const status = valueAt(object.body, "status");
  if (!isFields(status) || isAfter(end, object.body, "metadata", "creationTimestamp")) return undefined;
  if (object.kind === "Pod") return hasChanged(object, end) ? undefined : status;
  const conditions = listAt(status, "conditions");
  const held = conditions.filter((condition) => !isAfter(end, condition, "lastTransitionTime"));
  if (held.length === conditions.length) return status;
  // The rest of a node's status is what it is made of. That of anything else changes with its conditions.
  return object.kind === "Node" ? { ...status, conditions: held } : { conditions: held };
}

/** The facts without the state that objects took on after the window. */
export function asOfWindow(facts: Facts): Facts {
  const end = earlierEndOf(facts);
  if (end === undefined) return facts;
  const objects = facts.objects.map((object) => ({
    ...object,
    body: { ...object.body, status: statusAt(object, end) },
  }));
  return { ...facts, objects };
}

// An object shows its state at collection. Of an earlier time it tells only as far as that state has held since.
import { type Fields, isFields, listAt, valueAt } from "../../kube/fields.ts";
import { conditionOf, containersOf, qualifiedName, timeAt } from "../../kube/objects.ts";
import { isPodWell } from "../../kube/pods.ts";
import type { ApiEvent, ApiObject, Json } from "../../model/documents.ts";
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
  if (!isFields(status)) return undefined;
  if (object.kind === "Pod") return hasChanged(object, end) ? undefined : status;
  const conditions = listAt(status, "conditions");
  const held = conditions.filter((condition) => !isAfter(end, condition, "lastTransitionTime"));
  if (held.length === conditions.length) return status;
  // The rest of a node's status is what it is made of. That of anything else changes with its conditions.
  return object.kind === "Node" ? { ...status, conditions: held } : undefined;
}

/** An event keeps only its first and its last time, and its repeats may all have come after the window. */
function eventAsOf(event: ApiEvent, window: { since: number; end: number }, unwell: Set<string>): ApiEvent[] {
  const { firstTime, lastTime = -Infinity } = event;
  if (lastTime <= window.end || firstTime === undefined) return [event];
  if (event.kind === "Pod" && unwell.has(qualifiedName(event))) return [{ ...event, lastTime: window.end }];
  return firstTime >= window.since ? [{ ...event, lastTime: firstTime, count: 1 }] : [];
}

/** The facts without the objects that were made, and the state that others took on, after the window. */
export function asOfWindow(facts: Facts): Facts {
  const end = earlierEndOf(facts);
  if (end === undefined) return facts;
  const objects = facts.objects
    .filter(({ body }) => !isAfter(end, body, "metadata", "creationTimestamp"))
    .map((object) => ({
      ...object,
      body: { ...object.body, status: statusAt(object, end) },
    }));
  const unwell = new Set(objects.filter((object) => object.kind === "Pod" && !isPodWell(object)).map(qualifiedName));
  const since = facts.manifest.window?.since ?? -Infinity;
  return { ...facts, objects, events: facts.events.flatMap((event) => eventAsOf(event, { since, end }, unwell)) };
}

// Each time that a Deployment's controller resized one of its ReplicaSets, by its events.
import type { ApiEvent } from "../../model/documents.ts";
import { groupBy, memoised } from "../../model/lists.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { roughTimeOf } from "./ages.ts";
import { eventsWith, keyOfEntity, timesOf } from "./change.ts";

export interface ScaleStep {
  event: ApiEvent;
  set: string;
  isUp: boolean;
  /** Older releases leave it out. */
  from?: number;
  to: number;
  time?: number;
  /** Its time, or what its age says of that. */
  moment: number;
}

/** Releases differ in the order of the two numbers. */
const SCALED = /Scaled (up|down) replica set (\S+)(?: from (\d+))? to (\d+)(?: from (\d+))?/;

function stepsOf(cluster: Cluster, event: ApiEvent): ScaleStep[] {
  const [, direction, set, fromFirst, to, fromLast] = SCALED.exec(event.message) ?? [];
  if (set === undefined) return [];
  const from = fromFirst ?? fromLast;
  const step = { event, set, isUp: direction === "up", from: from ? Number(from) : undefined, to: Number(to) };
  // The controller merges a flood of events into one, which has the words of the last.
  const times = event.message.startsWith("(combined") ? [event.lastTime] : timesOf(event);
  return times.map((time) => ({ ...step, time, moment: time ?? roughTimeOf(cluster, event) }));
}

/** By the key of the Deployment, in order of time. */
export const scaleSteps = memoised((cluster: Cluster): Map<string, ScaleStep[]> => {
  const steps = eventsWith(cluster, "ScalingReplicaSet").flatMap((event) => stepsOf(cluster, event));
  steps.sort((left, right) => left.moment - right.moment);
  return groupBy(steps, ({ event: { name, namespace } }) =>
    keyOfEntity({ kind: "Deployment", name: name!, namespace }),
  );
});

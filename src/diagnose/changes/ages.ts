// kubectl's text gives an event's age and no time. That is too coarse for a time, and enough for a place in the list.
import type { ApiEvent } from "../../model/documents.ts";
import { describeDuration } from "../../model/durations.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { SeenChange } from "./change.ts";

export function roughTimeOf({ end = 0 }: Cluster, { lastAge = 0 }: ApiEvent): number {
  return end - lastAge;
}

export function withAge(cluster: Cluster, event: ApiEvent, change: SeenChange): SeenChange {
  if (change.time !== undefined || event.lastAge === undefined) return change;
  const summary = `${change.summary}, ${describeDuration(event.lastAge)} before collection`;
  return { ...change, summary, follows: roughTimeOf(cluster, event) };
}

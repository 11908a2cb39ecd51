import type { Cluster } from "../cluster/cluster.ts";
import type { SeenChange } from "./change.ts";
import { revisionChanges } from "./revisions.ts";

/** Every change that the input records, the oldest first. */
export function collectChanges(cluster: Cluster): SeenChange[] {
  return revisionChanges(cluster).sort((left, right) => (left.time ?? 0) - (right.time ?? 0));
}

import type { Cluster } from "../../cluster/cluster.ts";
import type { Observation } from "../../observe/observation.ts";
import type { Reason } from "../link.ts";
import { byDependency, byPassingOn } from "./calls.ts";
import { byDelay } from "./delays.ts";
import { byMechanism } from "./mechanisms.ts";
import { bySameCondition } from "./same-condition.ts";
import { byWords } from "./words.ts";

/** The ways in which one observation can explain another. */
export function reasonsFor(cluster: Cluster, cause: Observation, effect: Observation): Reason[] {
  return [
    ...byWords(cause, effect),
    ...byDependency(cluster, cause, effect),
    ...byPassingOn(cluster, cause, effect),
    ...byDelay(cluster, cause, effect),
    ...bySameCondition(cluster, cause, effect),
    ...byMechanism(cluster, cause, effect),
  ];
}

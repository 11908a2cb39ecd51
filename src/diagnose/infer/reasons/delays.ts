// A caller waits for all that it calls, so a delay travels up a chain of calls.
import { distinct } from "../../../model/lists.ts";
import { meaningOf } from "../../../rules/conditions/conditions.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { calleesBelow, withBackends } from "../../cluster/dependencies/dependencies.ts";
import type { Entity } from "../../cluster/entities.ts";
import { workloadsOf, type Observation } from "../../observe/observation.ts";
import { LAG_OF_A_STATE, type Reason } from "../link.ts";
import { meet, slowWorkloadsOf } from "../reach.ts";

export function delaysItsCallers({ conditions }: Observation): boolean {
  return conditions.some((condition) => meaningOf(condition).delaysCallers);
}

/** All that a slow workload waits for, or a call that timed out did. */
export function awaitedBy(cluster: Cluster, effect: Observation): Entity[] {
  const { target, reachesTarget } = effect.claim;
  const reached = target && reachesTarget ? withBackends(cluster, target) : [];
  const slow = slowWorkloadsOf(effect);
  const waiting = slow.length > 0 ? slow : reached;
  return distinct([...reached, ...waiting.flatMap((caller) => [...calleesBelow(cluster, caller).keys()])]);
}

export function byDelay(cluster: Cluster, cause: Observation, effect: Observation): Reason[] {
  if (!delaysItsCallers(cause) || meet(cause.entities, effect.entities)) return [];
  const callee = awaitedBy(cluster, effect).find((each) => cause.entities.has(each));
  if (!callee) return [];
  const { target } = effect.claim;
  if (target && withBackends(cluster, target).includes(callee))
    return [
      { because: "It is what stands behind that address.", withinMs: LAG_OF_A_STATE, weights: ["namedByVictim"] },
    ];
  const isDirect = workloadsOf(effect).some((caller) => calleesBelow(cluster, caller).get(callee) === 1);
  const because = "A caller's answer waits for that of what it calls.";
  return [{ because, withinMs: LAG_OF_A_STATE, weights: isDirect ? [] : ["unseenStep"] }];
}

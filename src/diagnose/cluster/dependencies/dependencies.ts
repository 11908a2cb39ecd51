import { distinct, memoised } from "../../../model/lists.ts";
import type { Cluster } from "../cluster.ts";
import type { Entity } from "../entities.ts";
import { calls } from "./calls.ts";
import type { Dependency } from "./dependency.ts";
import { mounts } from "./mounts.ts";
import { operates } from "./operates.ts";
import { routesTo } from "./routes-to.ts";
import { runsOn } from "./runs-on.ts";
import { selects } from "./selects.ts";
import { servedBy } from "./served-by.ts";

const RELATIONS = [runsOn, selects, calls, routesTo, mounts, operates, servedBy];

const finderFor = memoised((cluster: Cluster) =>
  memoised((entity: Entity) => RELATIONS.flatMap((relation) => relation(cluster, entity))),
);

/** What an entity depends on directly. Worked out on demand, since most entities are never asked about. */
export function dependenciesOf(cluster: Cluster, entity: Entity, type?: Dependency["type"]): Dependency[] {
  const all = finderFor(cluster)(entity);
  return type ? all.filter((dependency) => dependency.type === type) : all;
}

export function targetsOf(cluster: Cluster, entity: Entity, type: Dependency["type"]): Entity[] {
  return dependenciesOf(cluster, entity, type).map(({ on }) => on);
}

/** What has to work for a call to it to be answered: a Service and the workloads behind it. */
export function withBackends(cluster: Cluster, entity: Entity): Entity[] {
  return distinct([entity, ...targetsOf(cluster, entity, "selects")]);
}

const calleesFor = memoised((cluster: Cluster) =>
  memoised((caller: Entity): Map<Entity, number> => {
    const depths = new Map([[caller, 0]]);
    // The map grows as it is read, so that each callee is reached by its shortest way.
    for (const [each, depth] of depths) {
      const callees = targetsOf(cluster, each, "calls").flatMap((callee) => withBackends(cluster, callee));
      for (const callee of callees) if (callee.runs && !depths.has(callee)) depths.set(callee, depth + 1);
    }
    depths.delete(caller);
    return depths;
  }),
);

/** The workloads that it calls, directly or through others, each with the number of calls that it takes to get there. */
export function calleesBelow(cluster: Cluster, caller: Entity): Map<Entity, number> {
  return calleesFor(cluster)(caller);
}

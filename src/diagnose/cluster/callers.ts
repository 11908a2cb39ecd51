// Who calls each Service: the other direction of the dependencies.
import type { ApiObject } from "../../model/documents.ts";
import { addTo, memoised } from "../../model/lists.ts";
import { entityAt } from "./addresses.ts";
import type { Cluster } from "./cluster.ts";
import { withBackends } from "./dependencies/dependencies.ts";
import { backendsOf, routesIn } from "./dependencies/routes-to.ts";
import { workloadsIn } from "./dependencies/selects.ts";
import type { Entity } from "./entities.ts";
import { addressesOf, type Address } from "./settings.ts";

export interface Call {
  /** A workload, an Ingress or a route. */
  caller: Entity;
  /** The Service's port, by number or by name. */
  port?: string;
  /** Set if the caller is a workload. */
  address?: Address;
}

/** The cluster has it. A manifest shows only what was meant. */
export function isInCluster({ origin, uid, body }: ApiObject): boolean {
  return origin !== "api" || uid !== undefined || body.status !== undefined;
}

/** The workloads that have pods, and so make their calls. */
export function runningWorkloads(cluster: Cluster): Entity[] {
  return workloadsIn(cluster, undefined).filter(({ pods }) => pods.length > 0);
}

const callsByService = memoised((cluster: Cluster): Map<Entity, Call[]> => {
  const calls = new Map<Entity, Call[]>();
  for (const caller of runningWorkloads(cluster)) {
    for (const address of addressesOf(cluster, caller)) {
      const service = entityAt(cluster, address.host, caller.namespace);
      // A server that is told its own public address does not depend on it.
      if (service?.kind !== "Service" || withBackends(cluster, service).includes(caller)) continue;
      addTo(calls, service, { caller, port: address.port?.toString(), address });
    }
  }
  for (const route of routesIn(cluster).filter(isInCluster)) {
    const caller = cluster.entity(route.kind, route.name, route.namespace);
    for (const { service, namespace, port } of backendsOf(route))
      addTo(calls, cluster.entity("Service", service, namespace), { caller, port });
  }
  return calls;
});

export function callsTo(cluster: Cluster, service: Entity): Call[] {
  return callsByService(cluster).get(service) ?? [];
}

const callersByWorkload = memoised((cluster: Cluster): Map<Entity, Entity[]> => {
  const callers = new Map<Entity, Entity[]>();
  for (const [service, calls] of callsByService(cluster)) {
    for (const workload of withBackends(cluster, service)) {
      for (const { caller } of calls) if (caller.runs) addTo(callers, workload, caller);
    }
  }
  return callers;
});

/** The workloads whose settings hold the address of a Service that it stands behind. */
export function callersOf(cluster: Cluster, workload: Entity): Entity[] {
  return callersByWorkload(cluster).get(workload) ?? [];
}

import { listAt, textAt, valueAt } from "../../../kube/fields.ts";
import { hasCondition } from "../../../kube/objects.ts";
import { formatQuantity } from "../../../kube/quantities.ts";
import { untoleratedTaints } from "../../../kube/taints.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { sum } from "../../../model/lists.ts";
import type { Quote } from "../../../rules/signal.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { allocatableOf, freeOn } from "../../observe/checks/scheduling/room.ts";
import { quoteField } from "../../observe/claim.ts";
import { percentOf, type Reading } from "../reading.ts";

export const RESOURCES = ["cpu", "memory", "pods"];

/** The ready nodes that are not cordoned, and whose size is shown. */
export function openNodes(cluster: Cluster): ApiObject[] {
  const sized = cluster.objects("Node").filter(({ body }) => textAt(body, "status", "allocatable", "cpu"));
  return sized.filter((node) => hasCondition(node, "Ready") && valueAt(node.body, "spec", "unschedulable") !== true);
}

export function podsOnNode(cluster: Cluster, node: ApiObject): ApiObject[] {
  return cluster.podsOn(cluster.nodeNamed(node.name)!);
}

export function quoteAllocatable(node: ApiObject, resource: string): Quote {
  return quoteField(node, `status.allocatable.${resource}`, textAt(node.body, "status", "allocatable", resource) ?? "");
}

function showsRequests(cluster: Cluster, node: ApiObject): boolean {
  const hasSpec = ({ body, origin }: ApiObject): boolean =>
    origin !== "table" && listAt(body, "spec", "containers").length > 0;
  const pods = podsOnNode(cluster, node);
  return valueAt(node.body, "status", "allocated") !== undefined || (pods.length > 0 && pods.every(hasSpec));
}

export const requestedRoom: Reading<"requested-room"> = {
  read({ cluster }) {
    const nodes = openNodes(cluster).filter((node) => untoleratedTaints({}, node).length === 0);
    if (!nodes.some((node) => showsRequests(cluster, node))) return [];
    return RESOURCES.map((resource) => {
      const allocatable = sum(nodes.map((node) => allocatableOf(node, resource)));
      const requested = allocatable - sum(nodes.map((node) => freeOn(cluster, node, resource)));
      return {
        fields: {
          resource,
          requested: formatQuantity(resource, requested),
          allocatable: formatQuantity(resource, allocatable),
          percent: percentOf(requested, allocatable),
        },
        quotes: nodes.map((node) => quoteAllocatable(node, resource)),
      };
    });
  },
};

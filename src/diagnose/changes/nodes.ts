// Nodes that joined, were closed to new pods, or were removed.
import { listAt, textAt } from "../../kube/fields.ts";
import { timeAt } from "../../kube/objects.ts";
import type { ApiEvent, ApiObject } from "../../model/documents.ts";
import { inProse } from "../../model/safe-text.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { quoteEvent, quoteField } from "../observe/claim.ts";
import { withAge } from "./ages.ts";
import { eventsWith, nameOfNode, timesOf, type SeenChange } from "./change.ts";

const CORDON_TAINT = "node.kubernetes.io/unschedulable";
/** Kubernetes sets these by itself, to say how the node is. */
const TAINT_OF_A_STATE = /^node\.(?:cloudprovider\.)?kubernetes\.io\/(?!unschedulable|out-of-service)/;
const CORDONED = { summary: "Cordoned", differences: [{ field: "spec.unschedulable", after: "true" }] };

const BY_REASON: Record<string, Pick<SeenChange, "summary" | "differences">> = {
  NodeNotSchedulable: CORDONED,
  NodeSchedulable: { summary: "Uncordoned", differences: [{ field: "spec.unschedulable", before: "true" }] },
  RemovingNode: { summary: "Removed from the cluster", differences: [] },
};

function ofEvent(cluster: Cluster, event: ApiEvent): SeenChange[] {
  const entity = nameOfNode(cluster.nodeNamed(event.name));
  return timesOf(event).map((time) => {
    const quotes = [{ ...quoteEvent(event), time }];
    return withAge(cluster, event, { type: "state", time, entity, ...BY_REASON[event.reason]!, quotes });
  });
}

function joinOf(cluster: Cluster, node: ApiObject): SeenChange[] {
  const stated = textAt(node.body, "metadata", "creationTimestamp");
  const time = timeAt(stated);
  if (time === undefined) return [];
  const quotes = [quoteField(node, "metadata.creationTimestamp", stated!, time)];
  const entity = nameOfNode(cluster.nodeNamed(node.name));
  return [{ type: "creation", time, entity, summary: "Joined the cluster", differences: [], quotes }];
}

/** Only some taints say when they were added. */
function taintsOf(cluster: Cluster, node: ApiObject, told: SeenChange[]): SeenChange[] {
  const entity = nameOfNode(cluster.nodeNamed(node.name));
  const isCordonTold = told.some(
    (each) => each.entity.name === entity.name && each.differences === CORDONED.differences,
  );
  return listAt(node.body, "spec", "taints").flatMap((taint): SeenChange[] => {
    const [key, time] = [textAt(taint, "key") ?? "", timeAt(taint, "timeAdded")];
    if (time === undefined || TAINT_OF_A_STATE.test(key) || (key === CORDON_TAINT && isCordonTold)) return [];
    const value = textAt(taint, "value");
    const after = `${key}${value ? `=${value}` : ""}:${textAt(taint, "effect")}`;
    const tainted = {
      summary: `Tainted with ${inProse(after)}`,
      differences: [{ field: `spec.taints[${key}]`, after }],
    };
    const quotes = [quoteField(node, `spec.taints[key=${key}].timeAdded`, textAt(taint, "timeAdded")!, time)];
    return [{ type: "state", time, entity, ...(key === CORDON_TAINT ? CORDONED : tainted), quotes }];
  });
}

export function nodeChanges(cluster: Cluster): SeenChange[] {
  const told = eventsWith(cluster, ...Object.keys(BY_REASON)).flatMap((event) => ofEvent(cluster, event));
  const nodes = cluster.objects("Node");
  return [...told, ...nodes.flatMap((node) => [...joinOf(cluster, node), ...taintsOf(cluster, node, told)])];
}

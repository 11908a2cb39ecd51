// The filters that compare what a pod requests with what a node has.
import { isFields, listAt, valueAt } from "../../../../kube/fields.ts";
import { isFinished } from "../../../../kube/pods.ts";
import { exceeds, formatQuantity, quantityAt } from "../../../../kube/quantities.ts";
import { amountOfPod, resourcesNamedIn } from "../../../../kube/resources.ts";
import type { ApiObject } from "../../../../model/documents.ts";
import { memoised, sum } from "../../../../model/lists.ts";
import { inCommand, inProse } from "../../../../model/safe-text.ts";
import type { Cluster } from "../../../cluster/cluster.ts";
import { labelOf, quoteField } from "../../claim.ts";
import { objectCommand } from "../../commands.ts";
import { entityOf } from "../faults.ts";
import { fieldOf, type Patient } from "../witnesses.ts";
import type { Filter, Filters } from "./filter.ts";

const ROOM_WORDS = /Insufficient|Too many pods/;
/** Every kubelet reports these. Any other comes from a device plugin, whose failure would lie deeper. */
export const BUILT_IN = /^(cpu|memory|ephemeral-storage|hugepages-.*)$/;

/** Each pending workload asks of every node, so a node's amounts are read once. */
const allocatables = memoised(({ body }: ApiObject): Map<string, number | undefined> | undefined => {
  const amounts = valueAt(body, "status", "allocatable");
  if (!isFields(amounts)) return undefined;
  return new Map(Object.keys(amounts).map((resource) => [resource, quantityAt(amounts, resource)]));
});

export function allocatableOf(node: ApiObject, resource: string): number {
  const amounts = allocatables(node);
  return amounts ? (amounts.get(resource) ?? 0) : Infinity;
}

/** At least this much: the input may not show all of a node's pods. */
function addUpReserved(cluster: Cluster, node: ApiObject, resource: string): number {
  const pods = cluster.podsOn(cluster.nodeNamed(node.name)!).filter((pod) => !isFinished(pod));
  if (resource === "pods") return Math.max(pods.length, listAt(node.body, "status", "nonTerminatedPods").length);
  const described = quantityAt(node.body, "status", "allocated", "requests", resource);
  const specs = pods.map(({ body }) => body.spec).filter(isFields);
  return described ?? sum(specs.map((spec) => amountOfPod(spec, "requests", resource)));
}

const reservations = memoised((_node: ApiObject) => new Map<string, number>());

export function freeOn(cluster: Cluster, node: ApiObject, resource: string): number {
  const known = reservations(node);
  if (!known.has(resource)) known.set(resource, addUpReserved(cluster, node, resource));
  return Math.max(0, allocatableOf(node, resource) - known.get(resource)!);
}

function byAmount(cluster: Cluster, { workload, pod, spec }: Patient, measure: "allocatable" | "free"): Filter[] {
  const isOffered = (resource: string): boolean =>
    measure === "allocatable" && cluster.objects("Node").some((node) => allocatableOf(node, resource) > 0);
  const resources = resourcesNamedIn(spec).filter((resource) => BUILT_IN.test(resource) || isOffered(resource));
  return resources.map((resource) => {
    const wanted = amountOfPod(spec, "requests", resource);
    const roomOn = (node: ApiObject): number =>
      measure === "free" ? freeOn(cluster, node, resource) : allocatableOf(node, resource);
    const blame: Filter["blame"] = (nodes) => {
      const best = nodes.reduce((most, node) => (roomOn(node) > roomOn(most) ? node : most));
      const [asked, offered] = [formatQuantity(resource, wanted), formatQuantity(resource, roomOn(best))];
      const request = `--requests=${inCommand("resource", resource)}=<amount>`;
      return {
        title: `${labelOf(workload)} requests ${asked} of ${inProse(resource)}, but the most that a node has ${measure} is ${offered}, on ${inProse(best.name)}`,
        // A full cluster is one fault, whoever comes next.
        key: measure === "free" ? resource : undefined,
        also: measure === "free" ? ["workload.no-room"] : [],
        ceiling: measure === "allocatable" && BUILT_IN.test(resource) ? "confirmed" : "likely",
        field: fieldOf(workload, `containers[].resources.requests.${resource}`),
        quotes: [pod.origin === "api" ? quoteField(pod, `requests.${resource}`, asked) : undefined],
        explanation: "The scheduler goes by what pods request, not by what they use, and a pod must fit on one node.",
        fix: `Request no more than ${offered} with ${objectCommand(cluster, "set resources", workload, request)}, or add a node that has the room.`,
      };
    };
    return { words: ROOM_WORDS, passes: (node) => !exceeds(wanted, roomOn(node)), blame };
  });
}

export const bySize: Filters = (cluster, patient) => byAmount(cluster, patient, "allocatable");

export const byFreeRoom: Filters = (cluster, patient) => byAmount(cluster, patient, "free");

export const byPodCount: Filters = (cluster, { workload }) => [
  {
    words: ROOM_WORDS,
    passes: (node) =>
      quantityAt(node.body, "status", "allocatable", "pods") === undefined || freeOn(cluster, node, "pods") > 0,
    blame([node]) {
      const most = allocatableOf(node!, "pods");
      return {
        title: `Every node that fits ${labelOf(workload)} has as many pods as it may: ${most} on ${inProse(node!.name)}`,
        key: "pods",
        area: "kubelet",
        ceiling: "likely",
        culprit: entityOf(cluster, node!),
        field: "status.allocatable.pods",
        quotes: [quoteField(node!, "status.allocatable.pods", most)],
        explanation: "A node takes no more pods than its kubelet's maxPods, however little they request.",
        fix: "Add a node, remove pods that are not needed, or raise `maxPods` in the kubelet's configuration.",
      };
    },
  },
];

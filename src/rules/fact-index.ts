import type { ApiObject } from "../model/documents.ts";
import type { Source } from "../model/records.ts";
import { textAt } from "../kube/fields.ts";
import { namesOfKind } from "../kube/groups.ts";
import { ownerOfPod } from "../kube/owners.ts";
import type { Facts } from "../store/facts.ts";
import { addTo } from "../model/lists.ts";
import type { Hit } from "./hit.ts";

export interface FactIndex {
  facts: Facts;
  sources: Map<number, Source>;
  objectsByKind: Map<string, ApiObject[]>;
  /** When the bundle was collected, or else the last time that it mentions. */
  endsAt?: number;
  nodeOf(object: ApiObject): string | undefined;
  /** The hit with the node and pod that its captures name, in place of those of its speaker. */
  aboutSubject(hit: Hit): Hit;
  /** One name for all replicas of the hit's pod. */
  workloadOf(hit: Hit): string | undefined;
}

export function indexFacts(facts: Facts): FactIndex {
  const objectsByKind = new Map<string, ApiObject[]>();
  const podsByName = new Map<string, ApiObject[]>();
  for (const object of facts.objects) for (const kind of namesOfKind(object)) addTo(objectsByKind, kind, object);
  for (const pod of objectsByKind.get("Pod") ?? []) addTo(podsByName, pod.name, pod);
  const { nodes, collectedAt } = facts.manifest;
  const nodeNames = new Map(nodes.flatMap(({ name, aliases }) => aliases.map((alias) => [alias, name] as const)));
  const latest = [...facts.sources, ...facts.events].reduce((time, { lastTime }) => Math.max(time, lastTime ?? 0), 0);

  function findPod(namespace: string | undefined, name: string): ApiObject | undefined {
    const found = podsByName.get(name)?.filter((pod) => !namespace || !pod.namespace || pod.namespace === namespace);
    return found?.length === 1 ? found[0] : undefined;
  }

  function nodeOf({ kind, name, body }: ApiObject): string | undefined {
    const node = kind === "Node" ? name : textAt(body, "spec", "nodeName");
    return node && (nodeNames.get(node) ?? node);
  }

  return {
    facts,
    sources: new Map(facts.sources.map((source) => [source.id, source])),
    objectsByKind,
    endsAt: collectedAt ?? (latest || undefined),
    nodeOf,
    aboutSubject(hit) {
      const { node, namespace, pod, container } = hit.captures;
      const about = { ...hit, namespace: namespace ?? hit.namespace, container: container ?? hit.container };
      if (pod !== undefined) {
        const [name, qualifier = namespace] = pod.split("/").reverse() as [string, string?];
        const object = findPod(qualifier, name);
        const isSame = name === hit.pod;
        about.pod = name;
        about.namespace = qualifier ?? object?.namespace ?? (isSame ? hit.namespace : undefined);
        about.container = container ?? (isSame ? hit.container : undefined);
        about.node = (object && nodeOf(object)) ?? hit.node;
      }
      // A controller that names another namespace is not speaking of its own pod.
      if (pod === undefined && hit.namespace !== undefined && about.namespace !== hit.namespace) about.pod = undefined;
      if (node !== undefined) about.node = nodeNames.get(node) ?? node;
      return about;
    },
    workloadOf({ namespace, pod }) {
      if (pod === undefined) return undefined;
      const { kind, name } = ownerOfPod(pod, findPod(namespace, pod));
      // Each node has a static pod of its own, which is not a replica of the others.
      return kind === "Pod" ? pod : name;
    },
  };
}

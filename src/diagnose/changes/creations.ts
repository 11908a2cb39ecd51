// Objects that somebody applied. What a controller makes of them is no change of its own.
import { listAt, textAt } from "../../kube/fields.ts";
import { createdAt } from "../../kube/objects.ts";
import { WORKLOAD_KINDS } from "../../kube/owners.ts";
import type { ApiObject } from "../../model/documents.ts";
import { inProse } from "../../model/safe-text.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { quoteField } from "../observe/claim.ts";
import { nameOfObject, type SeenChange } from "./change.ts";

const APPLIED_KINDS = [
  ...WORKLOAD_KINDS,
  "Pod",
  "Service",
  "Ingress",
  "Route",
  "HTTPRoute",
  "GRPCRoute",
  "NetworkPolicy",
  "ConfigMap",
  "Secret",
  "PersistentVolumeClaim",
  "StorageClass",
  "ResourceQuota",
  "LimitRange",
  "PodDisruptionBudget",
  "HorizontalPodAutoscaler",
  "MutatingWebhookConfiguration",
  "ValidatingWebhookConfiguration",
  "APIService",
  "Subscription",
];
/** What every namespace and service account is given, and what collects the bundle. */
const PROVIDED = /^(?:kube-root-ca|openshift-service-ca)\.crt$|-(?:token|dockercfg)-\w{5}$|must-gather-\w{5}$/;
const HELM_RELEASE = /^sh\.helm\.release\.v1\.(.+)\.v(\d+)$/;

export function isMadeByAController({ kind, name, namespace, body }: ApiObject): boolean {
  // Collectors keep a pod's row without its owner.
  const mayBeOwned = kind === "Pod" && textAt(body, "metadata", "uid") === undefined;
  const isOwned = listAt(body, "metadata", "ownerReferences").some(({ kind: owner }) => owner !== "ClusterVersion");
  return isOwned || mayBeOwned || PROVIDED.test(name) || PROVIDED.test(namespace ?? "");
}

function creationOf(object: ApiObject): SeenChange[] {
  const time = createdAt(object);
  if (time === undefined || isMadeByAController(object)) return [];
  const stated = textAt(object.body, "metadata", "creationTimestamp")!;
  const [, release, revision] = HELM_RELEASE.exec(object.name) ?? [];
  return [
    {
      type: release ? "release" : "creation",
      time,
      entity: nameOfObject(object),
      summary: release ? `Helm made revision ${revision} of the release ${inProse(release)}` : "Created",
      by: release && "helm",
      differences: [],
      isAutomatic: object.namespace?.startsWith("openshift-"),
      quotes: [quoteField(object, "metadata.creationTimestamp", stated, time)],
    },
  ];
}

export function creations(cluster: Cluster): SeenChange[] {
  return APPLIED_KINDS.flatMap((kind) => cluster.objects(kind)).flatMap(creationOf);
}

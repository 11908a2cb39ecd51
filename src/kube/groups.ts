// The API group is part of a kind: Longhorn has a Node, Knative a Service and Calico a NetworkPolicy of their own.
import type { ApiObject } from "../model/documents.ts";
import { textAt } from "./fields.ts";

/** The kinds that are not built into Kubernetes, and the one group in which each has the meaning that we give it. */
const KINDS_OF_EXTENSIONS: Record<string, string[]> = {
  "apps.openshift.io": ["DeploymentConfig"],
  "config.openshift.io": ["ClusterOperator", "ClusterVersion", "Infrastructure", "Proxy"],
  "machine.openshift.io": ["Machine", "MachineSet"],
  "machineconfiguration.openshift.io": ["MachineConfigPool"],
  "operator.openshift.io": ["Etcd", "KubeAPIServer", "KubeControllerManager", "KubeScheduler", "IngressController"],
  "operators.coreos.com": ["ClusterServiceVersion", "Subscription", "CatalogSource"],
  "route.openshift.io": ["Route"],
};

const BUILT_IN_KINDS = new Set(
  `Pod Node Event Namespace Service Endpoints EndpointSlice Lease ComponentStatus Deployment DaemonSet StatefulSet
  ReplicaSet ReplicationController Job CronJob HorizontalPodAutoscaler PodDisruptionBudget ResourceQuota LimitRange
  PersistentVolume PersistentVolumeClaim StorageClass VolumeAttachment CSINode CSIDriver NetworkPolicy Ingress
  IngressClass MutatingWebhookConfiguration ValidatingWebhookConfiguration APIService CertificateSigningRequest
  ConfigMap ServiceAccount Role RoleBinding ClusterRole ClusterRoleBinding PriorityClass RuntimeClass`.split(/\s+/),
);

const GROUP_OF_EXTENSION = new Map(
  Object.entries(KINDS_OF_EXTENSIONS).flatMap(([group, kinds]) => kinds.map((kind): [string, string] => [kind, group])),
);

/** A custom resource's group must have a dot in it. The metrics API calls its readings `nodes` and `pods`. */
function isBuiltInGroup(group: string): boolean {
  return !group.includes(".") || (group.endsWith(".k8s.io") && !group.endsWith("metrics.k8s.io"));
}

/** `Node` for Kubernetes' own, and `Node.longhorn.io` for a namesake in another group. */
export function kindInGroup(kind: string, group: string | undefined): string {
  if (group === undefined || isBuiltInGroup(group) || kind.includes(".")) return kind;
  const isNamesake = BUILT_IN_KINDS.has(kind) || (GROUP_OF_EXTENSION.get(kind) ?? group) !== group;
  return isNamesake ? `${kind}.${group}` : kind;
}

/** The group in an `apiVersion` such as `longhorn.io/v1beta2`. The core group's has none. */
export function groupOfApiVersion(apiVersion: string | undefined): string | undefined {
  return apiVersion?.includes("/") ? apiVersion.slice(0, apiVersion.indexOf("/")) : undefined;
}

/** The group in a resource's name as kubectl takes it or a file has it: `nodes.v1beta2.longhorn.io.yaml`. */
export function groupOfResource(resource: string): string {
  const [, ...parts] = resource.replace(/\.(?:json|ya?ml|txt)$/, "").split(".");
  if (/^v\d+(?:(?:alpha|beta)\d+)?$/.test(parts[0] ?? "")) parts.shift();
  return parts.join(".");
}

/** Empty for the core group, and for an object from kubectl's text. */
export function groupOf({ body }: ApiObject): string {
  return groupOfApiVersion(textAt(body, "apiVersion")) ?? "";
}

export function withoutGroup(kind: string): string {
  return kind.split(".", 1)[0]!;
}

/** `Node` names Kubernetes' own, and `Node.longhorn.io` a namesake. Any kind may be named with its group. */
export function namesOfKind(object: ApiObject): string[] {
  const group = groupOf(object);
  return group === "" || object.kind.includes(".") ? [object.kind] : [object.kind, `${object.kind}.${group}`];
}

export function isOfKind(object: ApiObject, kind: string): boolean {
  return namesOfKind(object).includes(kind);
}

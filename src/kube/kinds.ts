import { groupOfResource, kindInGroup } from "./groups.ts";

/** The kinds that diagnosis, the report or `get` can use, each followed by kubectl's short names for it. */
const USED_KINDS = [
  "Pod po",
  "Node no",
  "Event ev",
  "Namespace ns",
  "Service svc",
  "Endpoints ep",
  "EndpointSlice",
  "Lease",
  "ComponentStatus cs",
  "Deployment deploy",
  "DaemonSet ds",
  "StatefulSet sts",
  "ReplicaSet rs",
  "ReplicationController rc",
  "DeploymentConfig dc",
  "Job",
  "CronJob cj",
  "HorizontalPodAutoscaler hpa",
  "PodDisruptionBudget pdb pod-disruption-budgets",
  "ResourceQuota quota",
  "LimitRange limits",
  "PersistentVolume pv pvs",
  "PersistentVolumeClaim pvc pvcs",
  "StorageClass sc",
  "VolumeAttachment",
  "CSINode",
  "CSIDriver",
  "NetworkPolicy netpol",
  "Ingress ing",
  "Route",
  "HTTPRoute",
  "GRPCRoute",
  "MutatingWebhookConfiguration",
  "ValidatingWebhookConfiguration",
  "APIService",
  "CertificateSigningRequest csr",
  "ClusterOperator co",
  "ClusterVersion",
  "Infrastructure",
  "Proxy",
  "MachineConfigPool mcp",
  "Machine",
  "MachineSet",
  "Etcd",
  "KubeAPIServer",
  "KubeControllerManager",
  "KubeScheduler",
  "IngressController",
  "PodNetworkConnectivityCheck",
  "ClusterServiceVersion csv",
  "Subscription sub",
  "CatalogSource catsrc",
  "ConfigMap cm",
  "Secret",
  "ServiceAccount sa",
];

const CLUSTER_WIDE =
  /^(?:Node|Namespace|ComponentStatus|PersistentVolume|StorageClass|VolumeAttachment|CSINode|CSIDriver|\w+WebhookConfiguration|APIService|CertificateSigningRequest|ClusterOperator|ClusterVersion|MachineConfigPool)$/;

/** Whether objects of this kind are known to have no namespace, whatever `-n` said. */
export function isClusterWide(kind: string | undefined): boolean {
  return CLUSTER_WIDE.test(kind ?? "");
}

export function pluralOf(singular: string): string {
  if (singular.endsWith("y")) return `${singular.slice(0, -1)}ies`;
  return singular.endsWith("s") ? `${singular}es` : `${singular}s`;
}

function withoutSeparators(word: string): string {
  return word.toLowerCase().replaceAll(/[-_]/g, "");
}

const KIND_BY_WORD = new Map(
  USED_KINDS.flatMap((entry) => {
    const [kind = "", ...shortNames] = entry.split(" ");
    return [kind, pluralOf(kind), ...shortNames].map((word): [string, string] => [withoutSeparators(word), kind]);
  }),
);

/** The kind that `Pod`, `pods`, `po`, `deployments.apps` or `storage-classes` stands for, if it is one that we use. */
export function usedKind(word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  const kind = KIND_BY_WORD.get(withoutSeparators(word.split(".", 1)[0] ?? ""));
  return kind && kindInGroup(kind, groupOfResource(word));
}

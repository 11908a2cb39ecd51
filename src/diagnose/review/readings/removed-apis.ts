// From Kubernetes' Deprecated API Migration Guide. An API server's own counts and warnings name later removals too.

/** By minor release, the API versions that it stopped serving. Where only some kinds went, they follow the version. */
const REMOVED: Record<number, string[]> = {
  16: [
    "extensions/v1beta1 Deployment DaemonSet ReplicaSet NetworkPolicy PodSecurityPolicy",
    "apps/v1beta1",
    "apps/v1beta2",
  ],
  22: [
    "admissionregistration.k8s.io/v1beta1 MutatingWebhookConfiguration ValidatingWebhookConfiguration",
    "apiextensions.k8s.io/v1beta1",
    "apiregistration.k8s.io/v1beta1",
    "certificates.k8s.io/v1beta1 CertificateSigningRequest",
    "coordination.k8s.io/v1beta1 Lease",
    "extensions/v1beta1 Ingress",
    "networking.k8s.io/v1beta1 Ingress IngressClass",
    "rbac.authorization.k8s.io/v1beta1",
    "scheduling.k8s.io/v1beta1 PriorityClass",
    "storage.k8s.io/v1beta1 CSIDriver CSINode StorageClass VolumeAttachment",
  ],
  25: [
    "batch/v1beta1",
    "discovery.k8s.io/v1beta1",
    "events.k8s.io/v1beta1",
    "autoscaling/v2beta1",
    "policy/v1beta1",
    "node.k8s.io/v1beta1",
  ],
  26: ["flowcontrol.apiserver.k8s.io/v1beta1", "autoscaling/v2beta2"],
  27: ["storage.k8s.io/v1beta1 CSIStorageCapacity"],
  29: ["flowcontrol.apiserver.k8s.io/v1beta2"],
  32: ["flowcontrol.apiserver.k8s.io/v1beta3"],
};

const RELEASE_BY_API = new Map(
  Object.entries(REMOVED).flatMap(([minor, entries]) =>
    entries.flatMap((entry) => {
      const [apiVersion = "", ...kinds] = entry.split(" ");
      const apis = kinds.length > 0 ? kinds.map((kind) => `${apiVersion} ${kind}`) : [apiVersion];
      return apis.map((api): [string, number] => [api, Number(minor)]);
    }),
  ),
);

/** The minor release that no longer serves a kind at this version. */
export function removalOf(apiVersion: string, kind: string): number | undefined {
  return RELEASE_BY_API.get(`${apiVersion} ${kind}`) ?? RELEASE_BY_API.get(apiVersion);
}

// Every weight by which differences are ordered. They follow from what a field does, and from what is harmed now.
import type { Difference } from "../../model/result.ts";

export const WEIGHTS = {
  /** Another release of the platform changes everything else. */
  release: 9,
  /** It decides who may reach or do what, or takes something away. One such edit breaks things at once. */
  gate: 7,
  /** It decides what runs, with which settings and resources, and where. */
  behaviour: 6,
  /** It may matter, and mostly does not. */
  tuning: 4,
  /** More or fewer of the same. */
  amount: 3,
  /** Notes for people and tools. */
  remark: 1,
} as const;

/** Errors follow from a difference and seldom are it, so they stand below any setting that changes behaviour. */
export const ERROR_WEIGHTS = { new: 4, frequent: 3, passed: 2, gone: 0 } as const;

/** Added for what the later input shows of the entity. Only the highest counts. */
export const BEARINGS = {
  /** An incident begins there. */
  culprit: 5,
  harmed: 3,
  /** Something that is harmed depends on it, or reads it. */
  "depended on": 3,
  /** It shares a namespace with something that is harmed, or holds for all namespaces. */
  nearby: 1,
} as const;

/** Added where the diagnosis quotes the very file of a host. */
export const QUOTED_BY_DIAGNOSIS = 2;

/** An upgrade rewrites the platform's own objects by the hundred, and its version says all of that. */
export const PART_OF_UPGRADE = -4;

/** Kinds that do nothing but allow, refuse or route. */
const GATES =
  /^(?:NetworkPolicy|\w+WebhookConfiguration|ValidatingAdmissionPolicy\w*|ResourceQuota|LimitRange|(?:Cluster)?Role(?:Binding)?|SecurityContextConstraints|Ingress|Route|(?:HTTP|GRPC)Route|APIService|Proxy)$/;
/** Kinds of which one more, in itself, breaks nothing. */
const ONLY_GRANTS = /^(?:(?:Cluster)?Role(?:Binding)?|Ingress|Route|(?:HTTP|GRPC)Route)$/;
/** Kinds that come and go in the course of work. */
const SHORT_LIVED = /^(?:Pod|Job|PersistentVolume)$/;

/** The first that matches a field has it. */
const FIELDS: [RegExp, number][] = [
  [/^metadata\.labels\.pod-security\./, WEIGHTS.gate],
  [/restartedAt$|caBundle$/, WEIGHTS.amount],
  [/(?:^|\.)metadata\.(?:annotations|finalizers)/, WEIGHTS.remark],
  [/(?:^|\.)metadata\.labels\.(?:helm\.sh\/chart|chart|app\.kubernetes\.io\/(?:version|managed-by))$/, WEIGHTS.remark],
  [/(?:^|\.)metadata\.labels/, WEIGHTS.tuning],
  [/^spec\.(?:selector|ports|type|externalName|\w+TrafficPolicy|taints|unschedulable|suspend|paused)\b/, WEIGHTS.gate],
  [/^spec\.(?:replicas|minReplicas|maxReplicas)$/, WEIGHTS.amount],
  [
    /^spec\.(?:revisionHistoryLimit|progressDeadlineSeconds|\w+JobsHistoryLimit|strategy|updateStrategy)\b/,
    WEIGHTS.amount,
  ],
];

export function weightOfField(kind: string, { field, after }: Difference): number {
  if (field === "spec.replicas" && after === "0") return WEIGHTS.gate;
  // Ingress controllers and clouds take their settings from annotations.
  if (/^(?:Ingress|Route|Service|StorageClass|ServiceAccount)$/.test(kind) && field.startsWith("metadata.annotations"))
    return WEIGHTS.tuning;
  const weight = FIELDS.find(([pattern]) => pattern.test(field))?.[1];
  return weight ?? (GATES.test(kind) ? WEIGHTS.gate : WEIGHTS.behaviour);
}

export function weightOfPresence(kind: string, fate: "added" | "removed"): number {
  if (SHORT_LIVED.test(kind)) return WEIGHTS.remark;
  if (fate === "removed") return WEIGHTS.gate;
  return GATES.test(kind) && !ONLY_GRANTS.test(kind) ? WEIGHTS.gate : WEIGHTS.amount;
}

/** Kernel settings and modules that the pod network, the kubelet or the runtime rely on, or run into. */
const NEEDED_OF_KERNEL =
  /forward|bridge-nf|rp_filter|disable_ipv6|conntrack|inotify|pid_max|threads-max|file-max|max_map_count|overcommit|panic|port_range|gc_thresh|^(?:br_netfilter|overlay|ip_vs\w*|vxlan|ipip|wireguard|nf_nat|ip_?tables|nf_tables)$/;
/** Packages that a node runs its pods with. */
const NEEDED_OF_SYSTEM =
  /^(?:kube|k3s|k8s|rke2|microk8s|openshift|containerd|cri-|docker|runc|crun|conmon|cni|kernel|linux-image|systemd$|iptables|nftables|openvswitch|NetworkManager$|container-selinux|selinux-policy|etcd|system image)/;

export function weightOfKernelSetting({ field }: Difference): number {
  // Setting it for all interfaces sets it for each.
  if (/\.conf\.(?!all\.)[^.]+\./.test(field)) return WEIGHTS.amount;
  return NEEDED_OF_KERNEL.test(field) ? WEIGHTS.behaviour : WEIGHTS.amount;
}

export function weightOfPackage({ field }: Difference): number {
  return NEEDED_OF_SYSTEM.test(field) ? WEIGHTS.behaviour : WEIGHTS.remark;
}

/** The differences in order of weight, and the weight of the first. */
export function weighed(
  differences: Difference[],
  weightOf: (difference: Difference) => number,
): { differences: Difference[]; weight: number } {
  const sorted = differences.toSorted((left, right) => weightOf(right) - weightOf(left));
  return { differences: sorted, weight: sorted[0] ? weightOf(sorted[0]) : 0 };
}

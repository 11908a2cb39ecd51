// What a risk can look at besides objects, configuration and lines: values that take arithmetic or a join.
// `src/diagnose/review/readings` computes them, and the rule reference is written from this table.

interface Description {
  /** What one item is. */
  each: string;
  /** A field is absent where the input does not give it. */
  fields: Record<string, string>;
}

const OF_A_MOUNT = {
  mount: "Where it is mounted.",
  percent: "How much is in use, as `df` gives it.",
  available: "How much is left.",
};
const OF_A_TABLE = {
  used: "How many are in use.",
  limit: "How many the kernel allows.",
  percent: "`used` in percent of `limit`.",
};

export const READINGS = {
  certificate: {
    each: "certificate in a Secret, a Route, a cert-manager Certificate or a host's file, counted once however many copies it has",
    fields: {
      certificate: "Its name in a sentence: `apiserver.crt on cp-1`, or `in Secret shop/tls`.",
      holder: "`file` or `object`.",
      ends: "When it ends.",
      daysLeft: "Whole days from the collection until then. Negative once it has ended.",
      timeLeft: "The same span in words, without its sign.",
      percentOfLife: "How much of its lifetime has passed.",
      renewedBy: "What renews it without being asked. Absent if nothing is known to.",
      isUsed: "Whether a pod, an Ingress, a Route or a host's program is seen to use it.",
    },
  },
  "disruption-budget": {
    each: "PodDisruptionBudget",
    fields: {
      allowed: "How many of its pods may be evicted now.",
      expected: "How many pods it covers.",
      healthy: "How many of them are ready.",
      spare: "How many could be evicted if all were ready.",
      demand: "What it asks, such as `minAvailable: 2`.",
      owner: "The kind of the object that owns it.",
      overlaps: "Another budget that covers one of its pods.",
    },
  },
  "signing-request": {
    each: "CertificateSigningRequest",
    fields: {
      minutesPending: "How long it has been neither approved nor denied; 0 once it is.",
      signer: "Its signer's name.",
      requestor: "Who asked.",
    },
  },
  "api-in-use": {
    each: "deprecated API that is in use, by the API server's request counts, its metrics, its warnings in any log, or a manifest",
    fields: {
      api: "Such as `ingresses.v1beta1.extensions`.",
      removedIn:
        "The release that no longer serves it. Absent from the one item that stands for counts which show no such use.",
      releasesLeft: "1 if that is the next minor release.",
      callers: "Who uses it, the cluster's own controllers last.",
      outsideCallers: "How many of those are not the cluster's own controllers.",
      hasUnnamedCallers: "Whether the API server counted a use without saying whose.",
      requests: "The requests that the API server counted in the last day.",
      isConclusive:
        "Set where the API server's own counts and its version are in the input, without which nothing shows that an API is unused.",
    },
  },
  "version-skew": {
    each: "kubelet, kube-proxy, scheduler, controller manager and API server whose version is shown",
    fields: {
      program: "Its name.",
      version: "Its minor version, such as `1.29`.",
      server: "The API server's minor version: the oldest if the program is newer than that, and otherwise the newest.",
      behind: "By how many minor versions it is older. Negative if it is newer.",
      allowed: "How far behind the skew policy lets it be.",
      margin: "`allowed` less `behind`.",
    },
  },
  "etcd-database": {
    each: "etcd member, from `endpoint status`, metrics or its log's last compaction",
    fields: {
      member: "Its node, or else its endpoint.",
      size: "The size of its database file, as a quantity.",
      quota: "Its quota, as a quantity.",
      quotaBasis: "`configured`, or `default` where the input shows no other.",
      percentOfQuota: "`size` in percent of `quota`.",
      unused: "The part of the file that defragmenting would free, as a quantity.",
      percentUnused: "`unused` in percent of `size`.",
    },
  },
  "etcd-cluster": {
    each: "etcd cluster, from `member list` or else its pods",
    fields: {
      members: "How many members vote.",
      down: "How many of those are not started, not healthy or not ready.",
      spare: "How many more may fail before the quorum is lost.",
      isEven: "Whether the number of members is even.",
    },
  },
  "etcd-alarm": {
    each: "alarm in `alarm list` or `endpoint status`, and each list without one",
    fields: { alarm: "`NOSPACE`, `CORRUPT` or `none`." },
  },
  "etcd-sync": {
    each: "etcd member, from its metrics and the warnings in its log",
    fields: {
      member: "Its node or pod.",
      milliseconds: "The 99th percentile of the time that a sync of its write-ahead log takes.",
      stalls: "How many syncs of over a second it logged in the last day.",
    },
  },
  "requested-room": {
    each: "of `cpu`, `memory` and `pods`, over the ready nodes that take ordinary pods",
    fields: {
      resource: "Its name.",
      requested: "What the pods on those nodes request, as a quantity.",
      allocatable: "What the nodes offer, as a quantity.",
      percent: "`requested` in percent of `allocatable`.",
    },
  },
  "node-loss": {
    each: "ready node, whose pods are placed on the others by requests, taints and node affinity",
    fields: {
      others: "How many other nodes there are.",
      moved: "How many of its pods a controller would start elsewhere.",
      stranded: "How many of those find no room.",
      workloads: "The workloads of the stranded pods.",
      lacking: "The resources that are short.",
    },
  },
  "pod-addresses": {
    each: "node",
    fields: {
      used: "How many pods count against its limit.",
      limit: "The tighter of its pod limit and the addresses in its pod range.",
      limitedBy: "Which of the two that is, in words.",
      percent: "`used` in percent of `limit`.",
    },
  },
  "node-ranges": {
    each: "range from which the controller manager gives each node its pod range",
    fields: {
      range: "Such as `10.244.0.0/16`.",
      used: "How many nodes have a part of it.",
      limit: "How many can.",
      percent: "`used` in percent of `limit`.",
    },
  },
  quota: {
    each: "resource of a ResourceQuota",
    fields: {
      resource: "Its name.",
      used: "What is used, as a quantity.",
      hard: "The limit, as a quantity.",
      percent: "`used` in percent of `hard`.",
    },
  },
  webhook: {
    each: "admission webhook",
    fields: {
      webhook: "Its name.",
      failsClosed: "Whether requests are refused while it cannot be reached.",
      guardsBuiltIn: "Whether it is asked about Kubernetes' own resources, and not only custom ones.",
      service: "Its Service, as `namespace/name`.",
      replicas: "How many ready pods stand behind that.",
      isConclusive: "Set unless it fails closed and the pods behind its Service are not shown.",
    },
  },
  reference: {
    each: "ConfigMap, Secret, key or claim that a workload's next pod needs, target of an autoscaler, and Service behind a route",
    fields: {
      target: "What is referred to, such as `ConfigMap settings`.",
      isMissing: "Whether it does not exist. There is an item only where the input lists its kind.",
      isNeededToStart: "Whether a pod cannot start without it.",
    },
  },
  "file-system": { each: "file system in a host's `df`", fields: OF_A_MOUNT },
  inodes: { each: "file system in a host's `df -i`", fields: OF_A_MOUNT },
  conntrack: { each: "host's table of tracked connections", fields: OF_A_TABLE },
  pids: { each: "host's process ids", fields: OF_A_TABLE },
  "boot-setting": {
    each: "setting that a node depends on and a reboot can undo: swap, the kubelet's unit, sysctls, `br_netfilter` and SELinux",
    fields: {
      setting: "Its name.",
      now: "Its value at collection.",
      afterBoot: "The value that the host's files give it. Absent if none sets it.",
      isKept: "Whether the two are the same.",
    },
  },
} satisfies Record<string, Description>;

export type ReadingName = keyof typeof READINGS;
export type FieldsOf<Name extends ReadingName> = Partial<
  Record<keyof (typeof READINGS)[Name]["fields"], string | number | boolean>
>;

import { listAt, textAt, wordsAt } from "../../../kube/fields.ts";
import { formatQuantity } from "../../../kube/quantities.ts";
import { groupBy } from "../../../model/lists.ts";
import type { Hit } from "../../../rules/hit.ts";
import type { LogMatcher } from "../../../rules/rule.ts";
import type { Quote } from "../../../rules/signal.ts";
import { hostOf, isLoopback } from "../../cluster/addresses.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { quoteField } from "../../observe/claim.ts";
import { kubectlOf } from "../../observe/commands.ts";
import { configsNamed, percentOf, type ItemOf, type Material, type Reading } from "../reading.ts";
import { memberOf, nameOfEtcd } from "./etcd-members.ts";
import { statusesIn, type EndpointStatus } from "./etcdctl.ts";

const GIBIBYTE = 1024 ** 3;
const DEFAULT_QUOTA = 2 * GIBIBYTE;
/** What OpenShift's operator sets, but for a few older releases that had 7 GiB. */
const OPENSHIFT_QUOTA = 8 * GIBIBYTE;

/** Every five minutes, from etcd 3.5.13 on. */
const COMPACTION: LogMatcher = {
  contains: "finished scheduled compaction",
  matches: String.raw`"current-db-size-bytes":(?P<size>\d+).*"current-db-size-in-use-bytes":(?P<inUse>\d+)`,
  writtenBy: ["etcd", "k3s"],
  evenIfHarmless: true,
};
const QUOTA: LogMatcher = {
  contains: "enabled backend quota",
  matches: String.raw`"quota-size-bytes":(?P<bytes>\d+)`,
  writtenBy: ["etcd", "k3s"],
  evenIfHarmless: true,
};

const METRICS = {
  size: "etcd_mvcc_db_total_size_in_bytes",
  inUse: "etcd_mvcc_db_total_size_in_use_in_bytes",
  quota: "etcd_server_quota_backend_bytes",
};

type Database = Omit<EndpointStatus, "endpoint"> & { member: string; node?: string };

interface Quota {
  bytes: number;
  quote?: Quote;
}

function quotaOfPods(cluster: Cluster): Quota | undefined {
  for (const pod of cluster.withRole("etcd").flatMap(({ pods }) => pods)) {
    for (const container of listAt(pod.body, "spec", "containers")) {
      const variable = listAt(container, "env").find(({ name }) => name === "ETCD_QUOTA_BACKEND_BYTES");
      const command = [...wordsAt(container, "command"), ...wordsAt(container, "args")].join(" ");
      const flag = /--quota-backend-bytes[= ](\d+)/.exec(command)?.[1];
      const bytes = Number(flag ?? textAt(variable, "value"));
      const field = flag ? "command[--quota-backend-bytes]" : "env[ETCD_QUOTA_BACKEND_BYTES].value";
      if (bytes > 0)
        return { bytes, quote: quoteField(pod, `spec.containers[${textAt(container, "name")}].${field}`, bytes) };
    }
  }
  return undefined;
}

function ofStatuses(cluster: Cluster): Database[] {
  const statuses = configsNamed(cluster, "etcd.status").flatMap((config) =>
    statusesIn(config).map(({ endpoint, ...status }) => {
      const host = hostOf(endpoint.replace(/^\w+:\/\//, ""));
      const node = isLoopback(host) ? config.node : cluster.nodeAt(host);
      return { ...status, node, member: node ?? endpoint };
    }),
  );
  return [...new Map(statuses.map((status) => [status.member, status])).values()];
}

function ofMetrics(levels: Material["levels"]): Database[] {
  return levels(METRICS.size).map(({ series, last }) => {
    const member = memberOf(series);
    const valueOf = (metric: string): number | undefined =>
      levels(metric).find((level) => memberOf(level.series) === member)?.last.value;
    const [inUse, quota] = [valueOf(METRICS.inUse), valueOf(METRICS.quota)];
    return { member, node: series.node, size: last.value, inUse, quota, quote: last.quote };
  });
}

function ofCompactions(hits: Hit[]): Database[] {
  return [...groupBy(hits, memberOf)].flatMap(([member, own]) => {
    const { captures, quotes, node } = own.at(-1)!;
    return captures.size
      ? { member, node, size: Number(captures.size), inUse: Number(captures.inUse), quote: quotes[0]! }
      : [];
  });
}

function itemOf({ member, node, size, inUse, quota: own, quote }: Database, shared: Quota): ItemOf<"etcd-database"> {
  const quota = own ? { bytes: own, quote } : shared;
  const unused = inUse === undefined ? undefined : size - inUse;
  return {
    entity: nameOfEtcd(node),
    fields: {
      member,
      size: formatQuantity("storage", size),
      quota: formatQuantity("storage", quota.bytes),
      quotaBasis: quota.quote ? "configured" : "default",
      percentOfQuota: percentOf(size, quota.bytes),
      unused: unused === undefined ? undefined : formatQuantity("storage", unused),
      percentUnused: unused === undefined ? undefined : percentOf(unused, size),
    },
    quotes: quota.quote ? [quote, quota.quote] : [quote],
  };
}

export const etcdDatabases: Reading<"etcd-database"> = {
  probes: [COMPACTION, QUOTA],
  metrics: Object.values(METRICS),
  read({ cluster, seen, levels }) {
    const logged = seen(QUOTA).at(-1);
    const byDefault = { bytes: kubectlOf(cluster) === "oc" ? OPENSHIFT_QUOTA : DEFAULT_QUOTA };
    const quota =
      quotaOfPods(cluster) ?? (logged ? { bytes: Number(logged.captures.bytes), quote: logged.quotes[0] } : byDefault);
    const sources = [ofStatuses(cluster), ofMetrics(levels), ofCompactions(seen(COMPACTION))];
    const databases = sources.find(({ length }) => length > 0) ?? [];
    return databases.map((database) => itemOf(database, quota));
  },
};

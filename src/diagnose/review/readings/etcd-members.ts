import { isFinished, isPodReady } from "../../../kube/pods.ts";
import type { EntityName } from "../../../model/result.ts";
import type { Series } from "../../../model/series.ts";
import type { Quote } from "../../../rules/signal.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { quoteField } from "../../observe/claim.ts";
import { configsNamed, type Reading } from "../reading.ts";
import { alarmsIn, membersIn, unhealthyIn } from "./etcdctl.ts";

interface Census {
  members: Quote[];
  down: Quote[];
}

export function nameOfEtcd(node?: string): EntityName {
  return { kind: "Pod", name: "etcd", ...(node && { node }) };
}

/** How a sentence names the member that wrote a log or a metric. */
export function memberOf({ node, pod, labels }: Pick<Series, "node" | "pod" | "labels">): string {
  return node ?? pod ?? labels?.["instance"] ?? "a member";
}

function listed(cluster: Cluster): Census | undefined {
  const members = configsNamed(cluster, "etcd.members")
    .map(membersIn)
    .findLast(({ length }) => length > 0);
  const voters = members?.filter(({ isLearner }) => !isLearner);
  if (!voters) return undefined;
  const health = configsNamed(cluster, "etcd.health").at(-1);
  const unstarted = voters.filter(({ isStarted }) => !isStarted).map(({ quote }) => quote);
  const failing = health ? unhealthyIn(health) : (running(cluster)?.down ?? []);
  return { members: voters.map(({ quote }) => quote), down: [...unstarted, ...failing].slice(0, voters.length) };
}

/** Only where all of a namespace's pods are listed: a ticket may show one of three. */
function running(cluster: Cluster): Census | undefined {
  const all = cluster.withRole("etcd").flatMap(({ pods }) => pods);
  // kOps runs several clusters, each with a pod on every node.
  const pods = [
    ...new Map(all.filter((pod) => !isFinished(pod)).map((pod) => [cluster.nodeOf(pod) ?? pod, pod])).values(),
  ];
  if (pods.length === 0 || (cluster.isExcerpt && cluster.objects("Node").length === 0)) return undefined;
  const down = pods.filter((pod) => !isPodReady(pod));
  const quoted = (some: typeof pods): Quote[] => some.map((pod) => quoteField(pod, "metadata.name", pod.name));
  return { members: quoted(pods), down: quoted(down) };
}

export const etcdClusters: Reading<"etcd-cluster"> = {
  read({ cluster }) {
    const census = listed(cluster) ?? running(cluster);
    if (!census) return [];
    const [members, down] = [census.members.length, census.down.length];
    const quorum = Math.floor(members / 2) + 1;
    const fields = { members, down, spare: members - down - quorum, isEven: members % 2 === 0 };
    return [{ entity: nameOfEtcd(), fields, quotes: [...census.down, ...census.members] }];
  },
};

export const etcdAlarms: Reading<"etcd-alarm"> = {
  read: ({ cluster }) =>
    configsNamed(cluster, "etcd.alarms", "etcd.status", "etcd.health")
      .flatMap(alarmsIn)
      .map(({ alarm, quote }) => ({ entity: nameOfEtcd(), fields: { alarm }, quotes: [quote] })),
};

// Which minor release of Kubernetes each of the cluster's programs runs.
import { listAt, textAt } from "../../../kube/fields.ts";
import { isFinished } from "../../../kube/pods.ts";
import type { Role } from "../../../kube/roles.ts";
import { groupBy } from "../../../model/lists.ts";
import type { EntityName } from "../../../model/result.ts";
import type { Hit } from "../../../rules/hit.ts";
import type { LogMatcher } from "../../../rules/rule.ts";
import type { Quote } from "../../../rules/signal.ts";
import { hasControlPlaneLabel, type Cluster } from "../../cluster/cluster.ts";
import { quoteField } from "../../observe/claim.ts";
import { linesOf } from "../../cluster/hosts/outputs.ts";
import { configsNamed, nameOfObject, type Material } from "../reading.ts";

export interface Release {
  minor: number;
  entity?: EntityName;
  quote: Quote;
}

/** `kubectl version`, `oc version`, and the API server's own answer as JSON or YAML. */
const SERVER_VERSION = /(?:Server Version:.*?|Kubernetes Version: |gitVersion"?: "?)v1\.(\d+)\./;

/** What an API server logs as it starts. */
export const STARTED: LogMatcher = {
  contains: "Version:",
  matches: String.raw`\] Version: (?P<version>v1\.\d+\.\d+)`,
  writtenBy: "kube-apiserver",
  evenIfHarmless: true,
};

function releaseAt(version: string | undefined, rest: Omit<Release, "minor">): Release[] {
  const minor = /^v?1\.(\d+)\.\d/.exec(version ?? "")?.[1];
  return minor === undefined ? [] : [{ minor: Number(minor), ...rest }];
}

export function kubeletReleases(cluster: Cluster, nodes = cluster.objects("Node")): Release[] {
  return nodes.flatMap((node) => {
    const version = textAt(node.body, "status", "nodeInfo", "kubeletVersion");
    const quote = quoteField(node, "status.nodeInfo.kubeletVersion", version ?? "");
    return releaseAt(version, { entity: nameOfObject(node), quote });
  });
}

/** By the tags of its pods' images. */
export function releasesOfRole(cluster: Cluster, role: Role): Release[] {
  const pods = cluster.withRole(role).flatMap((program) => program.pods.filter((pod) => !isFinished(pod)));
  return pods.flatMap((pod) =>
    listAt(pod.body, "spec", "containers").flatMap((container) => {
      const image = textAt(container, "image") ?? "";
      // A sidecar's tag is the sidecar's version.
      const tag = /(?:kube-[\w-]+|hyperkube[\w-]*|kubernetes):(v[^@]+)/.exec(image)?.[1];
      const quote = quoteField(pod, `spec.containers[${textAt(container, "name")}].image`, image);
      return releaseAt(tag, { entity: nameOfObject(pod), quote });
    }),
  );
}

function statedReleases(cluster: Cluster): Release[] {
  const operator = cluster.object("ClusterOperator", "kube-apiserver");
  const operand = listAt(operator?.body, "status", "versions").find(({ name }) => name === "kube-apiserver");
  const version = textAt(operand, "version");
  if (operator && version) {
    return releaseAt(version, { quote: quoteField(operator, "status.versions[kube-apiserver].version", version) });
  }
  return configsNamed(cluster, "cluster-version").flatMap((config) => {
    // The client's version comes first, and may be the only one.
    const isClientOnly = /clientVersion/.test(config.text) && !/serverVersion/.test(config.text);
    const quote = linesOf(config).findLast(({ text }) => SERVER_VERSION.test(text));
    return quote && !isClientOnly ? { minor: Number(SERVER_VERSION.exec(quote.text)![1]), quote } : [];
  });
}

/** A log may reach back before an upgrade, so only each server's last start counts. */
function loggedReleases(starts: Hit[]): Release[] {
  const lasts = [...groupBy(starts, ({ node }) => node).values()].map((ofNode) => ofNode.at(-1)!);
  return lasts.flatMap(({ captures, quotes }) => releaseAt(captures.version, { quote: quotes[0]! }));
}

/** The oldest first. Where nothing states it, the control plane is taken to run what its nodes' kubelets do. */
export function serverReleases({ cluster, seen }: Material): Release[] {
  const sources = [
    releasesOfRole(cluster, "kube-apiserver"),
    statedReleases(cluster),
    loggedReleases(seen(STARTED)),
    kubeletReleases(cluster, cluster.objects("Node").filter(hasControlPlaneLabel)),
  ];
  return (sources.find(({ length }) => length > 0) ?? []).sort((left, right) => left.minor - right.minor);
}

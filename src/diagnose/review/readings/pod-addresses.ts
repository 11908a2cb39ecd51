import { listAt, textAt, wordsAt } from "../../../kube/fields.ts";
import { isFinished, usesHostNetwork } from "../../../kube/pods.ts";
import { quantityAt } from "../../../kube/quantities.ts";
import type { ApiObject } from "../../../model/documents.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { quoteField } from "../../observe/claim.ts";
import { nameOfObject, percentOf, type ItemOf, type Reading } from "../reading.ts";
import { podsOnNode, quoteAllocatable } from "./requested-room.ts";

const IPV4_RANGE = /\d+\.\d+\.\d+\.\d+\/(\d+)/;
const OVN_RANGES = "k8s.ovn.org/node-subnets";
/** The range's own address, its gateway's and the one for broadcasts. */
const RESERVED_ADDRESSES = 3;
const DEFAULT_NODE_PREFIX = 24;

/** Calico and the clouds' plugins give addresses from pools of their own, whatever range the node has. */
function drawsFrom(range: string, pods: ApiObject[]): boolean {
  const [address = "", prefix] = range.split("/");
  const networkOf = (ip: string): number =>
    Math.floor(ip.split(".").reduce((number, byte) => number * 256 + Number(byte), 0) / 2 ** (32 - Number(prefix)));
  const addresses = pods.flatMap(({ body }) => textAt(body, "status", "podIP") ?? []);
  return addresses.every((ip) => networkOf(ip) === networkOf(address));
}

function limitsOf(cluster: Cluster, node: ApiObject): ItemOf<"pod-addresses">[] {
  const pods = podsOnNode(cluster, node).filter((pod) => !isFinished(pod));
  const running = Math.max(pods.length, listAt(node.body, "status", "nonTerminatedPods").length);
  const item = (
    used: number,
    limit: number,
    limitedBy: string,
    ...quotes: ItemOf<"pod-addresses">["quotes"]
  ): ItemOf<"pod-addresses"> => ({
    entity: nameOfObject(node),
    fields: { used, limit, limitedBy, percent: percentOf(used, limit) },
    quotes,
  });
  const most = quantityAt(node.body, "status", "allocatable", "pods");
  if (!most || running === 0) return [];
  const limits = [item(running, most, "its kubelet's limit", quoteAllocatable(node, "pods"))];

  const ofOvn = textAt(node.body, "metadata", "annotations", OVN_RANGES);
  const [range, prefix] = IPV4_RANGE.exec(ofOvn ?? textAt(node.body, "spec", "podCIDR") ?? "") ?? [];
  const addressed = pods.filter((pod) => !usesHostNetwork(pod));
  if (range === undefined || !drawsFrom(range, addressed)) return limits;
  const quote = quoteField(node, ofOvn ? `metadata.annotations["${OVN_RANGES}"]` : "spec.podCIDR", range);
  return [
    ...limits,
    item(addressed.length, 2 ** (32 - Number(prefix)) - RESERVED_ADDRESSES, `its range ${range}`, quote),
  ];
}

export const podAddresses: Reading<"pod-addresses"> = {
  read: ({ cluster }) =>
    cluster.objects("Node").flatMap((node) =>
      limitsOf(cluster, node)
        .sort((left, right) => Number(right.fields.percent) - Number(left.fields.percent))
        .slice(0, 1),
    ),
};

export const nodeRanges: Reading<"node-ranges"> = {
  read({ cluster }) {
    const [pod] = cluster.withRole("kube-controller-manager").flatMap(({ pods }) => pods);
    const words = listAt(pod?.body, "spec", "containers").flatMap((each) => [
      ...wordsAt(each, "command"),
      ...wordsAt(each, "args"),
    ]);
    const [range, prefix] = IPV4_RANGE.exec(/--cluster-cidr[= ](\S+)/.exec(words.join(" "))?.[1] ?? "") ?? [];
    const used = cluster.objects("Node").filter(({ body }) => textAt(body, "spec", "podCIDR")).length;
    if (!pod || range === undefined || used === 0) return [];
    const ofNode = /--node-cidr-mask-size(?:-ipv4)?[= ](\d+)/.exec(words.join(" "))?.[1] ?? DEFAULT_NODE_PREFIX;
    const limit = Math.max(1, 2 ** (Number(ofNode) - Number(prefix)));
    const quotes = [quoteField(pod, "spec.containers[0].command[--cluster-cidr]", range)];
    return [{ entity: nameOfObject(pod), fields: { range, used, limit, percent: percentOf(used, limit) }, quotes }];
  },
};

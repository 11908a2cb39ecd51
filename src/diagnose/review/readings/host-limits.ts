// How near each host is to the limits of its file systems and of its kernel's tables.
import { formatQuantity } from "../../../kube/quantities.ts";
import type { FileSystem } from "../../cluster/hosts/df.ts";
import { readHosts, type Host } from "../../cluster/hosts/hosts.ts";
import type { Quoted, Share } from "../../cluster/hosts/outputs.ts";
import { nameOfNode, percentOf, type Reading } from "../reading.ts";

/** The firmware's variables and the kernel's own trees hold nothing that the cluster writes. */
const NOT_STORAGE = /^\/(?:sys|proc|dev)(?:\/|$)/;

function quoteOf({ path, line, text }: Quoted): Quoted {
  return { path, line, text };
}

function mounts(listOf: (host: Host) => FileSystem[], format: (amount: number) => string): Reading<"file-system"> {
  return {
    read: ({ cluster }) =>
      readHosts(cluster.facts).flatMap((host) =>
        listOf(host)
          .filter(({ mount }) => !NOT_STORAGE.test(mount))
          .map((each) => ({
            entity: { kind: "Disk", name: each.mount, ...(host.node && { node: host.node }) },
            fields: { mount: each.mount, percent: each.percent, available: format(each.available) },
            quotes: [quoteOf(each)],
          })),
      ),
  };
}

function table(shareOf: (host: Host) => Share | undefined): Reading<"conntrack"> {
  return {
    read: ({ cluster }) =>
      readHosts(cluster.facts).flatMap((host) => {
        const share = shareOf(host);
        if (!share?.limit) return [];
        const [used, limit] = [share.used, share.limit.value];
        const fields = { used, limit, percent: percentOf(used, limit) };
        return { entity: nameOfNode(host.node), fields, quotes: [share, share.limit].map(quoteOf) };
      }),
  };
}

export const fileSystems = mounts(
  ({ fileSystems: all }) => all,
  (bytes) => formatQuantity("storage", bytes),
);
export const inodes = mounts((host) => host.inodes, String);
export const conntrack = table((host) => host.conntrack);
export const pids = table((host) => host.pids);

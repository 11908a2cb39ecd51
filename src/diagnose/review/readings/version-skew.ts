import type { ItemOf, Reading } from "../reading.ts";
import { kubeletReleases, releasesOfRole, serverReleases, STARTED, type Release } from "./releases.ts";

/** From this minor version on, a kubelet or kube-proxy may be three behind the API server, and before it two. */
const WIDER_SKEW_SINCE = 25;

function allowedFor(program: string, minor: number): number {
  if (program !== "kubelet" && program !== "kube-proxy") return 1;
  return minor < WIDER_SKEW_SINCE ? 2 : 3;
}

function itemOf(program: string, { minor, entity, quote }: Release, servers: Release[]): ItemOf<"version-skew"> {
  const [oldest, newest] = [servers[0]!, servers.at(-1)!];
  // API servers may differ among themselves, but nothing else may be newer than any of them.
  const server = minor > oldest.minor && program !== "kube-apiserver" ? oldest : newest;
  const [behind, allowed] = [server.minor - minor, allowedFor(program, minor)];
  const margin = allowed - behind;
  return {
    entity,
    fields: { program, version: `1.${minor}`, server: `1.${server.minor}`, behind, allowed, margin },
    quotes: [quote, server.quote],
  };
}

export const versionSkew: Reading<"version-skew"> = {
  probes: [STARTED],
  read(material) {
    const { cluster } = material;
    const servers = serverReleases(material);
    if (servers.length === 0) return [];
    const programs = {
      kubelet: kubeletReleases(cluster),
      "kube-proxy": releasesOfRole(cluster, "proxy"),
      "kube-scheduler": releasesOfRole(cluster, "kube-scheduler"),
      "kube-controller-manager": releasesOfRole(cluster, "kube-controller-manager"),
      "kube-apiserver": releasesOfRole(cluster, "kube-apiserver"),
    };
    return Object.entries(programs).flatMap(([program, releases]) =>
      releases.map((release) => itemOf(program, release, servers)),
    );
  },
};

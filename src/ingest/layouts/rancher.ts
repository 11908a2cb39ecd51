import { hostFileRole } from "./host-files.ts";
import {
  baseName,
  config,
  type Layout,
  log,
  matchRole,
  objects,
  onNode,
  type PathRule,
  PLATFORM_NAMESPACE,
  splitAt,
  UNUSED,
} from "./layout.ts";
import { roleOfFileName } from "./loose-files.ts";

const MARKER =
  /\/(?:systeminfo|systemlogs|journald|(?:k3s|rke2?|kubeadm)\/(?:kubectl|podlogs|certs|pki))\/|\/etcd\/(?:endpoint(?:status|health)|memberlist|alarmlist)$/;

const CLUSTER_RULES: PathRule[] = [
  // A dash joins namespace and pod, so only the namespaces that the collector asks for can be told apart.
  [new RegExp(`/podlogs/(?:(?<namespace>${PLATFORM_NAMESPACE})-)?(?<pod>[^/]+?)(?<previous>-previous)?$`), log],
  [/\/kubectl\/(?<resource>[^/]+?)(?:\.json)?$/, objects],
];

const HOST_RULES: PathRule[] = [
  [/^journald\/(?<unit>[^/]+?)(?:\.service)?(?:\.log|\.txt)?$/, log],
  [/^systemlogs\/(?<file>.+)$/, ({ file }) => hostFileRole(`var/log/${file}`)],
  // What `openssl x509 -text` prints of each.
  [/^\w+\/(?:certs|pki)\/.*\.crt$/, config("certificates")],
  [/^etcd\/endpointstatus$/, config("etcd.status")],
  [/^etcd\/endpointhealth$/, config("etcd.health")],
  [/^etcd\/memberlist$/, config("etcd.members")],
  [/^etcd\/alarmlist$/, config("etcd.alarms")],
  [/^systeminfo\/dfh$/, config("df")],
  [/^systeminfo\/dfi$/, config("df.inodes")],
  [/^systeminfo\/freem$/, config("free")],
  [/^systeminfo\/top$/, config("processes")],
  [/^systeminfo\/osrelease$/, config("os-release")],
  [/^systeminfo\/file-nr$/, config("proc.sys")],
  [/^systeminfo\/sysctla$/, config("sysctl")],
  [/^systeminfo\/etcresolvconf$/, config("resolv.conf")],
];

/** Rancher's log collector for one node. */
export const rancher: Layout = (path) => {
  const split = splitAt(path, MARKER);
  if (!split) return undefined;
  const { root, rest } = split;
  const cluster = matchRole(CLUSTER_RULES, rest);
  if (cluster) return { layout: "rancher", root, role: cluster };
  const role = matchRole(HOST_RULES, rest) ?? roleOfFileName(rest);
  const unnamed = role.is === "unknown" && !role.identity.component;
  const host = /^(.+)-\d{4}-\d\d-\d\d_/.exec(baseName(root))?.[1];
  return { layout: "rancher", root, role: unnamed ? UNUSED : onNode(role, host), ownHost: true };
};

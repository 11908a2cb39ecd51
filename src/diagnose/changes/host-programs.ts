// Which of a host's programs, packages and files matter to a cluster, and to which part of it.
import { dutyOf, roleByName } from "../../kube/roles.ts";
import type { Area } from "../../model/result.ts";
import { NODE_AREAS } from "./change.ts";

/** By a word in the name of a unit, a package or a file. The first match wins. */
const AREAS_BY_WORD: [RegExp, Area[]][] = [
  [/^(?:linux-image|kernel(?:-core|-rt)?$|systemd$)|grub|modprobe|modules-load|selinux|apparmor|sysctl/, NODE_AREAS],
  [/containerd|cri-?o|docker|runc|crun|\/containers\//, ["runtime", "kubelet", "registry"]],
  [/kubelet|k3s|rke2|k0s|microk8s/, ["kubelet", "runtime", "certificates"]],
  [/\bcni\b/, ["cni", "network"]],
  [/resolv|dnsmasq|\/hosts$/, ["dns", "network"]],
  [/network|netplan|firewall|ufw|(?:ip|nf)tables|openvswitch|ovs-|keepalived|haproxy/i, ["network", "cni", "proxy"]],
  [/chrony|\bntp|timesyncd/, ["clock"]],
  [/iscsi|multipath|\bnfs|lvm/, ["storage", "disk"]],
  [/fstab/, ["disk", "memory", "kubelet"]],
  [/ca-certificates/, ["certificates", "registry"]],
];

/** None for what has no part in running a cluster. */
export function areasOfHostPart(name: string): Area[] {
  const byWord = AREAS_BY_WORD.find(([word]) => word.test(name))?.[1];
  const role = roleByName(name);
  return byWord ?? (role && dutyOf(role).runs ? [dutyOf(role).area] : []);
}

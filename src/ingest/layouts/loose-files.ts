import { programOfPod } from "../../kube/programs.ts";
import type { ConfigName } from "../../model/config-names.ts";
import type { Role } from "../../model/entry.ts";
import { guessIdentity } from "./file-names.ts";
import { baseName, config, onNode, type Placement } from "./layout.ts";
import { isPodOfContainer, nodeOfFolder, workloadOfPod } from "./node-names.ts";

/** Tried on a file's name without `.txt`, `.out` or `.log`. */
const CONFIG_FILES: [RegExp, ConfigName][] = [
  [/^resolv\.conf$/, "resolv.conf"],
  [/^fstab$/, "fstab"],
  [/^hostname$/, "hostname"],
  [/^installed-(?:rpms|debs)$|^(?:dpkg[-_]+l|rpm[-_]+qa|rpm-ostree[-_]status)$/, "packages"],
  [/^date$/, "date"],
  [/^timedatectl$/, "timedatectl"],
  [/^uptime$/, "uptime"],
  [/^uname(?:[-_]+a)?$/, "uname"],
  [/^os-release$/, "os-release"],
  [/^sysctls?(?:[-_]+a(?:ll)?)?$/, "sysctl"],
  [/^(?:lsmod|modules)$/, "modules"],
  [/^df[-_]+h?ih?$/, "df.inodes"],
  [/^df(?:[-_]+[hkT]+)?$/, "df"],
  [/^mounts?$/, "mounts"],
  [/^swaps$/, "swaps"],
  [/^meminfo$/, "meminfo"],
  [/^free(?:[-_]+[mhg])?$/, "free"],
  [/^loadavg$/, "loadavg"],
  [/^diskstats$/, "diskstats"],
  [/^lscpu$/, "lscpu"],
  [/^ps(?:[-_]+(?:aux\w*|ef))?$/, "processes"],
  [/^systemd-cgls$/, "cgroups"],
  [/^(?:netstat|ss)(?:[-_]+[a-z]+)?$/, "listening-sockets"],
  [/^ip[-_]?(?:addr(?:ess)?|link)$/, "ip.addresses"],
  [/^ip[-_]?routes?$/, "ip.routes"],
  [/^ip[-_]?rules?$/, "ip.rules"],
  [/^iptables(?:[-_](?:save|nat|filter|mangle))?$/, "iptables"],
  [/^crictl[-_]ps(?:[-_]+a)?$/, "containers"],
  [/^kubeadm-flags\.env$/, "kubelet.flags"],
  [/^kubelet[-_]config\.(?:ya?ml|json)$|^kubelet\.conf$/, "kubelet.config"],
  [/^(?:containerd[-_.])?config\.toml$|^containerd\.toml$/, "containerd.config"],
  [/^crio\.conf$/, "crio.config"],
  [/^daemon\.json$/, "docker.config"],
  [/\.conflist$/, "cni.config"],
];

/** Folders that sort one machine's files, and so may lie between it and them. */
const SORTING_FOLDER = /^(?:logs?|journals?|service-logs|system|config|containerd|kubelet|[0-9a-f]{32})$/;

export function roleOfFileName(path: string): Role {
  const name = baseName(path);
  const stem = name.replace(/\.(?:txt|out|log)$/, "");
  const known = CONFIG_FILES.find(([pattern]) => pattern.test(stem));
  if (known) return config(known[1])({});
  return { is: "unknown", identity: /\.(?:ya?ml|md)$/.test(name) ? {} : guessIdentity(name) };
}

/** A file in no known layout. Its content decides what it is; its name and folder only suggest whose. */
export function looseFile(path: string): Placement {
  const folders = path.split("/").slice(0, -1);
  const role = roleOfFileName(path);
  const pod = folders.at(-1) ?? "";
  // A static pod is named after its node, and would pass for one.
  const isInSystemNamespace = /^(?:kube-system|openshift-[a-z-]+)$/.test(folders.at(-2) ?? "");
  const isOfAPod =
    workloadOfPod(pod) ||
    isPodOfContainer(pod, baseName(path).split(".")[0]) ||
    (isInSystemNamespace && programOfPod(pod));
  if (role.is === "unknown" && isOfAPod) {
    return { layout: "files", root: "", role: { ...role, identity: { pod, ...role.identity } } };
  }
  while (SORTING_FOLDER.test(folders.at(-1) ?? "")) folders.pop();
  const node = nodeOfFolder(folders.pop() ?? "", folders.at(-1));
  if (!node) return { layout: "files", root: "", role };
  // A program's log in a node's folder is no pasted text, even when its lines carry no time, as in a kops dump.
  const isLog = role.is === "unknown" && role.identity.component && /\.log(?:\.\d+)?$/.test(path);
  const sure: Role = isLog ? { is: "log", identity: role.identity } : role;
  return { layout: "node-folders", root: folders.join("/"), role: onNode(sure, node) };
}

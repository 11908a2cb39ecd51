import type { Role } from "../../model/entry.ts";
import { guessIdentity } from "./file-names.ts";
import { config, log, logOf, matchRole, objects, type PathRule, skipped, UNUSED } from "./layout.ts";
import { POD_LOG_RULES } from "./pod-logs.ts";

const RULES: PathRule[] = [
  [/^proc\/stat$/, config("proc.stat")],
  [/^proc\/swaps$/, config("swaps")],
  [/^proc\/meminfo$/, config("meminfo")],
  [/^proc\/loadavg$/, config("loadavg")],
  [/^proc\/pressure\/(?:cpu|io|memory)$/, config("pressure")],
  [/^proc\/diskstats$/, config("diskstats")],
  [
    /^proc\/sys\/(?:fs\/file-nr|kernel\/(?:pid_|threads-)max|net\/netfilter\/nf_conntrack_(?:count|max))$/,
    config("proc.sys"),
  ],
  [/^sys\/fs\/cgroup\/.*kubepods.*\/cpu\.stat$/, config("cpu.stat")],
  [/^proc\/cmdline$/, config("kernel.cmdline")],
  [/^proc\/modules$/, config("modules")],
  [/^proc\/(?:self\/|1\/)?mounts$/, config("mounts")],
  [/^(?:proc|sys)\//, skipped("kernel state that is not used")],
  [/^etc\/hostname$/, config("hostname")],
  [/^etc\/(?:timezone|localtime)$/, config("timezone")],
  [/^(?:etc|usr\/lib)\/os-release$/, config("os-release")],
  [/^etc\/machine-id$/, config("machine-id")],
  [/^(?:etc|run|(?:usr\/)?lib)\/sysctl\.(?:d\/[^/]+\.)?conf$/, config("sysctl.config")],
  [/^etc\/systemd\/system\/(?:containerd|crio|docker)\.service\.d\/[^/]+\.conf$/, config("runtime.unit")],
  [/^etc\/fstab$/, config("fstab")],
  [/^(?:etc|run|(?:usr\/)?lib)\/modules(?:-load\.d\/[^/]+\.conf)?$/, config("modules.files")],
  [
    /^(?:etc\/kubernetes\/(?:pki|ssl)|var\/lib\/(?:kubelet\/pki|rancher\/\w+\/(?:server\/tls|agent))|var\/snap\/microk8s\/\w+\/certs)\/(?:etcd\/)?[^/]+\.crt$/,
    config("certificates"),
  ],
  [/^etc\/hosts$/, config("hosts")],
  [/^(?:etc|run\/systemd\/resolve|run\/NetworkManager)\/(?:stub-)?resolv\.conf$/, config("resolv.conf")],
  [/^etc\/(?:systemd\/network\/[^/]+\.network|sysconfig\/network-scripts\/route-[^/]+)$/, config("network.config")],
  [/^etc\/selinux\/config$/, config("selinux")],
  [/^etc\/containerd\/.*\.toml$|\/agent\/etc\/containerd\/config\.toml$/, config("containerd.config")],
  [/^etc\/crio\/crio\.conf(?:\.d\/[^/]+)?$/, config("crio.config")],
  [/^etc\/docker\/daemon\.json$/, config("docker.config")],
  [/^etc\/(?:kubernetes\/)?cni\/net\.d\/[^/]+\.(?:conf|conflist|json)$/, config("cni.config")],
  [/^var\/lib\/kubelet\/config\.yaml$|^etc\/kubernetes\/kubelet[/-]config\.(?:json|yaml)$/, config("kubelet.config")],
  [
    /^(?:etc\/kubernetes|var\/lib\/kubelet)\/kubelet\.conf$|^root\/cdk\/kubelet\/config\.yaml$/,
    config("kubelet.config"),
  ],
  [/^var\/snap\/(?:k8s\/common|microk8s\/\w+)\/args\/kubelet$/, config("kubelet.flags")],
  [/^var\/lib\/kubelet\/kubeadm-flags\.env$|^etc\/(?:default|sysconfig)\/kubelet$/, config("kubelet.flags")],
  [/^(?:etc|(?:usr\/)?lib)\/systemd\/system\/kubelet\.service(?:\.d\/[^/]+)?$/, config("kubelet.flags")],
  [/^etc\/kubernetes\/manifests\/[^/]+\.(?:ya?ml|json|manifest)$/, objects({ resource: "pods" })],
  ...POD_LOG_RULES,
  [/\/[0-9a-f]{64}\/(?<container>[0-9a-f]{12})[0-9a-f]{52}-json\.log[^/]*$/, log],
  [/^(?:var|run)\/log\/journal\/.*\.journal~?$/, log],
  [/^var\/log\/(?:messages|syslog|secure|auth\.log|daemon\.log)(?:[.-][\d.-]+)?$/, log],
  [/^var\/log\/kern\.log(?:[.-][\d.-]+)?$/, logOf("kernel")],
  // It counts from a boot that need not be the last one, and the journal has the same lines with their times.
  [/^var\/log\/dmesg[^/]*$/, skipped("kernel messages of an unknown boot")],
  [/^var\/log\/audit\/audit\.log[^/]*$/, logOf("auditd")],
  [/^var\/log\/(?<component>(?:kube|openshift|oauth)-apiserver|etcd)\/[^/]+\.log[^/]*$/, log],
  [/^var\/log\/(?:apt|installer|anaconda|sa|sysstat|dist-upgrade|unattended-upgrades)\//, UNUSED],
  [/^var\/log\/(?:[bw]tmp|lastlog|faillog|tallylog|README|(?:alternatives|bootstrap|fontconfig)\.log)[^/]*$/, UNUSED],
  [/^var\/log\/(?:.*\/)?(?<name>[^/]+)$/, ({ name = "" }) => hostLog(name)],
  [/^(?!usr\/).*\/(?<name>[^/]+\.log(?:\.\d+)?)$/, ({ name = "" }) => hostLog(name)],
];

function hostLog(name: string): Role {
  const { component, container, unit } = guessIdentity(name);
  const role = log({ component: component ?? container, unit });
  return role.is === "log" && !/\.log\b/.test(name) ? { is: "unknown", identity: role.identity } : role;
}

/** What a file is, by its path from a host's root folder. */
export function hostFileRole(path: string): Role {
  return matchRole(RULES, path) ?? UNUSED;
}

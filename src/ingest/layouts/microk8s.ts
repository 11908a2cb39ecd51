import { config, defineLayout, log, logOf, objects, UNUSED } from "./layout.ts";

/** `microk8s inspect`, which names its host only inside the journal's lines. */
export const microk8s = defineLayout(
  "microk8s",
  /\/(?:inspection-report\/(?!inspection-report)|snap\.microk8s\.daemon-[^/]+\/)/,
  [
    [/(?<unit>snap\.microk8s\.daemon-(?<component>[^/]+))\/journal\.log$/, log],
    [/\/systemctl\.log$/, config("systemctl.status")],
    [/\/k8s\/cluster-info-dump$/, { is: "unknown", identity: {} }],
    [/\/k8s\/version$/, config("cluster-version")],
    [/\/k8s\/get-[^/]+$/, objects],
    [/\/apparmor\/dmesg$/, logOf("kernel")],
    [/\/args\/kubelet$/, config("kubelet.flags")],
    [/\/args\/containerd\.toml$/, config("containerd.config")],
    [/\/sys\/disk_usage$/, config("df")],
    [/\/sys\/memory_usage$/, config("free")],
    [/\/sys\/uptime$/, config("uptime")],
    [/\/sys\/ps$/, config("processes")],
    [/\/network\/(?:netstat|ss)$/, config("listening-sockets")],
    [/\/network\/iptables$/, config("iptables")],
    [/\/(?:args|sys|network|k8s|dqlite|apparmor|juju|kubeflow)\//, UNUSED],
  ],
);

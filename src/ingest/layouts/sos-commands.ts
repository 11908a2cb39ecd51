import type { Role } from "../../model/entry.ts";
import {
  baseName,
  config,
  INSPECTED,
  log,
  logOf,
  matchRole,
  objects,
  type PathRule,
  skipped,
  UNUSED,
} from "./layout.ts";

/** Tried on the file's name, which is the command with `_` for spaces. */
const HOST_COMMANDS: PathRule[] = [
  [/^journalctl_--list-boots/, config("boots")],
  [/^journalctl_.*--(?:disk-usage|verify)/, UNUSED],
  // One file holds every unit that a pattern such as `snap.k8s.*` names.
  [/^journalctl_.*--unit_(?:.*--unit_|[^_]*[.-](?:_|$))/, log],
  [/^journalctl_.*--unit_(?<unit>[^_]+?)(?:\.service)?(?:_|$)/, log],
  [/^journalctl_/, log],
  [/^dmesg$/, logOf("kernel")],
  [/^dmesg_/, skipped("another form of dmesg")],
  [/^(?:crictl|docker|podman)_logs_(?:-t_)?(?<container>[\w.-]+)$/, log],
  [/^(?:crictl|docker|podman)_inspect_[0-9a-f]{12,64}$/, INSPECTED],
  [/^hostname$/, config("hostname")],
  [/^hostnamectl(?:_status)?$/, config("machine-id")],
  [/^dpkg_-l$|^(?:sh_-c_)?rpm_(?:--nodigest_)?-qa|^rpm-ostree_status(?:_-v)?$|^snap_list/, config("packages")],
  [/^date$/, config("date")],
  [/^date_--utc$/, config("date.utc")],
  [/^timedatectl$/, config("timedatectl")],
  [/^uptime$/, config("uptime")],
  [/^chronyc_(?:-n_)?tracking$/, config("chrony")],
  [/^uname_-a$/, config("uname")],
  [/^sysctl_-a$/, config("sysctl")],
  [/^lsmod$/, config("modules")],
  [/^df_-[a-zA-Z]*i/, config("df.inodes")],
  [/^df(?:_|$)/, config("df")],
  [/^mount_-l$/, config("mounts")],
  [/^free(?:_-m)?$/, config("free")],
  [/^lscpu$/, config("lscpu")],
  [/^ps_aux(?:www|wwwm|fwww)$|^top_-b/, config("processes")],
  [/^ps_axo_pid_.*_cgroup$/, config("processes.cgroups")],
  [/^systemd-cgls/, config("cgroups")],
  [/^(?:netstat_-W_-neopa|ss_-peaonmi)$/, config("listening-sockets")],
  [/^ip_(?:-o_addr|(?:-d_)?address)$/, config("ip.addresses")],
  [/^ip_route_show_table_all$/, config("ip.routes")],
  [/^ip_(?:-4_)?rule(?:_list)?$/, config("ip.rules")],
  [/^(?:iptables-save|iptables_-vnxL|iptables_-t_\w+_-nvL|nft_(?:-a_)?list_ruleset)$/, config("iptables")],
  [/^(?:sestatus|getenforce)$/, config("selinux")],
  [/^systemctl_list-units(?:_--failed)?$/, config("systemctl.units")],
  [/^systemctl_status_/, config("systemctl.status")],
  [/^containerd_config_dump$/, config("containerd.config")],
  [/^crio_config$/, config("crio.config")],
  [/^docker_info$/, config("docker.config")],
  [/^(?:crictl|docker)_ps(?:_-a)?$/, config("containers")],
  [/^kubeadm_.*certs_check-expiration/, config("certificates")],
  [/etcdctl_.*member_list/, config("etcd.members")],
  [/etcdctl_.*endpoint_status/, config("etcd.status")],
  [/etcdctl_.*(?:endpoint_health|cluster-health)/, config("etcd.health")],
  [/etcdctl_.*alarm_list/, config("etcd.alarms")],
];

/** `path` starts at the plugin's folder. */
export function hostCommandRole(path: string): Role {
  // A command that was run twice gets a number, which is no rotation.
  return matchRole(HOST_COMMANDS, baseName(path).replace(/\.\d$/, "")) ?? UNUSED;
}

const KUBECTL = /^sos_(?:commands|strings)\/(?:.*\/)?(?:[\w.-]*kubectl|oc)_(?<words>[^/]+?)(?<tailed>\.tailed)?$/;

/** The openshift plugin saves each object under its own name, and not under the command's. */
const OPENSHIFT_OBJECTS: PathRule[] = [
  [/^sos_commands\/openshift\/namespaces\/(?<namespace>[^/]+)\/(?<resource>[^/]+)\/[^/]+\.yaml$/, objects],
];

/** What kubectl printed is about the whole cluster, not about the host that ran it. */
export function clusterCommandRole(path: string): Role | undefined {
  const { words, tailed } = KUBECTL.exec(path)?.groups ?? {};
  if (!words) return matchRole(OPENSHIFT_OBJECTS, path);
  const namespace = /(?:^|_)(?:--namespace|-n)_([^_]+)/.exec(words)?.[1];
  const command = words.replace(
    /(?:^|_)(?:--namespace|-n|-o|--output)_[^_]+|_--all-namespaces(?:_true)?|_-A(?=_|$)/g,
    "",
  );
  const previous = /_(?:-p|--previous)(?:_|$)/.exec(words)?.[0];
  const role = matchRole(
    [
      [
        /(?:^|_)logs_(?:-\S+?_)*(?<pod>[^_]+)(?:_-c_(?<container>[^_]+))?/,
        (groups) => log({ ...groups, namespace, previous }),
      ],
      [
        /(?:^|_)(?:get|describe)_(?<resource>[a-z][^_]*?)(?:\.\d)?(?:_|$)/,
        (groups) => objects({ ...groups, namespace }),
      ],
      [/(?:^|_)version$/, config("cluster-version")],
      [/(?:^|_)top_(?:node|pod)/, config("other")],
    ],
    command,
  );
  return role?.is === "log" && tailed ? { ...role, tailed: true } : (role ?? UNUSED);
}

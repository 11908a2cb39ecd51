import {
  COLLECTOR_OUTPUT,
  config,
  defineLayout,
  type Layout,
  log,
  logOf,
  objects,
  type PathRule,
  shelved,
  skipped,
  UNUSED,
} from "./layout.ts";

/** Any of these marks a root, since the folders above it can have any name, or be missing. */
const MARKER =
  /\/(?:(?:namespaces|cluster-scoped-resources|host_service_logs|static-pods|audit_logs|etcd_info|network_logs|ingress_controllers|pod_network_connectivity_check|machine_config_ondisk|machine_config_termination_logs)\/|monitoring\/(?:prometheus\/|alertmanager\/|alerts\.)|nodes\/(?:debug$|[^/]+\/(?:sysinfo[./]|(?:[^/]+_logs_kubelet|dmesg|proc_cmdline|lscpu|lspci|ethtool_\w+|(?:\w+_affinities|pods_info|podresources)\.json)$))|(?:timestamp|(?:must-)?gather\.logs|aggregated-discovery-apis?\.yaml)$)/;

const IMAGE_FOLDER = /\/[^/]*-sha256-[0-9a-f]+$|\/(?:quay|registry)-[^/]+$/;

const RULES: PathRule[] = [
  [
    /^namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/(?<container>[^/]+)\/(?:[^/]+\/)?logs\/(?:current|(?<previous>previous)|rotated\/(?<restart>\d+))[^/]*$/,
    log,
  ],
  [/^namespaces\/(?<namespace>[^/]+)\/(?<resource>pods)\/[^/]+\/[^/]+\.yaml$/, objects],
  [/^namespaces\/[^/]+\/[^/]+\.yaml$/, objects({ resource: "namespaces" })],
  [/^namespaces\/(?<namespace>[^/]+)\/[^/]+\/(?<resource>[^/]+?)(?:\/[^/]+)?\.(?:yaml|json)$/, objects],
  // Settings for all nodes, which only share the name of the kind.
  [/^cluster-scoped-resources\/config\.openshift\.io\/nodes\b/, shelved],
  [/^aggregated-discovery-apis?\.yaml$/, shelved],
  [/\/api_priority_and_fairness\//, UNUSED],
  [/^cluster-scoped-resources\/[^/]+\/(?<resource>[^/]+?)(?:\/[^/]+)?\.(?:yaml|json)$/, objects],
  [/^pod_network_connectivity_check\/(?<resource>podnetworkconnectivitychecks)\.yaml$/, objects],
  // Each line starts with its node's name. klog repeats the lines of a program's INFO file in those of higher levels.
  [/^host_service_logs\/windows\/.*\.(?:WARNING|ERROR|FATAL)$/, skipped("repeats the lines of the INFO file")],
  [/^host_service_logs\/windows\/log_files\/(?<unit>[^/]+)\/[^/]+$/, log],
  // One file holds the unit's journal from every node of a role.
  [/^host_service_logs\/[^/]+\/(?<unit>[^/]+)_service\.log$/, log],
  [/^nodes\/(?<node>[^/]+)\/[^/]+_logs_(?<unit>kubelet)$/, log],
  [/^nodes\/(?<node>[^/]+)\/dmesg$/, logOf("kernel")],
  [/^nodes\/(?<node>[^/]+)\/proc_cmdline$/, config("kernel.cmdline")],
  [/^static-pods\/(?<component>[^/]+)\/(?<node>[^/]+)-(?:termination|startup)[^/]*$/, log],
  [/^audit_logs\/[^/]+_listing$/, COLLECTOR_OUTPUT],
  [/^audit_logs\/(?<component>[^/]+)\/(?<node>[^/]+?)-(?:audit|termination)[^/]*$/, log],
  [/^machine_config_termination_logs\/(?<node>[^/]+)\//, logOf("machine-config-daemon")],
  [/^etcd_info\/member_list\.json$/, config("etcd.members")],
  [/^etcd_info\/endpoint_status\.json$/, config("etcd.status")],
  [/^etcd_info\/endpoint_health\.json$/, config("etcd.health")],
  [/^etcd_info\/alarm_list\.json$/, config("etcd.alarms")],
  [/^monitoring\/(?:alerts|prometheus\/rules)\.json$/, config("alerts")],
  [/^timestamp$/, config("collection-time")],
  [/gather\.logs$/, COLLECTOR_OUTPUT],
  // Add-on images and hand-made folders put other things under these names, which their content has to explain.
  [/^(?!namespaces\/|static-pods\/|audit_logs\/|host_service_logs\/)/, UNUSED],
];

const underImage = defineLayout("must-gather", MARKER, RULES);

/** `oc adm must-gather` with any number of images, and `oc adm inspect`. */
export const mustGather: Layout = (path) => {
  const placement = underImage(path);
  return placement && { ...placement, root: placement.root.replace(IMAGE_FOLDER, "") };
};

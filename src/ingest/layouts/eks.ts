import { hostFileRole } from "./host-files.ts";
import { config, type Layout, logOf, matchRole, onNode, type PathRule, skipped } from "./layout.ts";
import { roleOfFileName } from "./loose-files.ts";

const NAMED = /^(?<root>(?:.*\/)?eks_(?<instance>i-[0-9a-f]+)_[^/]+)\/(?<rest>.+)$/;

const RULES: PathRule[] = [
  [/^var_log\/(?<file>.+)$/, ({ file }) => hostFileRole(`var/log/${file}`)],
  [/^kernel\/dmesg\.current$/, logOf("kernel")],
  [/^kernel\/dmesg\./, skipped("another form of dmesg")],
  [/^sysctls\//, config("sysctl")],
  [/^containerd\/containerd-config\.txt$/, config("containerd.config")],
  [/^containerd\/containerd-log\.txt$/, logOf("containerd")],
];

/** Amazon's log collector for one EKS node. */
export const eks: Layout = (path) => {
  const { root, instance, rest } = (path.includes("eks_i-") && NAMED.exec(path)?.groups) || {};
  if (!root || !rest) return undefined;
  return { layout: "eks", root, role: onNode(matchRole(RULES, rest) ?? roleOfFileName(rest), instance), ownHost: true };
};

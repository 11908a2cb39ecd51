import { type Layout, log, matchRole, onNode, type PathRule, skipped, splitAt } from "./layout.ts";
import { nodeOfFolder } from "./node-names.ts";

/** The kubelet's own files. The order of pod and namespace differs between the two folders. */
export const POD_LOG_RULES: PathRule[] = [
  [/\/\d+\.log\.[\d-]+\.tmp$/, skipped("a leftover of log rotation")],
  [
    /(?:^|\/)(?<namespace>[a-z0-9-]+)_(?<pod>[a-z0-9.-]+)_[0-9a-f-]{8,}\/(?<container>[^/]+)\/(?<restart>\d+)\.log[^/]*$/,
    log,
  ],
  [/(?:^|\/)(?<pod>[a-z0-9.-]+)_(?<namespace>[a-z0-9-]+)_(?<container>[a-z0-9-]+)-[0-9a-f]{64}\.log[^/]*$/, log],
];

/** /var/log/pods and /var/log/containers, copied without the folders above them. */
export const podLogs: Layout = (path) => {
  const role = matchRole(POD_LOG_RULES, path);
  if (!role) return undefined;
  const root = splitAt(path, /\/(?:logs?\/)?(?:pods|containers)\//)?.root ?? "";
  const [folder = "", parent] = root.split("/").reverse();
  return { layout: "pod-logs", root, role: onNode(role, nodeOfFolder(folder, parent)) };
};

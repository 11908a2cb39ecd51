import { hostFileRole } from "./host-files.ts";
import { baseName, type Layout, onNode, splitAt } from "./layout.ts";
import { nodeOfFolder } from "./node-names.ts";

/** `dev`, `run` or `lib` alone could be anyone's folder, so those need a second level that only a host has. */
const HOST_FOLDER =
  /\/(?:etc|proc|sys|boot|var\/(?:log|lib|snap|spool|run|crash|cache)|usr\/(?:lib|lib64|libexec|share|local|s?bin)|lib\/(?:systemd|modules|udev|modprobe\.d|sysctl\.d|tmpfiles\.d|ufw)|run\/(?:systemd|log|udev|NetworkManager|cloud-init|flannel|blkid|mount|netns|lock))\//;

/** A copy of parts of a host's file system. The copied files of a renamed sosreport look like this too. */
export const hostTree: Layout = (path) => {
  const split = splitAt(path, HOST_FOLDER);
  if (!split) return undefined;
  const role = hostFileRole(split.rest);
  // Someone's own folder may be called `boot` or `sys`.
  if (role.is === "skipped" && /^\w+\/[^/]+\.(?:log|txt)$/.test(split.rest)) return undefined;
  return {
    layout: "host-files",
    root: split.root,
    role: onNode(role, nodeOfFolder(baseName(split.root))),
    ownHost: true,
  };
};

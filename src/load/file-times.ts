import type { FileTime } from "../model/documents.ts";
import type { Entry } from "../model/entry.ts";

const CONFIGURATION = /^\/(?:etc\/|var\/lib\/kubelet\/(?:config\.yaml|kubeadm-flags\.env)$)/;
/** Among the first things that a collector writes itself. */
const COLLECTORS = /^\/sos_commands\/(?:date|host|kernel)\//;

/** For a configuration file of a host whose files keep their places, whether it is read or not. */
export function fileTimeOf({ path, bundle: { root }, ownHost, modifiedAt: time }: Entry): FileTime | undefined {
  if (!ownHost || time === undefined) return undefined;
  const onHost = path.slice(root.length);
  const isCollectors = COLLECTORS.test(onHost);
  return isCollectors || CONFIGURATION.test(onHost) ? { path, root, time, isCollectors } : undefined;
}

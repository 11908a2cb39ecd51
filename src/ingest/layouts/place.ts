import type { Entry } from "../../model/entry.ts";
import type { Identity } from "../../model/identity.ts";
import { type Trail, withoutPackaging } from "../names.ts";
import { clusterInfo } from "./cluster-info.ts";
import { eks } from "./eks.ts";
import { hostTree } from "./host-tree.ts";
import { insights } from "./insights.ts";
import { installer } from "./installer.ts";
import { k9s } from "./k9s.ts";
import { kind } from "./kind.ts";
import { kops } from "./kops.ts";
import type { Layout } from "./layout.ts";
import { looseFile } from "./loose-files.ts";
import { withMetrics } from "./metric-files.ts";
import { microk8s } from "./microk8s.ts";
import { mustGather } from "./must-gather.ts";
import { neverRead } from "./never-read.ts";
import { openshiftCi } from "./openshift-ci.ts";
import { podLogs } from "./pod-logs.ts";
import { rancher } from "./rancher.ts";
import { sosreport } from "./sosreport.ts";
import { troubleshoot } from "./troubleshoot.ts";

/** The first to claim a path has it, so those with the most telling paths come first. */
const LAYOUTS: Layout[] = [
  sosreport,
  insights,
  installer,
  troubleshoot,
  mustGather,
  microk8s,
  eks,
  rancher,
  clusterInfo,
  kops,
  hostTree,
  podLogs,
  k9s,
  kind,
  openshiftCi,
];

export function place({ shown, unpacked }: Trail): Pick<Entry, "path" | "bundle" | "role" | "ownHost"> {
  let placement;
  for (const layout of LAYOUTS) if ((placement = layout(unpacked))) break;
  const { layout, root, role, ownHost } = placement ?? looseFile(unpacked);
  const shownRoot = shown.split("/", root.split("/").length).join("/");
  return {
    path: shown,
    bundle: { root: shownRoot, layout },
    role: neverRead(unpacked) ?? withMetrics(role, unpacked),
    ownHost,
  };
}

/** Whose log the file at a path is, where another file names that path as the source of its lines. */
export function identityOfPath(path: string): Identity {
  const unpacked = withoutPackaging(path.replaceAll("\\", "/").replace(/^[./]*\//, ""));
  const { role } = place({ shown: unpacked, unpacked, depth: 0 });
  return "identity" in role ? role.identity : {};
}

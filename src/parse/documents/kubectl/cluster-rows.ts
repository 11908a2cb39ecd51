import { AGE, NAME, secondsOf, shown } from "./cells.ts";
import type { Rebuilt } from "./subject.ts";

const NODE_ROW = new RegExp(
  String.raw`^(?:node/)?(?<name>[\w.-]{1,253})\s+(?<status>Ready|NotReady|Unknown)(?<cordoned>,SchedulingDisabled)?\s+(?:(?<roles>[\w<>,.-]+)\s+)?(?<age>${AGE})(?:\s+(?<version>v\d\S*)|$)(?:\s+(?<address>[\da-f.:]{3,45})\s+(?<external>\S+)\s+(?<image>\S.{0,80}?)\s+(?<kernel>\d+\.\d+\.\S+)\s+(?<runtime>\S+://\S+))?`,
);
const TRUTH = "(True|False|Unknown)";
const OPERATOR_ROW = new RegExp(
  String.raw`^(?:clusteroperator\S*/)?(${NAME})\s+(?:(\d\.\d\S*)\s+)?${TRUTH}\s+${TRUTH}\s+${TRUTH}(?:\s+${AGE}(?:\s+|$)|$)`,
);
const COMPONENT_ROW = /^(scheduler|controller-manager|etcd-\d+)\s+(Healthy|Unhealthy)(?:\s+|$)/;

export function readNodeRow(text: string): Rebuilt | undefined {
  const cells = NODE_ROW.exec(text)?.groups;
  if (!cells) return undefined;
  const roles = shown(cells.roles)?.split(",") ?? [];
  const addresses = [
    { type: "InternalIP", address: cells.address },
    { type: "ExternalIP", address: shown(cells.external) },
  ];
  const status = { Ready: "True", NotReady: "False" }[cells.status!] ?? "Unknown";
  return {
    kind: "Node",
    name: cells.name!,
    metadata: {
      ageSeconds: secondsOf(cells.age),
      labels: Object.fromEntries(roles.map((role) => [`node-role.kubernetes.io/${role}`, ""])),
    },
    spec: { unschedulable: cells.cordoned ? true : undefined },
    status: {
      // The table says NotReady both for a kubelet that reports trouble and for one that is silent.
      conditions: [{ type: "Ready", status }],
      addresses: cells.address ? addresses.filter(({ address }) => address) : undefined,
      nodeInfo: {
        kubeletVersion: cells.version,
        osImage: cells.image,
        kernelVersion: cells.kernel,
        containerRuntimeVersion: cells.runtime,
      },
    },
  };
}

export function readOperatorRow(text: string): Rebuilt | undefined {
  const match = OPERATOR_ROW.exec(text);
  if (!match) return undefined;
  const [row, name = "", version, available, progressing, degraded] = match;
  const conditions = [
    { type: "Available", status: available },
    { type: "Progressing", status: progressing },
    { type: "Degraded", status: degraded },
  ];
  // The MESSAGE column is that of the worst condition.
  const worst = available === "True" ? (degraded === "True" ? "Degraded" : "Progressing") : "Available";
  const message = shown(text.slice(row.length));
  return {
    kind: "ClusterOperator",
    name,
    status: {
      conditions: conditions.map((condition) => (condition.type === worst ? { ...condition, message } : condition)),
      versions: version === undefined ? undefined : [{ name: "operator", version }],
    },
  };
}

export function readComponentRow(text: string): Rebuilt | undefined {
  const match = COMPONENT_ROW.exec(text);
  if (!match) return undefined;
  const condition = {
    type: "Healthy",
    status: match[2] === "Healthy" ? "True" : "False",
    message: text.slice(match[0].length),
  };
  return { kind: "ComponentStatus", name: match[1]!, others: { conditions: [condition] } };
}

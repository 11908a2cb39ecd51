import { type Fields, listAt, textAt, valueAt } from "../../kube/fields.ts";
import { conditionOf, hasCondition, restartsOf } from "../../kube/objects.ts";
import { isFinished, isTerminating, phaseOf } from "../../kube/pods.ts";
import type { ApiObject } from "../../model/documents.ts";
import { sum } from "../../model/lists.ts";
import { AGE, type Cell, first, type Layout } from "./cells.ts";

const mainStatuses = ({ body }: ApiObject): Fields[] => listAt(body, "status", "containerStatuses");
const initStatuses = ({ body }: ApiObject): Fields[] => listAt(body, "status", "initContainerStatuses");

function sidecarsOf({ body }: ApiObject): Fields[] {
  return listAt(body, "spec", "initContainers").filter(({ restartPolicy }) => restartPolicy === "Always");
}

function isSidecar(pod: ApiObject, status: Fields): boolean {
  return sidecarsOf(pod).some(({ name }) => name === status.name);
}

/** Of the containers that run for as long as the pod does. */
function lastingStatuses(pod: ApiObject): Fields[] {
  return [...initStatuses(pod).filter((status) => isSidecar(pod, status)), ...mainStatuses(pod)];
}

function troubleOf(status: Fields): string | undefined {
  const exit = valueAt(status, "state", "terminated");
  if (exit === undefined) return textAt(status, "state", "waiting", "reason");
  const signal = textAt(exit, "signal");
  return textAt(exit, "reason") ?? (signal ? `Signal:${signal}` : `ExitCode:${textAt(exit, "exitCode")}`);
}

function initialisationOf(pod: ApiObject): string | undefined {
  const statuses = initStatuses(pod);
  const isDone = (status: Fields): boolean =>
    textAt(status, "state", "terminated", "exitCode") === "0" ||
    troubleOf(status) === "Completed" ||
    (isSidecar(pod, status) && status.started === true);
  const at = statuses.findIndex((status) => !isDone(status));
  if (at < 0) return undefined;
  const trouble = troubleOf(statuses[at]!);
  if (trouble && trouble !== "PodInitializing") return `Init:${trouble}`;
  // A pod that was rebuilt from a row has one init container, whatever the row says.
  return /\bInit:\d+\/\d+/.exec(pod.text ?? "")?.[0] ?? `Init:${at}/${statuses.length}`;
}

function statusOf(pod: ApiObject): string | undefined {
  if (isTerminating(pod) && !isFinished(pod)) return "Terminating";
  if (conditionOf(pod, "PodScheduled")?.reason === "SchedulingGated") return "SchedulingGated";
  const initialising = initialisationOf(pod);
  if (initialising && !hasCondition(pod, "Initialized")) return initialising;
  const phase = phaseOf(pod);
  const troubles = mainStatuses(pod).flatMap((status) => troubleOf(status) ?? []);
  const trouble = troubles.find((each) => each !== "Completed");
  if (trouble === undefined && troubles.length > 0 && !hasCondition(pod, "Ready"))
    return troubles.length < mainStatuses(pod).length ? "NotReady" : "Completed";
  return trouble ?? initialising ?? textAt(pod.body, "status", "reason") ?? phase;
}

function readinessOf(pod: ApiObject): string | undefined {
  // A pod that was rebuilt from a row has one container, whatever the row says.
  if (pod.origin === "table") return /\s(\d+\/\d+)\s/.exec(pod.text ?? "")?.[1];
  // A static pod's manifest says what should run, and nothing about what does.
  if (!phaseOf(pod)) return undefined;
  const wanted = Math.max(mainStatuses(pod).length, listAt(pod.body, "spec", "containers").length);
  return `${lastingStatuses(pod).filter(({ ready }) => ready === true).length}/${wanted + sidecarsOf(pod).length}`;
}

const restarts: Cell = (pod) => {
  const isInitialising = initialisationOf(pod) !== undefined && !hasCondition(pod, "Initialized");
  const counted = isInitialising ? [...initStatuses(pod), ...mainStatuses(pod)] : lastingStatuses(pod);
  return phaseOf(pod) && sum(counted.map(restartsOf));
};

const readinessGates: Cell = (pod) => {
  const gates = listAt(pod.body, "spec", "readinessGates");
  const open = gates.filter((gate) => hasCondition(pod, textAt(gate, "conditionType") ?? ""));
  return gates.length === 0 ? undefined : `${open.length}/${gates.length}`;
};

/** kubectl has NODE only among the wide columns. In a bundle it is the next thing asked. */
export const POD: Layout = {
  cells: { READY: readinessOf, STATUS: statusOf, RESTARTS: restarts, NODE: first(".spec.nodeName"), AGE },
  wide: {
    IP: first(".status.podIP"),
    "NOMINATED NODE": first(".status.nominatedNodeName"),
    "READINESS GATES": readinessGates,
  },
};

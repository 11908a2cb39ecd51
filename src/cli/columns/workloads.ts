import { type Fields, listAt, textAt, valueAt } from "../../kube/fields.ts";
import { hasCondition, timeAt } from "../../kube/objects.ts";
import { isTerminating } from "../../kube/pods.ts";
import type { Json } from "../../model/documents.ts";
import { showAge } from "../moments.ts";
import {
  AGE,
  type Cell,
  type Cells,
  count,
  each,
  first,
  howMany,
  labels,
  type Layout,
  orDefault,
  selector,
  since,
} from "./cells.ts";
import { POD } from "./pods.ts";

const DESIRED = first(".spec.replicas");
const SELECTOR = selector("spec", "selector");
const JOB_STATES = ["Suspended", "FailureTarget", "SuccessCriteriaMet"];

export function outOf(part: Cell, whole: Cell): Cell {
  return (object, now) => `${part(object, now) ?? "?"}/${whole(object, now) ?? "?"}`;
}

export const READY_REPLICAS = outOf(count("readyReplicas"), DESIRED);

function containersIn(spec: string): Cells {
  const containers = `${spec}.template.spec.containers[*]`;
  return { CONTAINERS: each(`${containers}.name`), IMAGES: each(`${containers}.image`) };
}

const CONTAINERS = containersIn(".spec");
const REPLICAS: Cells = { DESIRED, CURRENT: count("replicas"), READY: count("readyReplicas"), AGE };

const jobStatus: Cell = (job) =>
  ["Complete", "Failed"].find((type) => hasCondition(job, type)) ??
  (isTerminating(job) ? "Terminating" : JOB_STATES.find((type) => hasCondition(job, type))) ??
  (job.origin === "api" ? "Running" : undefined);

const jobDuration: Cell = ({ body }, now) =>
  showAge((timeAt(body, "status", "completionTime") ?? now) - (timeAt(body, "status", "startTime") ?? NaN));

function amountOf(value: Json | undefined): string | undefined {
  const percent = textAt(value, "averageUtilization");
  return percent ? `${percent}%` : (textAt(value, "averageValue") ?? textAt(value, "value"));
}

/** A metric holds its source under its type, with a small first letter. */
function sourceOf(metric: Fields | undefined): Json | undefined {
  return valueAt(metric, textAt(metric, "type")?.replace(/^./, (letter) => letter.toLowerCase()) ?? "");
}

const scalingTargets: Cell = ({ body }) => {
  const oldTarget = textAt(body, "spec", "targetCPUUtilizationPercentage");
  const oldCurrent = textAt(body, "status", "currentCPUUtilizationPercentage");
  if (oldTarget) return `cpu: ${oldCurrent ? `${oldCurrent}%` : "<unknown>"}/${oldTarget}%`;
  const readings = listAt(body, "status", "currentMetrics").map(sourceOf);
  const targets = listAt(body, "spec", "metrics").map((metric, index) => {
    const name = textAt(sourceOf(metric), "name");
    const current = amountOf(valueAt(readings[index], "current")) ?? "<unknown>";
    return `${name ? `${name}: ` : ""}${current}/${amountOf(valueAt(sourceOf(metric), "target")) ?? "<auto>"}`;
  });
  return targets.join(", ");
};

const controller: Cell = ({ body }) => {
  const owner = listAt(body, "metadata", "ownerReferences").find((reference) => reference.controller === true);
  return owner && `${textAt(owner, "kind")?.toLowerCase()}.apps/${textAt(owner, "name")}`;
};

export const WORKLOAD_LAYOUTS: Record<string, Layout> = {
  Pod: POD,
  Deployment: {
    cells: {
      READY: READY_REPLICAS,
      "UP-TO-DATE": count("updatedReplicas"),
      AVAILABLE: count("availableReplicas"),
      AGE,
    },
    wide: { ...CONTAINERS, SELECTOR },
  },
  StatefulSet: { cells: { READY: READY_REPLICAS, AGE }, wide: CONTAINERS },
  ReplicaSet: { cells: REPLICAS, wide: { ...CONTAINERS, SELECTOR } },
  ReplicationController: { cells: REPLICAS, wide: { ...CONTAINERS, SELECTOR: labels("spec", "selector") } },
  DaemonSet: {
    cells: {
      DESIRED: count("desiredNumberScheduled"),
      CURRENT: count("currentNumberScheduled"),
      READY: count("numberReady"),
      "UP-TO-DATE": count("updatedNumberScheduled"),
      AVAILABLE: count("numberAvailable"),
      "NODE SELECTOR": labels("spec", "template", "spec", "nodeSelector"),
      AGE,
    },
    wide: { ...CONTAINERS, SELECTOR },
  },
  Job: {
    cells: {
      STATUS: jobStatus,
      COMPLETIONS: outOf(count("succeeded"), orDefault(".spec.completions", 1)),
      DURATION: jobDuration,
      AGE,
    },
    wide: { ...CONTAINERS, SELECTOR },
  },
  CronJob: {
    cells: {
      SCHEDULE: first(".spec.schedule"),
      TIMEZONE: first(".spec.timeZone"),
      SUSPEND: orDefault(".spec.suspend", false),
      ACTIVE: howMany(".status.active[*]"),
      "LAST SCHEDULE": since(".status.lastScheduleTime"),
      AGE,
    },
    wide: { ...containersIn(".spec.jobTemplate.spec"), SELECTOR: selector("spec", "jobTemplate", "spec", "selector") },
  },
  HorizontalPodAutoscaler: {
    cells: {
      REFERENCE: outOf(first(".spec.scaleTargetRef.kind"), first(".spec.scaleTargetRef.name")),
      TARGETS: scalingTargets,
      MINPODS: first(".spec.minReplicas"),
      MAXPODS: first(".spec.maxReplicas"),
      REPLICAS: count("currentReplicas"),
      AGE,
    },
  },
  PodDisruptionBudget: {
    cells: {
      "MIN AVAILABLE": orDefault(".spec.minAvailable", "N/A"),
      "MAX UNAVAILABLE": orDefault(".spec.maxUnavailable", "N/A"),
      "ALLOWED DISRUPTIONS": count("disruptionsAllowed"),
      AGE,
    },
  },
  ControllerRevision: { cells: { CONTROLLER: controller, REVISION: first(".revision"), AGE } },
};

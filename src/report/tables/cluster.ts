import { readHosts } from "../../diagnose/cluster/hosts/hosts.ts";
import type { Facts } from "../../store/facts.ts";
import type { ApiObject } from "../../model/documents.ts";
import { isFields, listAt, textAt, valueAt } from "../../kube/fields.ts";
import { objectKey } from "../places.ts";
import { conditionOf, nodeOf, timeAt } from "../../kube/objects.ts";
import type { NodeRow, OperatorRow } from "../report-data.ts";

export function objectsOfKind({ objects }: Facts, kind: string): { object: ApiObject; document: string }[] {
  return objects.flatMap((object, index) => (object.kind === kind ? { object, document: objectKey(index) } : []));
}

/** Every node that anything names, so that a sosreport's host stands beside the cluster's. */
export function nodeRows(facts: Facts): NodeRow[] {
  const rows = new Map<string, NodeRow>(facts.manifest.nodes.map(({ name }) => [name, { name }]));
  const names = new Map(
    facts.manifest.nodes.flatMap(({ name, aliases }) => [...aliases, name].map((alias) => [alias, name])),
  );
  const rowOf = (name: string | undefined): NodeRow | undefined => rows.get(names.get(name ?? "") ?? "");
  for (const { node, kernel, system, cpus, memory } of readHosts(facts)) {
    const total = memory.total && `${(memory.total.value / 2 ** 30).toFixed(1)} GiB`;
    Object.assign(rowOf(node) ?? {}, {
      kernel: kernel?.value,
      system: system?.value,
      cpu: cpus && String(cpus.value),
      memory: total,
    });
  }
  for (const { object, document } of objectsOfKind(facts, "Node")) {
    const row = rowOf(object.name) ?? { name: object.name };
    const info = (field: string): string | undefined => textAt(object.body, "status", "nodeInfo", field);
    const labels = valueAt(object.body, "metadata", "labels");
    const roles = Object.keys(isFields(labels) ? labels : {}).flatMap(
      (label) => /^node-role\.[^/]+\/(.+)/.exec(label)?.[1] ?? [],
    );
    rows.set(row.name, {
      ...row,
      document,
      roles: roles.join(", ") || undefined,
      condition: describeNode(object),
      kubelet: info("kubeletVersion"),
      runtime: info("containerRuntimeVersion"),
      kernel: info("kernelVersion") ?? row.kernel,
      system: info("osImage") ?? row.system,
    });
  }
  for (const object of facts.objects) {
    const row = object.kind === "Pod" && rowOf(nodeOf(object));
    if (row) row.pods = (row.pods ?? 0) + 1;
  }
  for (const { node, zone, assumed, skewMs, boots } of facts.manifest.clocks) {
    const clock = {
      zone: assumed ? `${zone} (assumed)` : zone,
      skewMs,
      boots: boots.length || undefined,
      lastBoot: boots.at(-1),
    };
    Object.assign(rowOf(node) ?? {}, clock);
  }
  const isWell = ({ condition = "Ready" }: NodeRow): number => Number(condition === "Ready");
  return [...rows.values()].sort((a, b) => isWell(a) - isWell(b));
}

function describeNode(node: ApiObject): string | undefined {
  const ready = conditionOf(node, "Ready");
  const others = listAt(node.body, "status", "conditions").filter((each) => each !== ready && each.status === "True");
  const words = [
    ready && (ready.status === "True" ? "Ready" : "NotReady"),
    ...others.map((condition) => textAt(condition, "type")).filter((type) => /Pressure$|Unavailable$/.test(type ?? "")),
    valueAt(node.body, "spec", "unschedulable") === true && "SchedulingDisabled",
  ];
  return words.filter(Boolean).join(", ") || undefined;
}

export function operatorRows(facts: Facts): OperatorRow[] {
  const rows = objectsOfKind(facts, "ClusterOperator").map(({ object, document }) => {
    const [available, progressing, degraded] = ["Available", "Progressing", "Degraded"].map((type) =>
      conditionOf(object, type),
    );
    const troubles = [
      degraded?.status === "True" && degraded,
      available?.status === "False" && available,
      progressing?.status === "True" && progressing,
    ];
    const telling = troubles.find(Boolean) || undefined;
    const row: OperatorRow = {
      name: object.name,
      document,
      version: textAt(
        listAt(object.body, "status", "versions").find(({ name }) => name === "operator"),
        "version",
      ),
      available: textAt(available, "status"),
      progressing: textAt(progressing, "status"),
      degraded: textAt(degraded, "status"),
      since: timeAt(telling ?? available, "lastTransitionTime"),
      message: textAt(telling, "message"),
    };
    return { row, order: telling ? troubles.indexOf(telling) : troubles.length };
  });
  return rows.sort((a, b) => a.order - b.order).map(({ row }) => row);
}

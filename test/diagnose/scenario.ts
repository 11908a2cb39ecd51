// Builds small bundles in which something fails, and diagnoses them.
import { join } from "node:path";
import { diagnose, type Diagnosis } from "../../dist/diagnose/diagnose.js";
import { loadStore } from "../../dist/load/load-store.js";
import { loadRules } from "../../dist/rules/load.js";
import type { Change, EntityName, Incident } from "../../src/model/result.ts";
import { scratchFolder, writeTree } from "../support/command.ts";

const ORIGIN = Date.parse("2024-03-12T10:00:00Z");

export const at = (second: number) => new Date(ORIGIN + second * 1000).toISOString();

export type Line = [second: number, text: string];

/** A klog line. */
export const klog = (second: number, level: "I" | "W" | "E" | "F", message: string): Line => [
  second,
  `${level}0312 ${at(second).slice(11, 23)}000       1 main.go:42] ${message}`,
];

/** A line of etcd's. */
export const zap = (second: number, level: string, msg: string, fields = {}): Line => [
  second,
  JSON.stringify({ level, ts: at(second), caller: "etcdserver/server.go:42", msg, ...fields }),
];

export function every<Item>(step: number, from: number, to: number, line: (second: number) => Item) {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => line(from + index * step));
}

export const chatter = (from: number, to: number) => every(10, from, to, (second) => klog(second, "I", "Sync is done"));

const inOrder = (lines: Line[]) => lines.toSorted(([left], [right]) => left - right);

/** One run of a container, as the node keeps it. */
export function podLog(pod: string, container: string, lines: Line[], { run = 0, namespace = "kube-system" } = {}) {
  const text = inOrder(lines).map(([second, line]) => `${at(second)} stderr F ${line}\n`);
  return {
    [`var/log/pods/${namespace}_${pod}_0123456789abcdef0123456789abcdef/${container}/${run}.log`]: text.join(""),
  };
}

export const staticPod = (component: string, lines: Line[], run = 0, node = "node-a") =>
  podLog(`${component}-${node}`, component, lines, { run });

/** Each line starts with its syslog tag. */
export function journal(node: string, lines: Line[]) {
  const text = inOrder(lines).map(([second, line]) => `${at(second).replace("Z", "+0000")} ${node} ${line}\n`);
  return { [`${node}-journal.log`]: text.join("") };
}

export const tagged = (tag: string, [second, text]: Line): Line => [second, `${tag}[700]: ${text}`];

export function pod(name: string, container: object, node = "node-a") {
  return {
    kind: "Pod",
    apiVersion: "v1",
    metadata: { name, namespace: "billing", uid: name, creationTimestamp: at(-3600) },
    spec: { nodeName: node },
    status: { phase: "Running", containerStatuses: [{ name: "main", ready: false, restartCount: 0, ...container }] },
  };
}

export const crashLooping = (second: number, exitCode = 1) => ({
  restartCount: 6,
  state: { waiting: { reason: "CrashLoopBackOff" } },
  lastState: { terminated: { exitCode, reason: "Error", startedAt: at(second - 5), finishedAt: at(second) } },
});

export function event(reason: string, message: string, about: object, from: number, to = from, count = 1) {
  return {
    kind: "Event",
    apiVersion: "v1",
    metadata: { name: `${reason}-${JSON.stringify(about)}-${message}`, namespace: "billing" },
    involvedObject: about,
    source: { component: "kubelet", host: "node-a" },
    type: "Warning",
    reason,
    message,
    count,
    firstTimestamp: at(from),
    lastTimestamp: at(to),
  };
}

export const objects = (items: object[]) => ({
  "objects.json": JSON.stringify({ kind: "List", apiVersion: "v1", items }, undefined, 2),
});

export type Tree = Record<string, string>;

/** `Kind namespace/name node`, as far as an entity has them. */
const labelOf = ({ kind, namespace, name, node }: EntityName) =>
  [kind, namespace ? `${namespace}/${name}` : name, node].filter(Boolean).join(" ");

const summaryOf = (change?: Change) => (change ? `${change.entity.name}: ${change.summary}` : "nothing");

export const isSure = ({ confidence }: Incident) => confidence !== "possible";

function forReading({ result, observations, stories }: Diagnosis) {
  const finding = (id: string) => result.findings.find((each) => each.id === id)!;
  const incidents = result.incidents.map((incident) => ({
    ...incident,
    root: finding(incident.rootCause),
    effects: incident.links.map(({ to }) => finding(to).condition),
    blamed: labelOf(incident.culprit),
    victims: incident.affected.map(labelOf),
    setOffBy: summaryOf(result.changes.find(({ id }) => id === incident.trigger)),
  }));
  return { ...result, incidents, observations, stories };
}

export type Diagnosed = ReturnType<typeof forReading>;
export type Told = Diagnosed["incidents"][number];

interface RuleOptions {
  folders?: string[];
  muted?: string[];
}

const builtInRules = loadRules({ folders: [], muted: [] });

/** Loads the inputs once, for as many diagnoses as `use` asks for. */
export async function withInputs<Outcome>(
  inputs: string[],
  use: (diagnoseThem: () => Promise<Diagnosed>) => Promise<Outcome>,
  { folders = [], muted = [] }: RuleOptions = {},
) {
  const rules = await (folders.length + muted.length > 0 ? loadRules({ folders, muted }) : builtInRules);
  const store = await loadStore(inputs, { workers: 1 });
  try {
    return await use(async () => forReading(await diagnose(store, rules)));
  } finally {
    await store.close();
  }
}

export const bundleOf = (tree: Tree) => writeTree(tree, join(scratchFolder(), "bundle"));

export const diagnoseInputs = (inputs: string[], rules?: RuleOptions) =>
  withInputs(inputs, (diagnoseThem) => diagnoseThem(), rules);

export const diagnoseFiles = (tree: Tree, muted: string[] = []) => diagnoseInputs([bundleOf(tree)], { muted });

/** The first incident that blames or names an entity whose name starts so. */
export const incidentOf = ({ incidents }: Diagnosed, start: string) =>
  incidents.find(({ culprit, affected }) => [culprit, ...affected].some(({ name }) => name.startsWith(start)));

import { LEVELS } from "../../model/records.ts";
import { formatCount, formatDuration } from "../../report/format.ts";
import type { Tables } from "../../report/report-data.ts";
import { gistOf } from "../logs/gist.ts";
import type { Route } from "../route.ts";

export type TableName = Exclude<keyof Tables, "documents" | "olderEvents">;
export type Value = string | number | undefined;

export interface Column<Row> {
  title: string;
  value(row: Row): Value;
  /** In pixels. Columns without one share what is left. */
  width?: number;
  kind?: "number" | "time" | "code" | "path";
  /** Where the value that sorts is not the one to read. */
  show?(value: number): string;
  /** Values that call for attention. */
  bad?: RegExp;
  doubtful?: RegExp;
  /** Marks the rows that differ from most others. A value that all rows share is said once instead. */
  compared?: boolean;
  /** Only shown once a row is opened. */
  detail?: boolean;
  /** Offers its values in a menu, to keep only the rows that have one of them. */
  menu?: boolean;
  /** Where a cell stands for several values. */
  values?(row: Row): string[];
}

export interface Table<Row> {
  title: string;
  note: string;
  /** The first names the row. */
  columns: Column<Row>[];
  /** Where the row shows in the logs. */
  logs?(row: Row, index: number): Route | undefined;
}

const NAMESPACE = {
  title: "Namespace",
  value: (row: { namespace?: string }) => row.namespace,
  detail: true,
  menu: true,
};

const commonestLevel = (levels: number[]): number => levels.lastIndexOf(Math.max(...levels));
const describeLevels = (levels: number[]): string =>
  levels
    .flatMap((count, level) => (count > 0 ? `${formatCount(count)} ${level ? LEVELS[level] : "without"}` : []))
    .join(", ");
const timeIn = (text: string | undefined): number | undefined => (text ? Date.parse(text) : undefined);

export const TABLES: { [Name in TableName]: Table<Tables[Name]> } = {
  changes: {
    title: "Changes",
    note: "What was done to the cluster and its hosts, the latest first. An edit that left no trace is not here.",
    columns: [
      { title: "Object", value: (row) => row.object, width: 250 },
      { title: "Time", value: (row) => row.time, kind: "time" },
      { title: "Change", value: (row) => row.summary },
      { title: "Set off", value: (row) => row.trigger, width: 96, bad: /./ },
      { title: "Author", value: (row) => row.by, width: 170, menu: true },
      { ...NAMESPACE, detail: false, width: 150 },
      { title: "Node", value: (row) => row.node, menu: true, detail: true },
      { title: "Values", value: (row) => row.differences, kind: "code", detail: true },
      { title: "Stands for", value: (row) => row.folded, kind: "code", detail: true },
      { title: "Recorded in", value: (row) => row.evidence, kind: "code", detail: true },
    ],
  },
  patterns: {
    title: "Patterns",
    note: "Log lines, grouped by what stays the same in them, with the level that most of them have.",
    columns: [
      { title: "Pattern", value: (row) => row.template, kind: "code" },
      {
        title: "Level",
        value: (row) => commonestLevel(row.levels) || undefined,
        show: (level) => LEVELS[level]!,
        width: 76,
        bad: /error|fatal/,
        doubtful: /warning/,
        menu: true,
      },
      { title: "Levels", value: (row) => describeLevels(row.levels), detail: true },
      { title: "Lines", value: (row) => row.count, kind: "number" },
      {
        title: "Trend",
        value: (row) => row.status,
        values: (row) => row.status.split(", "),
        width: 110,
        doubtful: /new|surging/,
        menu: true,
      },
      { title: "First", value: (row) => row.first, kind: "time" },
      { title: "Last", value: (row) => row.last, kind: "time" },
      {
        title: "Component",
        value: (row) => row.components.join(", "),
        values: (row) => row.components,
        width: 170,
        menu: true,
      },
      {
        title: "Namespace",
        value: (row) => row.namespaces.join(", "),
        values: (row) => row.namespaces,
        detail: true,
        menu: true,
      },
      { title: "Nodes", value: (row) => row.nodes, width: 130, kind: "path" },
    ],
    logs: (_, index) => ({ pattern: String(index) }),
  },
  nodes: {
    title: "Nodes",
    note: "Versions and zones that differ from most are marked.",
    columns: [
      { title: "Node", value: (row) => row.name, kind: "path" },
      {
        title: "Status",
        value: (row) => row.condition,
        width: 96,
        bad: /NotReady|Pressure|Unavailable/,
        doubtful: /Disabled/,
      },
      { title: "Roles", value: (row) => row.roles, width: 160 },
      { title: "Kubelet", value: (row) => row.kubelet, width: 100, compared: true },
      { title: "Runtime", value: (row) => row.runtime, width: 170, compared: true },
      { title: "Kernel", value: (row) => row.kernel, width: 170, compared: true },
      { title: "System", value: (row) => row.system, width: 170, compared: true },
      { title: "CPU", value: (row) => row.cpu, width: 56 },
      { title: "Memory", value: (row) => row.memory, width: 82 },
      { title: "Pods", value: (row) => row.pods, kind: "number", width: 60 },
      { title: "Zone", value: (row) => row.zone, width: 130, compared: true },
      {
        title: "Clock",
        value: (row) => row.skewMs,
        width: 110,
        show: (ms) => `${formatDuration(Math.abs(ms))} ${ms < 0 ? "behind" : "ahead"}`,
      },
      { title: "Boots", value: (row) => row.boots, kind: "number", width: 64 },
      { title: "Last boot", value: (row) => row.lastBoot, kind: "time" },
    ],
    logs: (row) => ({ node: row.name }),
  },
  operators: {
    title: "Operators",
    note: "Cluster operators as collected, the troubled first.",
    columns: [
      { title: "Operator", value: (row) => row.name, width: 290 },
      { title: "Version", value: (row) => row.version, width: 150, compared: true },
      { title: "Available", value: (row) => row.available, width: 90, bad: /False/ },
      { title: "Progressing", value: (row) => row.progressing, width: 105, doubtful: /True/ },
      { title: "Degraded", value: (row) => row.degraded, width: 90, bad: /True/ },
      { title: "Since", value: (row) => row.since, kind: "time" },
      { title: "Message", value: (row) => row.message },
    ],
    logs: (row) => ({ q: `clusteroperator/${row.name} ` }),
  },
  pods: {
    title: "Unhealthy pods",
    note: "Pods that were not ready, had failed or were being deleted.",
    columns: [
      { title: "Pod", value: (row) => row.name },
      NAMESPACE,
      {
        title: "Status",
        value: (row) => row.condition,
        width: 160,
        bad: /BackOff|Err|Fail|OOM|Evicted/,
        doubtful: /./,
        menu: true,
      },
      { title: "Ready", value: (row) => row.ready, width: 66 },
      { title: "Restarts", value: (row) => row.restarts, kind: "number" },
      { title: "Node", value: (row) => row.node, width: 160, kind: "path", menu: true },
      { title: "Created", value: (row) => row.created, kind: "time" },
      { title: "Message", value: (row) => row.message },
    ],
    logs: (row) => ({ pod: row.name }),
  },
  restarts: {
    title: "Restarts",
    note: "Containers that have restarted, with the last words of the latest run that ended.",
    columns: [
      { title: "Pod", value: (row) => row.pod, width: 300, kind: "path" },
      NAMESPACE,
      { title: "Container", value: (row) => row.container, width: 170 },
      { title: "Restarts", value: (row) => row.restarts, kind: "number" },
      { title: "Exit", value: (row) => row.exit || undefined, width: 140, bad: /OOM/, menu: true },
      { title: "Ended", value: (row) => row.ended, kind: "time" },
      { title: "Node", value: (row) => row.node, menu: true, detail: true },
      { title: "Last words", value: (row) => row.lastWords && gistOf(row.lastWords), kind: "code" },
    ],
    logs: (row) => (row.line ? { line: row.line } : { pod: row.pod }),
  },
  events: {
    title: "Events",
    note: "Quoted events first, then warnings.",
    columns: [
      { title: "Reason", value: (row) => row.reason, width: 190, menu: true },
      NAMESPACE,
      { title: "Type", value: (row) => row.type, width: 80, doubtful: /Warning/, menu: true },
      { title: "First", value: (row) => row.first, kind: "time", detail: true },
      { title: "Last", value: (row) => row.last, kind: "time" },
      { title: "Age", value: (row) => (row.last ? undefined : row.age), show: formatDuration, width: 100 },
      { title: "Count", value: (row) => row.count, kind: "number" },
      { title: "Object", value: (row) => row.object, width: 300 },
      { title: "Node", value: (row) => row.node, menu: true, detail: true },
      { title: "Message", value: (row) => row.message },
      { title: "At", value: (row) => (row.line ? `${row.path}:${row.line}` : row.path), detail: true },
    ],
    logs: (row) => ({ event: row.key }),
  },
  alerts: {
    title: "Alerts",
    note: "Alerts that were firing or pending at collection.",
    columns: [
      { title: "Alert", value: (row) => row.name, width: 280 },
      NAMESPACE,
      { title: "Severity", value: (row) => row.severity, width: 90, bad: /critical/, doubtful: /warning/, menu: true },
      { title: "State", value: (row) => row.status, width: 80 },
      { title: "Since", value: (row) => row.since, kind: "time" },
      { title: "Labels", value: (row) => row.about, width: 260 },
      { title: "Message", value: (row) => row.message },
    ],
  },
  files: {
    title: "Files",
    note: "Every file of the input, and what became of it.",
    columns: [
      { title: "Path", value: (row) => row.path, kind: "path" },
      { title: "Status", value: (row) => row.status, width: 80, bad: /failed/, doubtful: /partial/, menu: true },
      { title: "Reason", value: (row) => row.reason, width: 280 },
      { title: "Lines", value: (row) => row.lines, kind: "number" },
      { title: "First", value: (row) => timeIn(row.firstTime), kind: "time" },
      { title: "Last", value: (row) => timeIn(row.lastTime), kind: "time" },
    ],
  },
};

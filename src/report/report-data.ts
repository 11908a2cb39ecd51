// What the page embeds for its viewer. It is private to one version, and may change with any release.
// Fixed words stand only in fields named `type`, `state` or `status`, which pseudonyms leave alone.
import type { FileReport } from "../model/result.ts";
import type { Span } from "./format.ts";

/** The order of the lanes at the top of the tree. */
export const RANKS = {
  incident: 0,
  changes: 1,
  serving: 2,
  leases: 3,
  accused: 4,
  involved: 5,
  unexplained: 6,
  usual: 7,
  operators: 8,
  last: 9,
};

export type Tone = "good" | "doubtful" | "bad" | "neutral" | "root" | "effect" | "unexplained";

export interface Bar extends Span {
  state: Tone;
  label: string;
}

export interface Mark {
  time: number;
  type: "restart" | "start" | "lost" | "boot" | "clock" | "change" | "trigger" | "root" | "effect" | "unexplained";
  label: string;
  /** A quote's key, when the mark is a piece of evidence. */
  quote?: string;
  /** The log line that shows it, as `source.line`. */
  line?: string;
  /** An index into the table of changes. */
  row?: number;
}

/** The label of a lane whose log does not say who wrote it. */
export const UNNAMED_LOG = "unnamed log";

export interface Lane {
  /** An index that is lower than the lane's own, or -1. */
  parent: number;
  /** Only a pod of several containers has lanes for them. */
  type: "incident" | "finding" | "group" | "state" | "node" | "component" | "pod" | "container" | "metrics" | "metric";
  label: string;
  /** Lanes sort by this, then by label. */
  rank: number;
  open?: boolean;
  finding?: number;
  /** An index into the embedded metrics. */
  metric?: number;
  /** When its logs or states are known. Absent for a lane that has neither. */
  covered?: Span[];
  bars?: Bar[];
  marks?: Mark[];
  /** Four numbers for each bucket: how many fine buckets after the one before it starts, lines, warnings, errors. */
  cells?: number[];
  /** The lines, warnings and errors that have no time. */
  untimed?: number[];
  /** For a lane with no lines of its own: picking it lists those of these lanes, or what holds one of these words. */
  lists?: { lanes: number[] } | { words: string[] };
}

export interface QuoteData {
  key: string;
  /** Absent for a harmless message. */
  finding?: number;
  path: string;
  line?: number;
  time?: number;
  text: string;
  /** The lane of the log that holds it. */
  lane?: number;
  /** Where it was read, if not in a log. */
  event?: string;
  document?: string;
}

export interface FindingData {
  number: number;
  title: string;
  type: "root" | "effect" | "unexplained";
  lane?: number;
  span?: Span;
  causes: number[];
}

export interface TimelineData {
  inputs: string[];
  yearKnown: boolean;
  collectedAt?: number;
  range?: Span;
  /** The main incident. */
  focus?: Span;
  zones: string[];
  buckets: { coarse: number; fine: number; focusStart: number; focusEnd: number };
  lanes: Lane[];
  sources: { path: string; lane: number; isNewestFirst?: boolean }[];
  findings: FindingData[];
  quotes: QuoteData[];
}

/** Columns compress better than rows. `times` are differences from the line before, or null. */
export interface LogChunk {
  sources: number[];
  lines: number[];
  times: (number | null)[];
  levels: number[];
  qualities: number[];
  /** An index into the pattern table, or -1. */
  patterns: number[];
  texts: string[];
}

export interface EventRow {
  key: string;
  lane: number;
  first?: number;
  last?: number;
  /** How long before collection, where that is all that is known. */
  age?: number;
  type: "Normal" | "Warning";
  reason: string;
  object: string;
  namespace?: string;
  node?: string;
  count: number;
  message: string;
  path: string;
  line?: number;
}

export interface PatternRow {
  /** What `logs --pattern` takes. */
  id: string;
  template: string;
  /** How many of its lines have each level, by the level's index. */
  levels: number[];
  count: number;
  first?: number;
  last?: number;
  status: string;
  nodes: string;
  components: string[];
  namespaces: string[];
}

/** The YAML of an object, or a piece of a file that starts at `line`. */
export interface DocumentRow {
  key: string;
  title: string;
  path: string;
  line?: number;
  numbered: boolean;
  /** Each line's number, where some lines between them are missing. */
  numbers?: number[];
  text: string;
}

export interface NodeRow {
  name: string;
  document?: string;
  roles?: string;
  condition?: string;
  kubelet?: string;
  runtime?: string;
  kernel?: string;
  system?: string;
  cpu?: string;
  memory?: string;
  pods?: number;
  zone?: string;
  skewMs?: number;
  boots?: number;
  lastBoot?: number;
}

export interface OperatorRow {
  name: string;
  document: string;
  version?: string;
  available?: string;
  progressing?: string;
  degraded?: string;
  since?: number;
  message?: string;
}

export interface PodRow {
  name: string;
  namespace?: string;
  document: string;
  node?: string;
  condition: string;
  ready: string;
  restarts: number;
  created?: number;
  message?: string;
}

export interface RestartRow {
  pod: string;
  namespace?: string;
  container: string;
  document: string;
  node?: string;
  restarts: number;
  exit?: string;
  ended?: number;
  lastWords?: string;
  /** Where the last words stand in the logs, as `source.line`. */
  line?: string;
}

export interface AlertRow {
  name: string;
  severity?: string;
  status?: string;
  since?: number;
  namespace?: string;
  about: string;
  message?: string;
}

/** Its last three fields are lists, as lines of text. */
export interface ChangeRow {
  time?: number;
  object: string;
  namespace?: string;
  node?: string;
  by?: string;
  summary: string;
  /** The incidents that it set off. */
  trigger?: string;
  differences?: string;
  folded?: string;
  evidence: string;
}

export interface Tables {
  changes: ChangeRow;
  documents: DocumentRow;
  nodes: NodeRow;
  operators: OperatorRow;
  pods: PodRow;
  restarts: RestartRow;
  alerts: AlertRow;
  events: EventRow;
  /** What only an older snapshot inside the bundle holds. The timeline shows these, and the table does not. */
  olderEvents: EventRow;
  patterns: PatternRow;
  files: FileReport;
}

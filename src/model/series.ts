import type { Place } from "./documents.ts";

/**
 * What a series measures, whichever program recorded it, and its unit. A counter becomes a rate when it is read.
 * `unknown` is for a source that names the measure and no unit, so that only a change in it means anything.
 */
export const MEASURES = {
  "cpu.busy": "percent",
  "cpu.iowait": "percent",
  "cpu.steal": "percent",
  "cpu.used": "cores",
  "cpu.throttled": "percent",
  "cpu.pressure": "percent",
  "cpu.load": "count",
  "memory.full": "percent",
  "memory.used": "bytes",
  "memory.pressure": "percent",
  "swap.traffic": "per-second",
  "disk.busy": "percent",
  "disk.latency": "milliseconds",
  "disk.pressure": "percent",
  "disk.full": "percent",
  "network.received": "bytes-per-second",
  "network.sent": "bytes-per-second",
  "network.drops": "per-second",
  "network.retransmits": "per-second",
  "requests.rate": "per-second",
  "requests.failed": "percent",
  "requests.latency": "milliseconds",
} as const;
export type Measure = keyof typeof MEASURES;
export type Unit = (typeof MEASURES)[Measure] | "unknown";

/** The values of one thing over time. Its place is that of its heading. */
export interface Series extends Place {
  id: number;
  /** As the input names it: `%iowait`, a column's heading, a metric's name. */
  name: string;
  labels?: Record<string, string>;
  measure?: Measure;
  unit: Unit;
  /** Of a latency, where it is not the mean: 0.95 for the 95th percentile. */
  quantile?: number;
  node?: string;
  namespace?: string;
  workload?: string;
  pod?: string;
  container?: string;
  /** The program whose own metrics these are, such as `etcd`. */
  component?: string;
  /** A disk, interface or mount point. Absent from a series about the whole host. */
  device?: string;
  samples: number;
  firstTime?: number;
  lastTime?: number;
}

/** The label of what a single scrape counted over its program's whole life, and so says nothing of any one time. */
export const SINCE_START = { since: "start" } as const;

export function isSinceStart({ labels }: Series): boolean {
  return labels?.["since"] === SINCE_START.since;
}

export interface Sample {
  /** A value that sums up an interval has the time of the interval's end. */
  time: number;
  value: number;
  /** Its own file, since a series goes on from one day's file into the next. A binary file has no lines. */
  path: string;
  line?: number;
}

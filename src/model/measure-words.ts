// Measures and their values in words, the same in a finding, on a chart and in the viewer.
import { formatCount } from "./counts.ts";
import type { Measure, Series, Unit } from "./series.ts";

const NAMES: Record<Measure, string> = {
  "cpu.busy": "CPU busy",
  "cpu.iowait": "I/O wait",
  "cpu.steal": "CPU steal",
  "cpu.used": "CPU used",
  "cpu.throttled": "CPU throttled",
  "cpu.pressure": "waiting for CPU",
  "cpu.load": "load",
  "memory.full": "memory in use",
  "memory.used": "memory used",
  "memory.pressure": "waiting for memory",
  "swap.traffic": "pages swapped",
  "disk.busy": "disk busy",
  "disk.latency": "disk latency",
  "disk.pressure": "waiting for I/O",
  "disk.full": "disk space in use",
  "network.received": "received",
  "network.sent": "sent",
  "network.drops": "packets dropped",
  "network.retransmits": "TCP retransmits",
  "requests.rate": "requests",
  "requests.failed": "requests failed",
  "requests.latency": "latency",
};

const SUFFIXES: Record<Unit, string> = {
  percent: "%",
  cores: " cores",
  count: "",
  bytes: "",
  "per-second": "/s",
  milliseconds: " ms",
  "bytes-per-second": "/s",
  unknown: "",
};
const SIZES = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"];

export type Named = Pick<Series, "measure" | "name" | "quantile" | "device" | "unit">;

/** "I/O wait", "p95 latency", "sda disk busy". */
export function describeMeasure({ measure, name, quantile, device }: Named): string {
  const percentile = quantile === undefined ? undefined : `p${Number((quantile * 100).toFixed(2))}`;
  return [device, percentile, measure ? NAMES[measure] : name].filter(Boolean).join(" ");
}

/** To three digits. */
function roughly(value: number): string {
  const rounded = Number(value.toPrecision(3));
  return Math.abs(rounded) >= 1000 ? formatCount(rounded) : String(rounded);
}

/** The largest binary unit that an amount of bytes reaches, as a power of 1,024. */
export function binaryPowerOf(bytes: number): number {
  return Math.max(
    0,
    SIZES.findLastIndex((_, power) => bytes >= 1024 ** power),
  );
}

export function describeValue(value: number, unit: Unit): string {
  if (!unit.startsWith("bytes")) return `${roughly(value)}${SUFFIXES[unit]}`;
  const power = binaryPowerOf(value);
  return `${roughly(value / 1024 ** power)} ${SIZES[power]}${SUFFIXES[unit]}`;
}

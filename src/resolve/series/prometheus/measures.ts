// The measures that the metrics of node-exporter, cAdvisor and servers amount to.
import { groupBy } from "../../../model/lists.ts";
import { type Measure, MEASURES } from "../../../model/series.ts";
import { PASSING_DEVICE } from "../../../parse/series/sysstat/readings.ts";
import type { Points } from "../../../store/sample-files.ts";
import { combined, mapped, sumOf } from "../points.ts";
import type { Draft } from "../recorded.ts";
import { draftsOfHistogram, isBucket } from "./histograms.ts";
import { keyOf, type Metric, type Target } from "./target.ts";

/** Metrics that are a measure as they stand, or as a rate, times a factor. */
const DIRECT = new Map<string, { measure: Measure; isCounter?: boolean; factor?: number }>([
  ["node_load1", { measure: "cpu.load" }],
  ["node_pressure_cpu_waiting_seconds_total", { measure: "cpu.pressure", factor: 100 }],
  ["node_pressure_memory_waiting_seconds_total", { measure: "memory.pressure", factor: 100 }],
  ["node_pressure_io_waiting_seconds_total", { measure: "disk.pressure", factor: 100 }],
  ["node_disk_io_time_seconds_total", { measure: "disk.busy", factor: 100 }],
  ["node_network_receive_bytes_total", { measure: "network.received" }],
  ["node_network_transmit_bytes_total", { measure: "network.sent" }],
  ["node_netstat_Tcp_RetransSegs", { measure: "network.retransmits", isCounter: true }],
  ["container_cpu_usage_seconds_total", { measure: "cpu.used" }],
  ["container_memory_working_set_bytes", { measure: "memory.used" }],
  ["container_network_receive_bytes_total", { measure: "network.received" }],
  ["container_network_transmit_bytes_total", { measure: "network.sent" }],
  ["process_cpu_seconds_total", { measure: "cpu.used" }],
  ["process_resident_memory_bytes", { measure: "memory.used" }],
]);

interface Formula {
  measure: Measure;
  /** Metrics that are added up. Their series belong together where their labels are the same. */
  of: string[];
  /** Metrics whose sum they are a share of. */
  over?: string[];
  isOfGauges?: boolean;
  finish?(value: number): number;
}

const usedPercent = (free: number): number => 100 * (1 - free);
const FORMULAS: Formula[] = [
  {
    measure: "memory.full",
    of: ["node_memory_MemAvailable_bytes"],
    over: ["node_memory_MemTotal_bytes"],
    isOfGauges: true,
    finish: usedPercent,
  },
  {
    measure: "disk.full",
    of: ["node_filesystem_avail_bytes"],
    over: ["node_filesystem_size_bytes"],
    isOfGauges: true,
    finish: usedPercent,
  },
  { measure: "swap.traffic", of: ["node_vmstat_pswpin", "node_vmstat_pswpout"] },
  { measure: "network.drops", of: ["node_network_receive_drop_total", "node_network_transmit_drop_total"] },
  {
    measure: "network.drops",
    of: ["container_network_receive_packets_dropped_total", "container_network_transmit_packets_dropped_total"],
  },
  {
    measure: "disk.latency",
    of: ["node_disk_read_time_seconds_total", "node_disk_write_time_seconds_total"],
    over: ["node_disk_reads_completed_total", "node_disk_writes_completed_total"],
    finish: (seconds) => seconds * 1000,
  },
  {
    measure: "cpu.throttled",
    of: ["container_cpu_cfs_throttled_periods_total"],
    over: ["container_cpu_cfs_periods_total"],
    finish: (share) => share * 100,
  },
];

const CPU_SHARES: [Measure, RegExp][] = [
  ["cpu.busy", /^(?!idle|iowait|steal)/],
  ["cpu.iowait", /^iowait$/],
  ["cpu.steal", /^steal$/],
];

const DISK_SYNC = /^etcd_disk_(?:wal_fsync|backend_commit)_duration_seconds_bucket$/;
const SERVED_REQUESTS =
  /^(?:apiserver_request|(?:\w+_)?http_(?:server_)?requests|istio_requests|grpc_server_handled)_total$/;
const SERVED_DURATIONS =
  /^(?:apiserver_request_duration|(?:\w+_)?http_(?:server_)?requests?(?:_duration)?|istio_request_duration|grpc_server_handling)_(?:milli)?seconds_bucket$/;
const STATUS_LABELS = ["code", "status", "status_code", "response_code", "grpc_code"];
const SERVER_ERROR = /^(?:5\w\w|Unknown|DeadlineExceeded|Internal|Unavailable|DataLoss)$/;
/** File systems that are full by design, or are memory. */
const NO_DISK = /^(?:squashfs|iso9660|erofs|composefs|overlay|tmpfs|ramfs)$/;

/** cAdvisor reports each level of cgroups, so that a pod and the whole host are counted again beside the containers. */
function isMeasured(metric: Metric, target: Target): boolean {
  const { name, labels } = metric;
  const { pod, container, workload, component } = target.ownerOf(metric);
  if (name.startsWith("container_network_")) return pod !== undefined;
  if (name.startsWith("container_"))
    return container !== undefined && container !== "POD" && (labels["cpu"] ?? "total") === "total";
  if (name.startsWith("process_")) return (workload ?? component) !== undefined;
  return !PASSING_DEVICE.test(labels["device"] ?? "") && !NO_DISK.test(labels["fstype"] ?? "");
}

/** The metric as a measure, if it is one by itself. */
export function directDraft(metric: Metric, target: Target): Draft | undefined {
  const direct = DIRECT.get(metric.name);
  if (!direct || !isMeasured(metric, target)) return undefined;
  const { measure, isCounter = metric.name.endsWith("_total"), factor = 1 } = direct;
  if (isCounter && target.isOneScrape) return undefined;
  const points = mapped(isCounter ? target.growth(metric) : target.values(metric), (value) => value * factor);
  const cpus =
    measure === "cpu.load"
      ? target.named("node_cpu_seconds_total").filter(({ labels }) => labels["mode"] === "idle").length
      : 0;
  const labels = cpus > 0 ? { ...metric.labels, cpus: String(cpus) } : metric.labels;
  return { ...target.describe(metric), labels, measure, unit: MEASURES[measure], points };
}

export function histogramMeasure({ name }: Metric): Measure | undefined {
  return DISK_SYNC.test(name) ? "disk.latency" : undefined;
}

function* draftsOfFormula(
  { measure, of, over, isOfGauges, finish = (value) => value }: Formula,
  target: Target,
): Generator<Draft> {
  if (!isOfGauges && !over && target.isOneScrape) return;
  const metrics = [...of, ...(over ?? [])]
    .flatMap((name) => target.named(name))
    .filter((metric) => isMeasured(metric, target));
  const written = (names: string[]): string =>
    names.length > 1 && over ? `(${names.join(" + ")})` : names.join(" + ");
  const ratio = [of, ...(over ? [over] : [])].map(written).join(" / ");
  const name = finish === usedPercent ? `1 - ${ratio}` : ratio;
  for (const same of groupBy(metrics, ({ labels }) => keyOf(labels)).values()) {
    const total = (names: string[]): Points =>
      sumOf(
        same.filter((metric) => names.includes(metric.name)),
        (metric) => (isOfGauges ? target.values(metric) : target.growth(metric)),
      );
    const values = over ? combined(total(of), total(over), (part, whole) => part / whole) : total(of);
    const draft = {
      ...target.describe(same[0]!),
      name,
      measure,
      unit: MEASURES[measure],
      points: mapped(values, finish),
    };
    yield isOfGauges ? draft : target.ofCounters(draft);
  }
}

/** The percentage of `all` that `part` is. With no part it is 0. */
function shareOf(part: Metric[], all: Metric[], target: Target): Points {
  const [some, whole] = [part, all].map((metrics) => sumOf(metrics, (metric) => target.growth(metric))) as [
    Points,
    Points,
  ];
  const withZeros = sumOf([some, mapped(whole, () => 0)], (points) => points);
  return combined(withZeros, whole, (count, total) => (100 * count) / total);
}

function* draftsOfCpu(target: Target): Generator<Draft> {
  const all = target.named("node_cpu_seconds_total");
  const modeOf = ({ labels }: Metric): string => labels["mode"] ?? "";
  // A query for some modes alone gives no whole to take shares of.
  if (!["idle", "user", "system"].every((mode) => all.some((metric) => modeOf(metric) === mode))) return;
  for (const [measure, modes] of CPU_SHARES) {
    const part = all.filter((metric) => modes.test(modeOf(metric)));
    if (part.length === 0) continue;
    const name = `${measure.slice("cpu.".length)} share of node_cpu_seconds_total`;
    yield target.ofCounters({
      ...target.describe(part[0]!),
      name,
      labels: {},
      measure,
      unit: "percent",
      points: shareOf(part, all, target),
    });
  }
}

/** A watch lasts as long as its client likes, and a mesh reports each request at both ends. */
function isServedRequest({ labels }: Metric): boolean {
  return (
    !/^(?:WATCH|CONNECT)/.test(labels["verb"] ?? "") &&
    !/stream/.test(labels["grpc_type"] ?? "") &&
    labels["reporter"] !== "source"
  );
}

function statusOf({ labels }: Metric): string | undefined {
  return STATUS_LABELS.map((label) => labels[label]).find(Boolean);
}

/** All the requests of a server together, whatever their path or verb. */
function* draftsOfRequests(name: string, metrics: Metric[], target: Target): Generator<Draft> {
  if (!SERVED_REQUESTS.test(name) && !SERVED_DURATIONS.test(name)) return;
  for (const all of groupBy(metrics.filter(isServedRequest), (metric) =>
    JSON.stringify(target.ownerOf(metric)),
  ).values()) {
    if (all.every(isBucket)) {
      for (const draft of draftsOfHistogram(all, target, {}, "requests.latency"))
        yield { ...draft, name: `sum of ${draft.name}` };
      continue;
    }
    const described = { ...target.describe(all[0]!), labels: {} };
    if (!target.isOneScrape) {
      const points = sumOf(all, (metric) => target.growth(metric));
      yield { ...described, name: `sum of ${name}`, measure: "requests.rate", unit: "per-second", points };
    }
    if (!all.some(statusOf)) continue;
    const points = shareOf(
      all.filter((metric) => SERVER_ERROR.test(statusOf(metric) ?? "")),
      all,
      target,
    );
    yield target.ofCounters({
      ...described,
      name: `failed share of ${name}`,
      measure: "requests.failed",
      unit: "percent",
      points,
    });
  }
}

/** A histogram's buckets are many, so people often export only its sum and its count. */
function* draftsOfMeanLatency(name: string, sums: Metric[], target: Target): Generator<Draft> {
  const histogram = name.replace(/_sum$/, "");
  const buckets = `${histogram}_bucket`;
  if (histogram === name || !SERVED_DURATIONS.test(buckets) || target.named(buckets).length > 0) return;
  const factor = histogram.endsWith("_milliseconds") ? 1 : 1000;
  const served = [...sums, ...target.named(`${histogram}_count`)].filter(isServedRequest);
  for (const own of groupBy(served, (metric) => JSON.stringify(target.ownerOf(metric))).values()) {
    const total = (wanted: string): Points =>
      sumOf(
        own.filter((metric) => metric.name === wanted),
        (metric) => target.growth(metric),
      );
    const points = combined(total(name), total(`${histogram}_count`), (time, count) => (factor * time) / count);
    const described = { ...target.describe(own[0]!), name: `mean of ${histogram}`, labels: {} };
    yield target.ofCounters({ ...described, measure: "requests.latency", unit: "milliseconds", points });
  }
}

/** The measures that take several metrics. */
export function* derivedDrafts(target: Target): Generator<Draft> {
  yield* draftsOfCpu(target);
  for (const formula of FORMULAS) yield* draftsOfFormula(formula, target);
  for (const [name, metrics] of target.metrics) {
    yield* draftsOfRequests(name, metrics, target);
    yield* draftsOfMeanLatency(name, metrics, target);
  }
}

/** Whether a measure is made of metrics by this name, or they are a program's word on its own health. */
export function isTelling(name: string): boolean {
  const isInFormula = FORMULAS.some(({ of, over }) => of.includes(name) || over?.includes(name));
  const isServed = SERVED_REQUESTS.test(name) || SERVED_DURATIONS.test(name.replace(/_(?:sum|count)$/, "_bucket"));
  return (
    DIRECT.has(name) ||
    isInFormula ||
    isServed ||
    /^(?:(?:node_cpu_seconds_total|apiserver_requested_deprecated_apis)$|etcd_(?:server|disk|mvcc)_)/.test(name)
  );
}

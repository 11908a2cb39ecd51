import { beforeAll, describe, expect, test } from "vitest";
import { readCell } from "../../src/parse/series/cells.ts";
import { seriesReaderOf } from "../../src/parse/series/forms.ts";
import { text } from "../support/store.ts";
import { loadSeries } from "./support.ts";

const CLUSTER = text(
  "$ kubectl get pods -n shop -o wide",
  "NAME                          READY   STATUS    RESTARTS   AGE   IP         NODE",
  "cart-5d8f7c9b6d-x2k4p         1/1     Running   0          1d    10.0.0.1   worker-1",
  "redis-cart-6b7d8c9f5d-q9w8r   1/1     Running   0          1d    10.0.0.2   worker-10",
  "cpu-hog-7c9d8b6f5d-z7x6c      1/1     Running   0          1d    10.0.0.3   worker-1",
  "worker-8d7c6b5f4d-m4n5b       1/1     Running   0          1d    10.0.0.4   worker-1",
);
const CART = { workload: "cart", namespace: "shop" };
const WIDE = Array.from({ length: 400 }, (_, at) => `${"long".repeat(50)}${at}`);
const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
const table = (heading: string, ...cells: string[]) =>
  text(`Time,${quoted(heading)}`, ...cells.map((cell, at) => `2024-03-12T10:0${at}:00Z,${quoted(cell)}`));

const COLUMNS: [heading: string, cells: string[], expected: object][] = [
  ["cart-cpu", ["0.2"], { ...CART, measure: "cpu.used", unit: "cores", values: [0.2] }],
  ["CPU cart", ["250m"], { ...CART, measure: "cpu.used", values: [0.25] }],
  ["cart cpu", ["640"], { measure: "cpu.used", unit: "unknown" }],
  ['cpu{pod="cart-5d8f7c9b6d-x2k4p"}', ["0.2"], { ...CART, pod: "cart-5d8f7c9b6d-x2k4p", node: "worker-1" }],
  ['cpu{pod="cart-5d8f7c9b6d-b7b7b"}', ["0.2"], { workload: "cart", pod: "cart-5d8f7c9b6d-b7b7b" }],
  ["redis_cart.memory", ["1.5 GiB"], { workload: "redis-cart", measure: "memory.used", values: [1.5 * 2 ** 30] }],
  ["cart RSS (MB)", ["20"], { measure: "memory.used", unit: "bytes", values: [20e6] }],
  ["cpu-hog-mem", ["90000000"], { workload: "cpu-hog", measure: "memory.used", unit: "bytes" }],
  ["cart memory limit", ["90000000"], { ...CART, unit: "unknown" }],
  ["worker-10-cpu", ["7", "40"], { node: "worker-10", measure: "cpu.busy", values: [7, 40] }],
  ["worker-1 cpu idle", ["0.25"], { node: "worker-1", measure: "cpu.busy", values: [75] }],
  ["worker-1 memAvailable %", ["30"], { node: "worker-1", measure: "memory.full", values: [70] }],
  ["worker-1 TCP retransmissions", ["3"], { measure: "network.retransmits" }],
  ["worker-1_tcp_rexmit", ["3"], { measure: "network.retransmits" }],
  ["worker-1 rx", ["8 Mb/s"], { measure: "network.received", values: [1e6] }],
  ["worker-1 rx drops", ["2"], { measure: "network.drops" }],
  ["cart throttled", ["45%"], { measure: "cpu.throttled", values: [45] }],
  ["cart successRate", ["0.999", "1"], { measure: "requests.failed", values: [0.1, 0] }],
  ["cart error rate", ["0.02"], { measure: "requests.failed", unit: "percent", values: [2] }],
  ["cart errors", ["1", "0"], { measure: "requests.failed", unit: "unknown", values: [1, 0] }],
  ["cart qps", ["1.2 K"], { measure: "requests.rate", values: [1200] }],
  ["p99.9 - cart", ["12 ms", "1.2 s"], { ...CART, measure: "requests.latency", quantile: 0.999, values: [12, 1200] }],
  ["cart 95th percentile duration_seconds", ["0.5"], { ...CART, quantile: 0.95, unit: "milliseconds", values: [500] }],
  ["cart-p50latency", ["3"], { measure: "requests.latency", quantile: 0.5, unit: "unknown" }],
  [
    'container_cpu_usage_seconds_total{pod="cart-5d8f7c9b6d-x2k4p"}',
    ["60", "90", "120"],
    { unit: "cores", values: [0.5, 0.5] },
  ],
];

describe("a table's columns", () => {
  let loaded: Awaited<ReturnType<typeof loadSeries>>;
  beforeAll(async () => {
    loaded = await loadSeries({
      "kubectl.txt": CLUSTER,
      ...Object.fromEntries(COLUMNS.map(([heading, cells], at) => [`${at}/export.csv`, table(heading, ...cells)])),
      "absent.csv": table("worker-07 cpu", "5"),
      "P95 Latency-data-as-joinbyfield-2024-03-12 10_05_00.csv": text("sep=,", '"Time","cart"', "1710237600000,12 ms"),
      "titled.csv": text(
        "Memory usage",
        "Time;cart;redis-cart",
        "12.03.2024 10:00;1,5 MB;",
        "12.03.2024 10:01;2,5 MB;3 MB",
      ),
      "long.tsv": text(
        "timestamp\tpod\tcpu",
        "1710237600\tcart-5d8f7c9b6d-x2k4p\t0.1",
        "1710237600\tworker-8d7c6b5f4d-m4n5b\t0.3",
        "1710237660\tcart-5d8f7c9b6d-x2k4p\t0.2",
      ),
      "sheet.csv": text(
        "Date,cart latency,cart rps,cart cpu,Remark",
        ",ms,,,",
        "03/04/2024 23:59,12,1,1,deployed",
        "04/04/2024 0:00,13,1,1,calm",
      ),
      "wide.csv": text(`Time,${WIDE}`, `1710237600,${WIDE.map(() => 1)}`),
      "hosts.csv": text("time,worker-1 cpu,worker-10 cpu", "1710237600,0.8,35", "1710237660,0.9,40", "1710237720,0."),
      "ticket.md": text("It got slow:", "```", "time,cart p99 ms", "2024-03-12T10:00:00Z,900", "```"),
    });
  });

  test.each(COLUMNS.map((column, at) => [...column, at] as const))("%s", (_heading, _cells, expected, at) => {
    expect(loaded.from(`/${at}/export.csv`)).toMatchObject([expected]);
  });

  test("a limit is no measure, and a host that the input lacks is nobody's", () => {
    expect(loaded.series.find(({ name }) => name === "cart memory limit")).not.toHaveProperty("measure");
    expect(loaded.from("absent.csv")[0]).not.toHaveProperty("workload");
  });

  test("a file's name or title gives the measure", () => {
    expect(loaded.from("P95")).toMatchObject([
      { ...CART, measure: "requests.latency", quantile: 0.95, line: 2, lines: [3] },
    ]);
    expect(loaded.from("titled.csv")).toMatchObject([
      { workload: "cart", measure: "memory.used", values: [1.5e6, 2.5e6] },
      { workload: "redis-cart", values: [3e6], times: ["2024-03-12T10:01:00Z"] },
    ]);
  });

  test("a column may name each row's series, and a table may be pasted", () => {
    expect(loaded.from("long.tsv")).toMatchObject([
      { workload: "cart", values: [0.1, 0.2] },
      { workload: "worker", values: [0.3] },
    ]);
    expect(loaded.from("ticket.md")).toMatchObject([{ ...CART, values: [900], lines: [4] }]);
  });

  test("a spreadsheet may have a row of units, remarks, and dates that only the next day explains", () => {
    expect(loaded.from("sheet.csv")).toHaveLength(3);
    expect(loaded.from("sheet.csv")[0]).toMatchObject({
      unit: "milliseconds",
      times: ["2024-04-03T23:59:00Z", "2024-04-04T00:00:00Z"],
    });
  });

  test("a heading may be longer than the start by which a file is recognised", () => {
    expect(loaded.from("wide.csv").map(({ name }) => name)).toEqual(WIDE);
  });

  test("an idle host is on the scale of the others, and a row that is cut short is reported", () => {
    expect(loaded.from("hosts.csv")[0]!.values).toEqual([0.8, 0.9]);
    expect(loaded.warnings.join()).toContain("hosts.csv: line 4 is cut short");
  });
});

describe("a table's zone", () => {
  const local = { "metrics.csv": text("time,cart cpu", "2024-03-12 18:00:00,1") };
  const described = text(
    "$ kubectl describe pod cart-0",
    "Name:         cart-0",
    "Namespace:    shop",
    "Start Time:   Tue, 12 Mar 2024 17:00:00 +0800",
    "Status:       Running",
  );
  const logAt = (time: string) => text(`2024-03-12T${time}:00Z INFO started`);

  test.each([
    ["kubectl's", { "kubectl.txt": described, "app.log": logAt("10:00") }, "10:00", "UTC+08:00"],
    ["UTC where only that meets the logs", { "kubectl.txt": described, "app.log": logAt("18:00") }, "18:00", "UTC;"],
    ["UTC where nothing shows one", {}, "18:00", "UTC;"],
  ])("is %s, and said to be assumed", async (_name, others, time, zone) => {
    const { series, warnings } = await loadSeries({ ...local, ...others });
    expect(series[0]!.times).toEqual([`2024-03-12T${time}:00Z`]);
    expect(warnings.join()).toContain(`have no zone, and were read as ${zone}`);
  });

  test("is that of --tz", async () => {
    const { series, warnings } = await loadSeries(local, { zones: [{ zone: "Asia/Tokyo" }] });
    expect([series[0]!.times, warnings]).toEqual([["2024-03-12T09:00:00Z"], []]);
  });
});

test.each([
  text("@timestamp,kubernetes.pod.name,message", "2024-03-12T10:00:00Z,cart-0,started"),
  text("Time,Line", "2024-03-12T10:00:00Z,404"),
  text("time,level,status,what", "2024-03-12T10:00:00Z,error,500,it failed"),
  text("nr_periods 120", "nr_throttled 3"),
  text("10:00:00 starting the server", "10:00:01 listening on 8080"),
  text(
    "Linux 6.1.0 (db-1) \t03/12/24 \t_x86_64_\t(2 CPU)",
    "",
    "avg-cpu:  %user   %nice",
    "           1.00    0.00",
    "",
    "Device  tps",
    "sda  1.00",
  ),
])("is no file of metrics: %s", (head) => {
  expect(seriesReaderOf(head)).toBeUndefined();
});

test.each([
  ["1,234.5", false, 1234.5],
  ["1,234", false, 1234],
  ["1,234", true, 1.234],
  ["1.234,5", true, 1234.5],
  ["0,125", false, 0.125],
  ["1 234,5", true, 1234.5],
  ["1e-3", false, 0.001],
  ["500 µs", false, 0.5],
  ["128Mi", false, 2 ** 27],
  ["10.0.0.1", false, undefined],
  ["3 apples", false, undefined],
])("the cell %s", (cell, hasDecimalComma, value) => {
  expect(readCell(cell, hasDecimalComma)?.value).toBe(value);
});

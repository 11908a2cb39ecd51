import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { seriesReaderOf } from "../../src/parse/series/forms.ts";
import { text } from "../support/store.ts";
import { loadSeries, readAlone } from "./support.ts";

const START = 1710237600;
/** A sample every ten seconds. */
const over = (series: string, ...values: number[]) =>
  values.map((value, at) => `${series} ${value} ${START + 10 * at}`);
const HOST = 'instance="10.0.0.5:9100",job="node-exporter",namespace="monitoring",pod="node-exporter-x7k2p"';
const APP = 'instance="10.0.0.5:10250",namespace="shop",pod="cart-5d8f7c9b6d-x2k4p"';
const SERVER = 'instance="10.1.0.9:8080",namespace="shop",pod="cart-5d8f7c9b6d-x2k4p"';
const NODES = text(
  "$ kubectl get nodes -o wide",
  "NAME       STATUS   ROLES    AGE   VERSION   INTERNAL-IP",
  "worker-1   Ready    <none>   1d    v1.30.0   10.0.0.5",
);

const DUMP = text(
  ...over(`node_cpu_seconds_total{cpu="0",mode="idle",${HOST}}`, 100, 102, 110),
  ...over(`node_cpu_seconds_total{cpu="0",mode="user",${HOST}}`, 100, 104, 105),
  ...over(`node_cpu_seconds_total{cpu="0",mode="system",${HOST}}`, 100, 101, 102),
  ...over(`node_cpu_seconds_total{cpu="0",mode="iowait",${HOST}}`, 100, 103, 103),
  ...over(`node_memory_MemAvailable_bytes{${HOST}}`, 250, 100),
  ...over(`node_memory_MemTotal_bytes{${HOST}}`, 1000, 1000),
  ...over(`node_netstat_Tcp_RetransSegs{${HOST}}`, 10, 60),
  ...over(`container_cpu_usage_seconds_total{container="app",${APP}}`, 50, 55, 2),
  ...over(`container_cpu_usage_seconds_total{container="",${APP}}`, 50, 55, 60),
  ...over(`container_cpu_cfs_periods_total{container="app",${APP}}`, 0, 100, 100),
  ...over(`container_cpu_cfs_throttled_periods_total{container="app",${APP}}`, 0, 80, 80),
  ...over(`http_requests_total{code="200",${SERVER}}`, 0, 100, 190),
  `http_requests_total{code="503",${SERVER}} 5 ${START + 10}`,
  `http_requests_total{code="503",${SERVER}} 15 ${START + 20} # {trace_id="a b"} 1 ${START}`,
  ...over(`http_request_duration_seconds_bucket{le="0.1",${SERVER}}`, 0, 100, 100),
  ...over(`http_request_duration_seconds_bucket{le="1.0",${SERVER}}`, 0, 100, 180),
  ...over(`http_request_duration_seconds_bucket{le="+Inf",${SERVER}}`, 0, 100, 200),
  "# EOF",
);

const ETCD = text(
  "# HELP etcd_mvcc_db_total_size_in_bytes The size.",
  "# TYPE etcd_mvcc_db_total_size_in_bytes gauge",
  "etcd_mvcc_db_total_size_in_bytes 2.147483648e+09",
  "# TYPE etcd_debugging_mvcc_keys_total gauge",
  "etcd_debugging_mvcc_keys_total 900",
  "etcd_server_leader_changes_seen_total 7",
  'etcd_disk_wal_fsync_duration_seconds_bucket{le="0.008"} 90',
  'etcd_disk_wal_fsync_duration_seconds_bucket{le="0.016"} 100',
  'etcd_disk_wal_fsync_duration_seconds_bucket{le="+Inf"} 100',
  'go_gc_duration_seconds{quantile="0.5"} NaN',
);

const answer = (metric: object, ...values: string[]) => ({
  status: "success",
  data: { resultType: "matrix", result: [{ metric, values: values.map((value, at) => [START + 10 * at, value]) }] },
});

describe("Prometheus' metrics", () => {
  let loaded: Awaited<ReturnType<typeof loadSeries>>;
  const measured = (measure: string) => loaded.from("openmetrics").filter((series) => series.measure === measure);
  beforeAll(async () => {
    loaded = await loadSeries({
      "nodes.txt": NODES,
      "must-gather/monitoring/metrics/metrics.openmetrics.gz": gzipSync(DUMP),
      "must-gather/timestamp": "2024-03-12 10:05:00.000000000 +0000 UTC m=+0.1\n",
      "sosreport-cp1-2024-03-12-abc/sos_commands/etcd/curl_-s_http_..localhost_2379.metrics": ETCD,
      "sosreport-cp1-2024-03-12-abc/sos_commands/host/hostname": "cp1\n",
      "cpu throttling.json": JSON.stringify(answer({ pod: "cart-5d8f7c9b6d-x2k4p" }, "0.5", "NaN", "0.75"), null, 2),
      "raw.json": JSON.stringify(answer({ __name__: "queue_jobs_total", note: 'a "}] b' }, "10", "30")),
      "cut.json": JSON.stringify(answer({ __name__: "up" }, "1", "1")).slice(0, -9),
      "promtool.txt": text(
        `{__name__="up", job="api"} 1 ${START}000`,
        "what is this",
        ...over("go_threads", 1, 2, 3, 4, 5, 6, 7, 8, 9, 9),
      ),
      "ticket.md": text(
        "It has no leader:",
        "",
        "root@cp2:~# curl -s localhost:2381/metrics | grep leader",
        "etcd_server_has_leader 0",
      ),
    });
  });

  test("of node-exporter are about the node at its address", () => {
    expect(measured("cpu.busy")).toMatchObject([{ node: "worker-1", values: [50, 20] }]);
    expect(measured("cpu.busy")[0]).not.toHaveProperty("pod");
    expect(measured("cpu.iowait")).toMatchObject([{ values: [30, 0], lines: [11, 12] }]);
    expect(measured("memory.full")).toMatchObject([{ values: [75, 90] }]);
    expect(measured("network.retransmits")).toMatchObject([{ values: [5], times: ["2024-03-12T10:00:10Z"] }]);
  });

  test("of cAdvisor count each container once, through a reset", () => {
    expect(measured("cpu.used")).toMatchObject([
      { workload: "cart", container: "app", node: "worker-1", values: [0.5, 0.2] },
    ]);
    expect(measured("cpu.throttled")).toMatchObject([{ values: [80] }]);
  });

  test("of a server give its rate, its failures and its latency", () => {
    expect(measured("requests.rate")).toMatchObject([{ workload: "cart", values: [10, 10] }]);
    expect(measured("requests.failed")).toMatchObject([{ values: [0, 10] }]);
    expect(measured("requests.latency")).toMatchObject([
      { quantile: 0.5, values: [50, 662.5] },
      { quantile: 0.99, values: [99, 1000] },
    ]);
  });

  test("of a single scrape keep their gauges, and no total passes for a measure of that time", () => {
    const series = loaded.from("2379.metrics");
    const sinceStart = { labels: { since: "start" } };
    expect(series).toMatchObject([
      { component: "etcd", node: "cp1", unit: "bytes", values: [2 ** 31], times: ["2024-03-12T10:05:00Z"] },
      { name: "etcd_debugging_mvcc_keys_total", unit: "unknown", values: [900] },
      { ...sinceStart, unit: "count", values: [7] },
      { ...sinceStart, quantile: 0.5 },
      { ...sinceStart, name: "etcd_disk_wal_fsync_duration_seconds", quantile: 0.99, values: [15.2], lines: [8] },
    ]);
    expect(series.filter(({ measure }) => measure)).toEqual([]);
  });

  test("of a query go by their name, or else by their file's", () => {
    expect(loaded.from("throttling")).toMatchObject([
      { measure: "cpu.throttled", workload: "cart", values: [50, 75], lines: [13, 21] },
    ]);
    expect(loaded.from("raw.json")).toMatchObject([{ labels: { note: 'a "}] b' }, unit: "per-second", values: [2] }]);
  });

  test("are read from promtool's dump and from a ticket", () => {
    expect(loaded.from("promtool")[0]).toMatchObject({ name: "up", times: ["2024-03-12T10:00:00Z"] });
    expect(loaded.from("ticket.md")).toMatchObject([{ node: "cp2", component: "etcd", values: [0], lines: [4] }]);
  });

  test("say what could not be read", () => {
    expect(loaded.warnings).toEqual([
      expect.stringContaining("cut.json: it is cut short"),
      expect.stringContaining("promtool.txt: line 2 is no sample"),
    ]);
  });
});

test("secrets in labels and headings are masked", async () => {
  const { series } = await loadSeries({
    "scrape.txt": text('db_up{password="hunter2hunter2",url="postgres://bob:s3cr3tpass@db/"} 0'),
    "table.csv": text("time,postgres://bob:s3cr3tpass@db/ latency", "1710237600,5"),
  });
  expect(series).toHaveLength(2);
  expect(JSON.stringify(series)).not.toMatch(/hunter2|s3cr3t/);
});

test("past the limit there is a warning, and what a diagnosis uses is the last to go", async () => {
  const spare = Array.from({ length: 20 }, (_, at) => `go_info{number="${at}"} 1`);
  const { series, warnings } = await loadSeries(
    { "scrape.txt": text(...spare, "etcd_server_has_leader 1") },
    { limits: { series: 10 } },
  );
  expect(series.map(({ name }) => name)).toEqual([...Array(5).fill("go_info"), "etcd_server_has_leader"]);
  expect(warnings).toEqual([expect.stringMatching(/scrape\.txt: .* within 10 .* --max-series/)]);
});

test("any labels and values come back as they were written, however the bytes arrive", async () => {
  const label = fc.string({ unit: fc.constantFrom(...'a"\\{}[],=# é\n'), minLength: 1 });
  const values = fc.array(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    { minLength: 1 },
  );
  const holds = fc.asyncProperty(label, values, fc.integer({ min: 1, max: 90 }), async (note, numbers, chunkBytes) => {
    const forms = [
      text(...over(`jobs{note=${JSON.stringify(note)}}`, ...numbers)),
      JSON.stringify(answer({ __name__: "jobs", note }, ...numbers.map(String))),
    ];
    for (const form of forms) {
      expect(await readAlone(seriesReaderOf(form)!, Buffer.from(form), chunkBytes)).toMatchObject({
        samples: numbers.map((value, at) => ({ name: "jobs", labels: { note }, time: (START + 10 * at) * 1e6, value })),
        problems: [],
      });
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 100 });
});

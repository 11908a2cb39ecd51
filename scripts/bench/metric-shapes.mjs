// Inputs of metrics. In each, one node is short of CPU for its last hour, so that there is something to diagnose.
const END = Date.UTC(2024, 2, 12);
const [MINUTE, DAY] = [60_000, 86_400_000];
const MINUTES_OF_DAY = Array.from({ length: 1440 }, (_, minute) =>
  new Date(minute * MINUTE).toISOString().slice(11, 19),
);

/** The same scatter between 0 and 1 on every run. */
const noise = (number) => (Math.imul(number + 1, 2654435761) >>> 0) / 2 ** 32;
const cells = (values) =>
  values.map((value) => (typeof value === "number" ? value.toFixed(2) : value).padStart(10)).join("");

/** Each report's heading, and its rows for a minute that is this busy, from 0 to 1. */
const REPORTS = [
  [
    "CPU %user %nice %system %iowait %steal %idle",
    (busy) => [["all", 80 * busy, 0, 19 * busy, busy, 0, 100 - 100 * busy]],
  ],
  ["pswpin/s pswpout/s", () => [[0, 0]]],
  [
    "kbmemfree kbavail kbmemused %memused",
    (busy) => [["4000000", String(Math.round(12e6 - 2e6 * busy)), "12000000", 75]],
  ],
  ["runq-sz plist-sz ldavg-1 blocked", (busy) => [["1", "900", 30 * busy ** 3, "0"]]],
  ["DEV tps await %util", (busy) => ["sda", "sdb"].map((disk) => [disk, 90 * busy, 4 * busy, 20 * busy])],
  ["IFACE rxkB/s txkB/s", (busy) => [["eth0", 900 * busy, 700 * busy]]],
  ["IFACE rxerr/s rxdrop/s txdrop/s", () => [["eth0", 0, 0, 0]]],
  ["%scpu-10 %scpu", (busy) => [[90 * busy ** 3, 90 * busy ** 3]]],
];
const LEVELS = 200;

export function* sar(scale) {
  const rows = REPORTS.map(([, rowsOf]) =>
    Array.from({ length: LEVELS + 1 }, (_, level) => rowsOf(level / LEVELS).map(cells)),
  );
  for (let node = 0; node < Math.ceil(50 * scale); node++) {
    const root = `sosreport-worker-${node}-2024-03-12-abcdefg`;
    yield [`${root}/etc/timezone`, ["UTC\n"]];
    for (let day = 30; day > 0; day--) {
      const date = new Date(END - day * DAY).toISOString().slice(0, 10);
      const levelAt = (minute) =>
        node === 0 && day === 1 && minute >= 1380
          ? LEVELS
          : 20 + Math.floor(60 * noise(minute + 1440 * (day + 30 * node)));
      const tables = REPORTS.map(([heading], report) => {
        const lines = MINUTES_OF_DAY.flatMap((time, minute) =>
          rows[report][levelAt(minute)].map((row) => `${time}${row}\n`),
        );
        return `\n00:00:00${cells(heading.split(" "))}\n${lines.join("")}`;
      });
      yield [
        `${root}/var/log/sa/sar${date.replaceAll("-", "")}`,
        [`Linux 5.14.0 (worker-${node}) \t${date} \t_x86_64_\t(8 CPU)\n`, ...tables],
      ];
    }
  }
}

const SCRAPES = 720;
const SCRAPE_SECONDS = 30;
const BOUNDS = ["0.005", "0.01", "0.025", "0.05", "0.1", "0.25", "0.5", "1", "+Inf"];

/** `rate` gives a counter's growth in a second. Without it, the series is a gauge. */
function samplesOf(series, rate) {
  let total = 0;
  const lines = Array.from({ length: SCRAPES }, (_, scrape) => {
    const value = rate ? (total += SCRAPE_SECONDS * rate(scrape)) : 2e8 + 1e6 * noise(scrape);
    return `${series} ${value.toFixed(2)} ${END / 1000 - (SCRAPES - scrape) * SCRAPE_SECONDS}\n`;
  });
  return lines.join("");
}

function* metricsOfNode(node) {
  const host = `instance="worker-${node}",job="node-exporter",node="worker-${node}"`;
  const busy = (scrape) => (node === 0 && scrape >= SCRAPES - 120 ? 0.99 : 0.1 + 0.2 * noise(scrape));
  const modes = {
    user: (scrape) => 0.8 * busy(scrape),
    system: (scrape) => 0.2 * busy(scrape),
    idle: (scrape) => 1 - busy(scrape),
  };
  yield samplesOf(`node_pressure_cpu_waiting_seconds_total{${host}}`, (scrape) => busy(scrape) ** 3);
  for (let cpu = 0; cpu < 8; cpu++) {
    for (const [mode, rate] of Object.entries(modes))
      yield samplesOf(`node_cpu_seconds_total{cpu="${cpu}",${host},mode="${mode}"}`, rate);
  }
  for (let index = 0; index < 10; index++) {
    const pod = `container="app",instance="10.0.${node}.${index}:80",namespace="shop",pod="web${index}-${node}"`;
    yield samplesOf(`container_cpu_usage_seconds_total{${pod}}`, (scrape) => 0.2 + 0.05 * noise(scrape));
    yield samplesOf(`container_memory_working_set_bytes{${pod}}`);
    for (const [at, bound] of BOUNDS.entries()) {
      yield samplesOf(`http_request_duration_seconds_bucket{le="${bound}",${pod}}`, () => Math.min(10 * (at + 1), 60));
    }
  }
}

export function* openMetrics(scale) {
  function* chunks() {
    for (let node = 0, bytes = 0; bytes < scale * 500e6; node++) {
      for (const chunk of metricsOfNode(node)) {
        bytes += chunk.length;
        yield chunk;
      }
    }
    yield "# EOF\n";
  }
  yield ["must-gather/timestamp", ["2024-03-12 00:00:00.000000000 +0000 UTC m=+0.000000001\n"]];
  yield ["must-gather/monitoring/metrics/metrics.openmetrics", chunks()];
}

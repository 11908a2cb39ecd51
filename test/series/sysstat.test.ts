import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { saReaderOf } from "../../src/parse/series/sysstat/binary.ts";
import { text } from "../support/store.ts";
import { DAY_WITH_RESTART, saFile } from "./sa-file.ts";
import { loadSeries, readAlone } from "./support.ts";

const banner = (date: string, host = "db-1") => `Linux 6.1.0 (${host}) \t${date} \t_x86_64_\t(2 CPU)`;
const CPU = "CPU     %user     %nice   %system   %iowait    %steal     %idle";
const ALL = "all     30.00      0.00     10.00     30.00     15.00     15.00";
const cpuReport = (first: string, ...times: string[]) => [
  `${first}  ${CPU}`,
  ...times.map((time) => `${time}  ${ALL}`),
];

/** What sar prints for DAY_WITH_RESTART up to its restart, with this hour on the host's clock. */
const dayAsText = (hour: string) =>
  text(
    banner("03/12/24"),
    "",
    ...cpuReport(`${hour}:00:00`, `${hour}:01:00`, `${hour}:02:00`),
    `Average:  ${ALL}`,
    "",
    `${hour}:00:00    kbmemfree   kbavail kbmemused  %memused kbbuffers  kbcached    kbslab`,
    `${hour}:01:00       100000    600000    320000     32.00     50000    500000     30000`,
    "",
    `${hour}:00:00          DEV       tps     await     %util`,
    `${hour}:01:00          sda     10.00     35.00     75.00`,
    `${hour}:01:00        loop0     10.00     35.00     75.00`,
    "",
    `${hour}:00:00       call/s retrans/s    read/s`,
    `${hour}:01:00         9.00      9.00      9.00`,
  );

const VALUES = {
  "cpu.busy": 40,
  "cpu.iowait": 30,
  "cpu.steal": 15,
  "swap.traffic": 7,
  "memory.full": 40,
  "disk.busy": 75,
  "disk.latency": 35,
  "network.received": 2048,
  "network.sent": 1024,
  "network.retransmits": 1.5,
};
const TIMES = ["2024-03-12T10:01:00Z", "2024-03-12T10:02:00Z", "2024-03-12T10:41:00Z"];

describe("a binary file", () => {
  test.each([false, true])("gives sar's values, and none across a restart (big-endian: %s)", async (isBigEndian) => {
    const { series, nodes, warnings } = await loadSeries({ "renamed.bin": saFile(DAY_WITH_RESTART, { isBigEndian }) });
    expect(series).toMatchObject(
      Object.entries(VALUES).map(([measure, value]) => ({
        measure,
        node: "db-1",
        values: [value, value, value],
        times: TIMES,
      })),
    );
    expect(nodes).toEqual([{ name: "db-1", aliases: [] }]);
    expect(warnings).toEqual([]);
  });

  test("and the text of its day are one series, quoted from the text, in the zone that the binary shows", async () => {
    const { series, clocks } = await loadSeries({
      "sosreport-db-1-2024-03-12-abc/var/log/sa/sa12": saFile(DAY_WITH_RESTART, { hoursAhead: 9 }),
      "sosreport-db-1-2024-03-12-abc/sos_commands/sar/sar12": dayAsText("19"),
    });
    expect(Object.fromEntries(series.map(({ measure, values }) => [measure, values]))).toEqual(
      Object.fromEntries(Object.entries(VALUES).map(([measure, value]) => [measure, [value, value, value]])),
    );
    expect(series).toHaveLength(10);
    expect(series[0]).toMatchObject({ measure: "cpu.busy", times: TIMES, lines: [4, 5, undefined], line: 3 });
    expect(series.find(({ measure }) => measure === "disk.busy")?.device).toBe("sda");
    expect(clocks).toMatchObject([{ node: "db-1", zone: "UTC+09:00" }]);
  });

  test("of another version gets the command that converts it, and one that is cut short keeps its start", async () => {
    const { warnings, series } = await loadSeries({
      sa10: saFile(DAY_WITH_RESTART, { format: 0x2171 }),
      sa11: saFile(DAY_WITH_RESTART, { format: 0x2170 }),
      sa12: saFile(DAY_WITH_RESTART).subarray(0, -600),
    });
    expect(warnings).toEqual([
      expect.stringMatching(/sa10: .* sysstat 10\.1\.5, which is not read; convert it with: sadf -c sa10 > sa10\.new/),
      expect.stringContaining("sadf -x sa11 -- -A"),
      expect.stringContaining("sa12: it ends in the middle of a record"),
    ]);
    expect(series[0]!.times).toEqual(TIMES.slice(0, 2));
  });

  test("gives the same however its bytes arrive, and only finite numbers whichever are damaged", async () => {
    const whole = saFile(DAY_WITH_RESTART);
    const read = saReaderOf(whole)!;
    const expected = await readAlone(read, whole);
    const damage = fc.array(fc.tuple(fc.integer({ min: 8, max: whole.length - 1 }), fc.nat(255)), { maxLength: 6 });
    const holds = fc.asyncProperty(fc.integer({ min: 1, max: 700 }), damage, async (chunkBytes, changes) => {
      expect(await readAlone(read, whole, chunkBytes)).toEqual(expected);
      const damaged = Buffer.from(whole);
      for (const [at, byte] of changes) damaged[at] = byte;
      const { samples } = await readAlone(read, damaged, chunkBytes);
      expect(samples.filter(({ time, value }) => !Number.isFinite(time + value))).toEqual([]);
    });
    await fc.assert(holds, { seed: 1, numRuns: 150 });
  });
});

describe("sar's text", () => {
  let loaded: Awaited<ReturnType<typeof loadSeries>>;
  const busy = (file: string) => loaded.from(file).find(({ measure }) => measure === "cpu.busy");
  const report = (host: string, date: string, ...lines: string[]) => text(banner(date, host), "", ...lines);

  beforeAll(async () => {
    const twelveHour = report(
      "american",
      "03/11/2024",
      ...cpuReport("11:50:01 AM", "12:00:01 PM", "11:50:01 PM", "12:00:01 AM"),
    );
    loaded = await loadSeries({
      "app.log": text("2024-03-12T11:00:00Z INFO started"),
      "twelve-hour.txt": twelveHour,
      "windows.txt": Buffer.from(
        `\ufeff${twelveHour.replace("american", "windows").replaceAll("\n", "\r\n")}`,
        "utf16le",
      ),
      "german.txt": report(
        "german",
        "12.03.2024",
        ...cpuReport("10:00:01", "10:10:01"),
        `Durchschn.: ${ALL}`,
      ).replaceAll(/(?<=  \d+)\./g, ","),
      "british.txt": report("british", "12/03/24", ...cpuReport("10:00:01", "10:10:01")),
      "named/sar03": report("named", "12/03/23", ...cpuReport("10:00:01", "10:10:01")),
      "japanese.txt": report(
        "japanese",
        "2024年03月12日",
        ...cpuReport("10時00分01秒", "10時10分01秒"),
        `平均値: ${ALL}`,
      ),
      "restart.txt": report(
        "restarted",
        "2024-03-11",
        ...cpuReport("00:00:01", "00:10:01"),
        "00:00:01  kbmemfree kbmemused  %memused kbbuffers  kbcached",
        "00:10:01     100000    900000     90.00     50000    500000",
        "",
        "23:40:00     LINUX RESTART\t(2 CPU)",
        ...cpuReport("23:50:01", "23:55:01", "00:00:01"),
        "23:50:01  kbmemfree kbmemused  %memused kbbuffers  kbcached",
        "23:55:01     100000    900000     90.00     50000    500000",
        "00:00:01     100000    900000     90.00     50000    500000",
      ),
      "indian/sar12": report(
        "indian",
        "12/03/24",
        ...cpuReport("10:00:01  IST", "10:10:01  IST"),
        "",
        `Average:  ${CPU}`,
        `Average:  ${ALL}`,
        "Summary:    5199   19.34 /dev/vda",
        "",
      ),
      "human.txt": report(
        "human",
        "2024-03-12",
        "10:00:00  rxkB/s txkB/s IFACE",
        "10:01:00  2.0M 1.5k eth0",
        "10:01:00  2.0M 1.5k veth12ab",
      ),
      "ticket.md": text(
        "The database stalls. This is what I saw:",
        "",
        "> $ sar -u",
        `> ${banner("03/12/24", "pasted")}`,
        ">",
        ...cpuReport("09:00:01", "09:10:01").map((line) => `> ${line}`),
        "> ...",
        `> 09:50:01  ${ALL}`,
        "",
        "Any idea?",
      ),
      "undated.md": text(
        "Here is the load:",
        "```",
        "[root@undated ~]# sar -u | tail",
        ...cpuReport("22:00:01", "22:10:01"),
        "```",
      ),
      "day.xml": text(
        '<?xml version="1.0" encoding="UTF-8"?>',
        "<sysstat><sysdata-version>3.11</sysdata-version>",
        '<host nodename="xml"><number-of-cpus>4</number-of-cpus><statistics>',
        '<timestamp date="2024-03-12" time="10:01:00" utc="1" interval="60">',
        '<cpu number="all" iowait="30.00" steal="15.00" idle="15.00"/>',
        '<cpu number="0" iowait="1.00" steal="1.00" idle="1.00"/>',
        '<memory unit="kB"><memfree>100000</memfree>',
        "<avail>600000</avail>",
        "<memused>400000</memused><memused-percent>40.00</memused-percent></memory>",
        '<queue runq-sz="8" ldavg-1="5.55"/><net-nfs call="1.00" retrans="9.00"/>',
        "</timestamp></statistics></host></sysstat>",
      ),
    });
  });

  test.each([
    ["twelve-hour.txt", ["2024-03-11T12:00:01Z", "2024-03-11T23:50:01Z", "2024-03-12T00:00:01Z"]],
    ["windows.txt", ["2024-03-11T12:00:01Z", "2024-03-11T23:50:01Z", "2024-03-12T00:00:01Z"]],
    ["german.txt", ["2024-03-12T10:10:01Z"]],
    ["british.txt", ["2024-03-12T10:10:01Z"]],
    ["indian", ["2024-03-12T10:10:01Z"]],
    ["sar03", ["2023-12-03T10:10:01Z"]],
    ["japanese.txt", ["2024-03-12T10:10:01Z"]],
    ["restart.txt", ["2024-03-11T00:10:01Z", "2024-03-11T23:55:01Z", "2024-03-12T00:00:01Z"]],
    ["ticket.md", ["2024-03-12T09:10:01Z", "2024-03-12T09:50:01Z"]],
    ["undated.md", ["2024-03-11T22:10:01Z"]],
    ["day.xml", ["2024-03-12T10:01:00Z"]],
  ])("%s has its times", (file, times) => {
    expect(busy(file)).toMatchObject({ times, values: times.map(() => 40) });
  });

  test("an old version's memory leaves the page cache out, and each report begins its day anew", () => {
    expect(loaded.from("restart.txt").at(-1)).toMatchObject({
      measure: "memory.full",
      values: [35, 35, 35],
      times: busy("restart.txt")!.times,
    });
  });

  test("sizes for people are scaled, and pods' interfaces left out", () => {
    expect(loaded.from("human.txt")).toMatchObject([
      { device: "eth0", values: [2 * 2 ** 20] },
      { device: "eth0", values: [1536] },
    ]);
  });

  test("a paste keeps its line numbers and its host, and says when its date is a guess", () => {
    expect(busy("ticket.md")).toMatchObject({ node: "pasted", lines: [7, 9] });
    expect(busy("undated.md")?.node).toBe("undated");
    expect(loaded.warnings.join()).toContain("undated.md have no date");
    expect(loaded.warnings.join()).not.toContain("Could not read");
  });

  test("sadf's XML gives the same measures", () => {
    expect(loaded.from("day.xml").slice(3)).toMatchObject([
      { measure: "memory.full", values: [40], lines: [8] },
      { measure: "cpu.load", values: [5.55], labels: { cpus: "4" } },
    ]);
  });

  test("says so if other lines follow a long report", async () => {
    const rows = Array.from({ length: 1400 }, (_, minute) =>
      new Date(60_000 * (minute + 1)).toISOString().slice(11, 19),
    );
    const { warnings } = await loadSeries({
      "out.txt": report("db-1", "2024-03-12", ...cpuReport("00:00:00", ...rows), "kernel: oops"),
    });
    expect(warnings.join()).toContain("line 1404 is no part of sar's report");
  });

  test("is on the host's clock, and keeps to --since", async () => {
    const root = "sosreport-db-1-2024-03-12-abc";
    const tree = { [`${root}/etc/timezone`]: "America/New_York\n", [`${root}/var/log/sa/sar12`]: dayAsText("06") };
    const { series } = await loadSeries(tree, { since: Date.parse("2024-03-12T10:01:30Z") });
    expect(series.map(({ times }) => times)).toEqual([[TIMES[1]], [TIMES[1]], [TIMES[1]]]);
  });
});

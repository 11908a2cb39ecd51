import { describe, expect, test } from "vitest";
import { JOURNAL, loadFiles, podLog, sosreport, text } from "../support/store.ts";

const journal = (...times: string[]) =>
  text(...times.map((time, index) => `${time} cp-1 systemd[1]: Started job ${index}.`));
const klog = (...times: string[]) => text(...times.map((time) => `I${time}.000000       1 main.go:1] working`));
const crio = (local: string, utc: string) => `${local} cp-1 crio[7]: time="${utc}" level=info msg="pulled"`;

async function timesOf(...args: Parameters<typeof loadFiles>) {
  return (await loadFiles(...args)).lines.map(({ at }) => at);
}

describe("zones", () => {
  test.each([
    ["timedatectl", { "sos_commands/systemd/timedatectl": "Time zone: Asia/Kolkata (IST, +0530)\n" }],
    [
      "timedatectl's offset, if the name is unknown",
      { "sos_commands/systemd/timedatectl": "Time zone: n/a (IST, +0530)\n" },
    ],
    ["/etc/timezone", { "etc/timezone": "Asia/Kolkata\n" }],
    ["date beside date --utc", { "sos_commands/date/date": "Tue Mar 12 15:49:58 IST 2024\n" }],
    ["date with the day first and twelve hours", { "sos_commands/date/date": "Tue 12 Mar 2024 03:49:58 PM IST\n" }],
  ])("come from %s", async (_, files) => {
    const { lines, warnings } = await loadFiles(
      sosreport({ [JOURNAL]: journal("Mar 12 15:30:00"), ...files }, { zone: "" }),
    );
    expect(lines).toMatchObject([{ at: "2024-03-12T10:00:00Z", timeQuality: "exact" }]);
    expect(warnings).toEqual([]);
  });

  test("are inferred, with the year, from lines that carry two clocks", async () => {
    const { lines, clocks } = await loadFiles({
      "node.log": text(crio("Mar 12 19:00:00", "2023-03-12T10:00:00Z")) + journal("Mar 12 19:05:00"),
    });
    expect(lines[1]).toMatchObject({ at: "2023-03-12T10:05:00Z", timeQuality: "assumed" });
    expect(clocks).toMatchObject([{ node: "cp-1", zone: "UTC+09:00", assumed: true }]);
  });

  test("are inferred on both sides of a change of season", async () => {
    const log = text(crio("Mar 30 12:00:00", "2024-03-30T11:00:00Z"), crio("Apr  1 12:00:00", "2024-04-01T10:00:00Z"));
    expect(await timesOf({ "node.log": log })).toEqual(["2024-03-30T11:00:00Z", "2024-04-01T10:00:00Z"]);
  });

  test("are inferred from the offset that the host's container runtime writes", async () => {
    const files = {
      [JOURNAL]: journal("Mar 12 07:00:00"),
      [podLog()]: text("2024-03-12T07:01:00.5-03:00 stdout F up"),
    };
    expect(await timesOf(sosreport(files, { zone: "" }))).toEqual(["2024-03-12T10:00:00Z", "2024-03-12T10:01:00.500Z"]);
  });

  test("are inferred from a neighbouring line that states its own", async () => {
    const log = text('{"level":"info","ts":"2024-03-12T10:00:00Z","msg":"up"}') + klog("0312 18:00:02");
    expect((await timesOf({ "app.log": log.repeat(2) })).slice(2)).toEqual([
      "2024-03-12T10:00:00Z",
      "2024-03-12T10:00:02Z",
    ]);
  });

  test("are not inferred from the pauses of a job that runs every hour", async () => {
    const run = (hour: number) =>
      klog(`0312 ${hour}:00:00`) + text(`{"level":"info","ts":"2024-03-12T${hour}:00:01Z","msg":"done"}`);
    expect((await timesOf({ "app.log": [10, 11, 12, 13, 14].map(run).join("") }))[0]).toBe("2024-03-12T10:00:00Z");
  });

  test("of a journal that was printed in UTC are not the host's", async () => {
    const heading = "-- Logs begin at Mon 2024-03-11 08:00:00 UTC, end at Tue 2024-03-12 10:19:00 UTC. --\n";
    const inUtc = text(...[1, 2, 3].map((second) => crio(`Mar 12 10:00:0${second}`, `2024-03-12T10:00:0${second}Z`)));
    for (const log of [heading + journal("Mar 12 10:00:01"), inUtc]) {
      expect((await timesOf(sosreport({ [JOURNAL]: log }, { zone: "Asia/Tokyo" })))[0]).toBe("2024-03-12T10:00:01Z");
    }
  });

  test("are UTC, with a warning, when nothing gives one", async () => {
    const { lines, warnings } = await loadFiles(sosreport({ [JOURNAL]: journal("Mar 12 10:00:00") }, { zone: "" }));
    expect(lines).toMatchObject([{ at: "2024-03-12T10:00:00Z", timeQuality: "assumed" }]);
    expect(warnings).toEqual([expect.stringMatching(/on cp-1 were read as UTC.*--tz/)]);
  });

  test("are borrowed, with a warning, from the only zone that other hosts show", async () => {
    const { lines, warnings } = await loadFiles({
      ...sosreport({ [JOURNAL]: journal("Mar 12 19:00:00") }, { zone: "" }),
      ...sosreport({}, { host: "cp-2", zone: "Asia/Tokyo" }),
    });
    expect(lines[0]?.at).toBe("2024-03-12T10:00:00Z");
    expect(warnings).toEqual([expect.stringMatching(/on cp-1 were read as Asia\/Tokyo/)]);
  });

  test("follow --tz, for one node or for all", async () => {
    const files = { "nodes.log": text("Mar 12 12:00:00 cp-1 a[1]: x", "Mar 12 12:00:00 cp-2 a[1]: x") };
    const zones = [{ zone: "+02:00" }, { node: "CP-2", zone: "America/Sao_Paulo" }];
    expect(await timesOf(files, { year: 2024, zones })).toEqual(["2024-03-12T10:00:00Z", "2024-03-12T15:00:00Z"]);
    await expect(loadFiles(files, { zones: [{ node: "cp-9", zone: "UTC" }] })).rejects.toThrow(
      /cp-9.*it has cp-1, cp-2/,
    );
    await expect(loadFiles(files, { zones: [{ zone: "local" }] })).rejects.toThrow(/local is neither/);
  });
});

describe("a container", () => {
  const PLAIN_LOG = "var/log/kube-scheduler.log";

  test("has its time from the runtime's prefix, whatever its own clock says", async () => {
    const files = { [podLog()]: `2024-03-12T10:00:00.000000000Z stderr F ${klog("0312 03:00:00")}` };
    expect(await timesOf(sosreport(files, { zone: "Asia/Tokyo" }))).toEqual(["2024-03-12T10:00:00Z"]);
  });

  test("without a prefix writes UTC, whatever its host's zone", async () => {
    expect(await timesOf(sosreport({ [PLAIN_LOG]: klog("0312 10:00:00") }, { zone: "Asia/Tokyo" }))).toEqual([
      "2024-03-12T10:00:00Z",
    ]);
  });

  test("shares its host's zone if UTC would put it in the future", async () => {
    expect(await timesOf(sosreport({ [PLAIN_LOG]: klog("0312 19:00:00") }, { zone: "Asia/Tokyo" }))).toEqual([
      "2024-03-12T10:00:00Z",
    ]);
  });
});

describe("daylight saving", () => {
  const inNewYork = (utc: string, ...times: string[]) =>
    timesOf(sosreport({ [JOURNAL]: journal(...times) }, { utc, zone: "America/New_York" }));

  test("skips an hour in spring", async () => {
    expect(await inNewYork("Tue Mar 12 10:20:00 UTC 2024", "Mar 10 01:59:59", "Mar 10 03:00:00")).toEqual([
      "2024-03-10T06:59:59Z",
      "2024-03-10T07:00:00Z",
    ]);
  });

  test("passes an hour twice in autumn, and a line that is a little late stays in its own", async () => {
    const times = ["01:30:00", "01:29:58", "01:59:00", "01:01:00", "01:45:00", "02:00:00"].map(
      (time) => `Nov  3 ${time}`,
    );
    const utc = (await inNewYork("Mon Nov  4 10:00:00 UTC 2024", ...times)).map((at) => at?.slice(11, 19));
    expect(utc).toEqual(["05:30:00", "05:29:58", "05:59:00", "06:01:00", "06:45:00", "07:00:00"]);
  });
});

describe("years", () => {
  const yearsOf = async (utc: string, ...days: string[]) =>
    (await timesOf(sosreport({ [JOURNAL]: journal(...days.map((day) => `${day} 12:00:00`)) }, { utc }))).map((at) =>
      at?.slice(0, 10),
    );

  test("count back from collection, across New Year", async () => {
    expect(await yearsOf("Mon Jan  2 00:10:00 UTC 2023", "Dec 31", "Jan  1")).toEqual(["2022-12-31", "2023-01-01"]);
  });

  test("reach further back in a log of more than twelve months", async () => {
    const days = await yearsOf("Tue Mar 12 13:00:00 UTC 2024", "Mar 10", "Apr  1", "Oct  1", "Feb 29", "Mar 10");
    expect(days).toEqual(["2023-03-10", "2023-04-01", "2023-10-01", "2024-02-29", "2024-03-10"]);
  });

  test("are not moved by a line from a clock that was not yet set", async () => {
    expect(await yearsOf("Wed Nov 20 13:00:00 UTC 2024", "Nov 18", "Jan  1", "Nov 19")).toEqual([
      "2024-11-18",
      "2024-01-01",
      "2024-11-19",
    ]);
  });

  test("come from another file's times, with a warning", async () => {
    const { lines, warnings } = await loadFiles({
      "a.log": klog("1231 23:00:00"),
      "b.log": text("2021-01-01T01:00:00Z up"),
    });
    expect(lines[0]?.at).toBe("2020-12-31T23:00:00Z");
    expect(warnings).toContainEqual(expect.stringContaining("--year"));
  });

  test("stay unknown when nothing gives one, with the order kept across New Year", async () => {
    const { yearKnown, files, lines } = await loadFiles({ "a.log": klog("1231 23:59:00", "0101 00:01:00") });
    expect(yearKnown).toBe(false);
    expect(files).toEqual([{ path: "a.log", status: "parsed", lines: 2 }]);
    expect(lines[1]!.time! - lines[0]!.time!).toBe(120_000);
  });

  test("follow --year, which is that of the end of the logs", async () => {
    expect(await timesOf({ "a.log": klog("1231 23:59:00", "0101 00:01:00") }, { year: 2019 })).toEqual([
      "2018-12-31T23:59:00Z",
      "2019-01-01T00:01:00Z",
    ]);
  });
});

describe("boots", () => {
  const DMESG = "sos_commands/kernel/dmesg";
  const BOOT = "-- Boot 0123456789abcdef0123456789abcdef --\n";
  const lastOf = async (files: Record<string, string>) =>
    (await loadFiles(sosreport(files))).lines.findLast(({ text }) => text === "eth0: up")?.at;

  test.each([
    ["/proc/stat", { "proc/stat": "btime 1710237600\n" }],
    [
      "the list of boots",
      {
        "sos_commands/systemd/journalctl_--list-boots":
          " 0 0123456789abcdef0123456789abcdef Tue 2024-03-12 10:00:00 UTC—Tue 2024-03-12 10:19:00 UTC\n",
      },
    ],
    ["the journal", { [JOURNAL]: text("Mar 12 10:00:00 cp-1 kernel: Linux version 6.1.0") }],
    ["uptime", { "sos_commands/host/uptime": " 10:20:00 up 20 min,  1 user\n" }],
    [
      "its own note of the time",
      {
        [DMESG]: text(
          "[    2.000000] audit: type=2000 audit(1710237602.000:1): initialized",
          "[  754.000000] eth0: up",
        ),
      },
    ],
  ])("place dmesg by %s", async (_, files) => {
    expect(await lastOf({ [DMESG]: text("[  754.000000] eth0: up"), ...files })).toBe("2024-03-12T10:12:34Z");
  });

  test("that are unknown leave dmesg without a time", async () => {
    expect((await loadFiles(sosreport({ [DMESG]: text("[  754.000000] eth0: up") }))).lines).toMatchObject([
      { time: undefined, timeQuality: "none" },
    ]);
  });

  test("each place their own part of a log that counts from several", async () => {
    const files = {
      [DMESG]: text("[  600.000000] going down", "[    5.000000] coming up"),
      [JOURNAL]: text(
        "Mar 12 08:00:00 cp-1 kernel: Linux version 6.1.0",
        "Mar 12 09:00:00 cp-1 kernel: Linux version 6.1.0",
      ),
    };
    expect((await timesOf(sosreport(files))).slice(0, 2)).toEqual(["2024-03-12T08:10:00Z", "2024-03-12T09:00:05Z"]);
  });

  test("count once, though each unit's log notes them at its own next line", async () => {
    const unit = (name: string, back: string) => ({
      [`sos_commands/kubernetes/journalctl_--no-pager_--unit_${name}`]: `Mar 12 08:59:00 cp-1 ${name}[1]: stopping\n${BOOT}Mar 12 ${back} cp-1 ${name}[1]: starting\n`,
    });
    const { clocks } = await loadFiles(sosreport({ ...unit("crio", "09:01:00"), ...unit("kubelet", "09:07:00") }));
    expect(clocks[0]?.boots).toEqual([Date.parse("2024-03-12T09:01:00Z")]);
  });
});

describe("wrong clocks", () => {
  test("a step is noted once, and the times around it stay as written", async () => {
    const log = text(
      "Mar 12 10:10:00 cp-1 a[1]: before",
      "Mar 12 10:00:00 cp-1 chronyd[2]: System clock was stepped by -600.5 seconds",
    );
    const { clocks, lines } = await loadFiles(sosreport({ [JOURNAL]: log, "var/log/messages": log }));
    expect(clocks[0]?.steps).toMatchObject([{ byMs: -600_500, line: 2, time: Date.parse("2024-03-12T10:00:00Z") }]);
    expect(lines.map(({ at }) => at)).toEqual(["2024-03-12T10:10:00Z", "2024-03-12T10:00:00Z"]);
  });

  test("a step of no stated size counts when it went back, since one forward may be mere quiet", async () => {
    const changed = (time: string) => `Mar 12 ${time} cp-1 systemd[1]: Time has been changed`;
    const { clocks } = await loadFiles(
      sosreport({ [JOURNAL]: journal("Mar 12 09:00:00") + text(changed("10:00:00"), changed("09:55:00")) }),
    );
    expect(clocks[0]?.steps).toMatchObject([{ byMs: -300_000, line: 3 }]);
  });

  test("skew comes from chrony", async () => {
    const { clocks } = await loadFiles(
      sosreport({
        "sos_commands/chrony/chronyc_tracking": "System time     : 95.250000000 seconds slow of NTP time\n",
      }),
    );
    expect(clocks).toMatchObject([{ node: "cp-1", skewMs: -95_250, basis: expect.stringContaining("95.3 s behind") }]);
  });

  test("skew comes from pods that all start the same time off their binding, and not from pods that waited", async () => {
    const at = (seconds: number) => new Date(Date.UTC(2024, 2, 12, 10, 0, seconds)).toISOString();
    const pods = (nodeName: string, delays: number[]) =>
      delays.map((delay, index) => ({
        kind: "Pod",
        metadata: { name: `${nodeName}-${index}`, namespace: "shop" },
        spec: { nodeName },
        status: {
          startTime: at(index * 100 + delay),
          conditions: [{ type: "PodScheduled", lastTransitionTime: at(index * 100) }],
        },
      }));
    const items = [
      ...pods("ahead", [300, 301, 300]),
      ...pods("was-down", [300, 200, 100]),
      ...pods("right", [0, 1, 0]),
    ];
    const { clocks } = await loadFiles({ "pods.json": JSON.stringify({ kind: "List", items }, null, 2) });
    expect(clocks).toMatchObject([{ node: "ahead", skewMs: 300_000 }]);
  });
});

describe("--since and --until", () => {
  const window = { since: Date.parse("2024-03-12T10:01:00Z"), until: Date.parse("2024-03-12T10:02:00Z") };

  test("keep what lies between them, ends included, and what has no time", async () => {
    const stamped = text(...[0, 1, 2, 3].map((minute) => `2024-03-12T10:0${minute}:00Z minute ${minute}`));
    const { lines, files } = await loadFiles(
      sosreport({ [podLog()]: stamped, [podLog("web-1")]: "untimed\n" }),
      window,
    );
    expect(lines.map((line) => line.text)).toEqual(["minute 1", "minute 2", "untimed"]);
    expect(files).toContainEqual(expect.objectContaining({ lines: 4, firstTime: "2024-03-12T10:00:00.000Z" }));
  });

  test("need a year", async () => {
    await expect(loadFiles({ "a.log": klog("0312 10:01:30") }, window)).rejects.toThrow(/need --year/);
  });
});

import { createHash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Budget } from "../../src/report/budget.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/model/durations.ts";
import { nodeNameShortener } from "../../src/report/node-names.ts";
import { patternRow } from "../../src/report/tables/patterns.ts";
import { ticksOf } from "../../src/report/ticks.ts";
import { chooseBuckets } from "../../src/report/timeline/buckets.ts";
import { LaneTree } from "../../src/report/timeline/lane-tree.ts";
import { barsOf } from "../../src/report/timeline/transitions.ts";
import { Clock } from "../../src/viewer/clock.ts";
import { gapsIn } from "../../src/viewer/timeline/track.ts";

describe("the budget", () => {
  it("keeps the first rows that fit their share, and counts them all", async () => {
    const rows = Array.from({ length: 1000 }, (_, index) => createHash("sha256").update(String(index)).digest("hex"));
    const budget = new Budget(40_000, undefined);
    const kept = await budget.keepRows("files", rows, { share: 0.25 });
    const [part] = budget.parts;
    expect(JSON.parse(gunzipSync(Buffer.from(part.data, "base64")).toString())).toEqual(rows.slice(0, kept));
    expect(part.total).toBe(1000);
    expect(budget.left).toBeGreaterThanOrEqual(30_000);
    expect(budget.left).toBeLessThan(33_000);
  });
});

describe("buckets", () => {
  it("are finer during the incident, and line up with the coarse ones", () => {
    const logs = [{ lines: 1e6, firstTime: 0, lastTime: DAY }];
    expect(chooseBuckets(logs, { start: 61 * MINUTE, end: 69 * MINUTE }, 1000)).toEqual({
      coarse: 5 * MINUTE,
      fine: 2 * SECOND,
      focusStart: 60 * MINUTE,
      focusEnd: 70 * MINUTE,
    });
  });
});

describe("lanes", () => {
  it("are shared once the tree is full, so that no log goes uncounted", () => {
    const tree = new LaneTree(3);
    const own = tree.speaker({ node: "a", component: "app", namespace: "shop", pod: "app-1" });
    const shared = tree.speaker({ node: "a", component: "app", namespace: "shop", pod: "app-2" });
    expect([own, shared].map((lane) => tree.at(lane).label)).toEqual(["shop/app-1", "app"]);
    expect(tree.overflowed).toBe(true);
  });

  it("hold a state until the next one, whatever the order and repeats", () => {
    const [ready, notReady] = [
      { state: "good", label: "Ready" },
      { state: "bad", label: "NotReady" },
    ] as const;
    expect(
      barsOf(
        [
          { time: 30, ...ready },
          { time: 10, ...notReady },
          { time: 20, ...notReady },
        ],
        50,
      ),
    ).toEqual([
      { start: 10, end: 30, ...notReady },
      { start: 30, end: 50, ...ready },
    ]);
  });
});

describe("a pattern's trend", () => {
  const steady = {
    id: "1",
    template: "x",
    levels: [0, 0, 120],
    count: 120,
    since: 60,
    first: 0,
    last: 2 * HOUR,
    logsStart: 0,
    logsEnd: 2 * HOUR,
  };
  it.each([
    ["", {}],
    ["new", { since: 120, first: HOUR }],
    ["surging", { since: 110 }],
    ["stopped", { since: 0, last: HOUR / 2 }],
    ["new, stopped", { since: 120, first: HOUR, last: HOUR + MINUTE }],
    // A log that begins with the incident cannot tell what is new.
    ["", { since: 120, first: HOUR, logsStart: HOUR }],
  ])("is %j for %j", (trend, changes) => {
    const pattern = {
      ...steady,
      ...changes,
      nodes: [],
      nodeCount: 0,
      components: [],
      namespaces: [],
      example: { source: 0, line: 1 },
    };
    expect(patternRow(pattern, HOUR).status).toBe(trend);
  });
});

describe("clocks", () => {
  it("follow daylight saving and fixed offsets", () => {
    const berlin = new Clock("Europe/Berlin", true);
    expect(berlin.time(Date.parse("2024-03-31T00:59:59Z"))).toBe("01:59:59");
    expect(berlin.time(Date.parse("2024-03-31T01:00:00.25Z"))).toBe("03:00:00.250");
    expect(new Clock("UTC-03:30", false).day(Date.parse("2000-03-01T02:00:00Z"))).toBe("29 Feb");
  });

  it("put ticks on the round times of their zone", () => {
    expect(ticksOf({ start: 0, end: 2 * HOUR }, 2, 5.5 * HOUR)).toEqual([
      { time: HOUR / 2, label: "06:00" },
      { time: 1.5 * HOUR, label: "07:00" },
    ]);
  });
});

describe("short node names", () => {
  it.each([
    [["shop-prod-x7k2p-master-0", "shop-prod-x7k2p-worker-a-9zt"], "etcd on …master-0"],
    [["shop-prod-x7k2p-master-0", "shop-prod-x7k2p-master-1"], "etcd on …master-0"],
    [["ip-10-0-1-5.eu-west-1.compute.internal", "ip-10-0-2-7.eu-west-1.compute.internal"], "etcd on ip-10-0-1-5"],
    [["cp-1", "worker-1"], "etcd on cp-1"],
  ])("of %j keep what differs", (nodes, shortened) => {
    expect(nodeNameShortener(nodes)(`etcd on ${nodes[0]}`)).toBe(shortened);
  });
});

describe("hatching", () => {
  const spans = (...pairs: number[][]) => pairs.map(([start, end]) => ({ start, end }));

  it("fills the time before, between and after what is covered", () => {
    expect(gapsIn({ covered: spans([-9, -5], [10, 20], [30, 40]) }, { start: 0, end: 50 })).toEqual(
      spans([0, 10], [20, 30], [40, 50]),
    );
  });

  it("fills a lane that has no log at all", () => {
    expect(gapsIn({ covered: [] }, { start: 0, end: 50 })).toEqual(spans([0, 50]));
  });
});

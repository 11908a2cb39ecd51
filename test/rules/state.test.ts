import { describe, expect, test } from "vitest";
import { evaluate, signalsOf } from "./support.ts";

const POD = `apiVersion: v1
kind: Pod
metadata: { name: ledger-0, namespace: billing, labels: { example.org/tier: gold } }
spec:
  nodeName: node-a
  containers: [{ name: app, resources: { limits: { memory: 512Mi, cpu: 100m } } }]
status:
  startTime: "2024-03-12T09:00:00Z"
  conditions:
    - { type: Initialized, status: "True" }
    - { type: Ready, status: "False", message: the pump jammed }
`;

const EVENT = `apiVersion: v1
kind: Event
metadata: { name: ledger-0.1, namespace: billing }
involvedObject: { kind: Pod, name: ledger-0, namespace: billing }
type: Warning
reason: Stuck
message: the pump jammed
count: 7
firstTimestamp: "2024-03-12T10:00:00Z"
lastTimestamp: "2024-03-12T10:06:00Z"
`;

describe("objects", () => {
  test.each([
    [{ field: "status.conditions[type=Ready].status", is: "False" }, true],
    [{ field: "status.conditions[type=Initialized].status", is: "False" }, false],
    [{ field: 'metadata.labels["example.org/tier"]', matches: "^go" }, true],
    [{ field: "spec.containers[].resources.limits.memory", above: 500e6 }, true],
    [{ field: "spec.containers[].resources.limits.cpu", above: 0.2 }, false],
    [{ field: "spec.priority", exists: false }, true],
    [{ field: "spec.constructor", exists: true }, false],
    [{ field: "status.startTime", beforeCollection: true }, true],
  ])("%j holds: %s", async (where, holds) => {
    const rule = { when: { object: { kind: "Pod", where: [where] } } };
    expect(await signalsOf(rule, { objects: POD, collectedAt: "2024-03-12T10:00:00Z" })).toHaveLength(holds ? 1 : 0);
  });

  test("a log matcher reads a status's message, and quotes its field", async () => {
    const [signal] = await signalsOf({ per: "pod" }, { objects: POD });
    expect(signal).toMatchObject({ node: "node-a", pods: ["billing/ledger-0"] });
    expect(signal!.quotes[0]!.text).toBe("status.conditions[type=Ready].message: the pump jammed");
  });
});

describe("events", () => {
  test("count as often as they were repeated", async () => {
    const when = { event: { reason: "Stuck", kind: "Pod" } };
    const { signals } = await evaluate(
      [7, 8].map((atLeast) => ({ when, atLeast })),
      { objects: EVENT },
    );
    expect(signals.map(({ origin }) => origin.name)).toEqual(["r0"]);
  });

  test("count once when an event and a log matcher both find them", async () => {
    const when = { any: [{ event: { reason: "Stuck" } }, { log: { contains: "pump jammed" } }] };
    expect(await signalsOf({ title: "{count}", when }, { objects: EVENT })).toMatchObject([{ title: "7" }]);
  });
});

describe("configuration", () => {
  test("a capture is compared as a number, and its line is quoted", async () => {
    const when = { config: { name: "df", matches: "(?P<used>\\d+)% (?P<mount>\\S+)", above: { used: 90 } } };
    const text = "/dev/sda1 99 9 90 9% /\n/dev/sdb1 99 99 0 100% /data\n";
    const signals = await signalsOf({ when }, { config: "df", text });
    expect(signals).toMatchObject([{ captures: { mount: "/data" }, quotes: [{ line: 2 }] }]);
  });

  test.each([
    ["TOML", '# Pump = true\n[plugins."a.b".options]\nPump = false\n', 3],
    ["YAML", "plugins:\n  a.b:\n    options:\n      Pump: false\n", 4],
    ["JSON", '{\n"plugins": {"a.b": {"options": {"Pump": false}}}\n}\n', 2],
  ])("a field is found in %s", async (_, text, line) => {
    const when = { config: { name: "containerd.config", field: 'plugins["a.b"].options.Pump', is: false } };
    expect(await signalsOf({ when }, { config: "containerd.config", text })).toMatchObject([{ quotes: [{ line }] }]);
  });

  test("an absence is found only in a file that was collected", async () => {
    const rules = [{ when: { config: { name: "modules", lacks: "^overlay " } } }];
    expect((await evaluate(rules, { config: "modules", text: "bridge 1 0\n" })).signals).toHaveLength(1);
    const passed = await evaluate(rules, { config: "modules", text: "overlay 1 0\n" });
    expect(passed).toMatchObject({ signals: [], evaluated: ["r0"] });
    expect(await evaluate(rules, { objects: POD })).toMatchObject({ signals: [], notEvaluated: ["r0"] });
  });
});

import { describe, expect, test } from "vitest";
import { evaluate, logOf, signalsOf, timeAt } from "./support.ts";

const JAM = "pump jammed";

function jamsAt(...seconds: number[]) {
  return seconds.map((second): [number, string] => [second, JAM]);
}

describe("matching", () => {
  test("quotes the first lines and the last, each at its own line", async () => {
    const [signal] = await signalsOf({}, { log: logOf([0, "started"], ...jamsAt(1, 2, 3, 4, 5)) });
    expect(signal!.quotes.map(({ line }) => line)).toEqual([2, 3, 4, 6]);
    expect(signal!.quotes[0]!.text).toBe(JAM);
    expect(signal!.sightings).toMatchObject([{ start: timeAt(1), end: timeAt(5), count: 5 }]);
  });

  test("tells apart phrases that differ only in their digits", async () => {
    const log = logOf([0, "pump gave 500"], [1, "pump gave 429"]);
    const [signal] = await signalsOf({ when: { log: { contains: "gave 429" } } }, { log });
    expect(signal!.quotes.map(({ line }) => line)).toEqual([2]);
  });

  test("takes a phrase literally, whatever it would mean to SQL or a regular expression", async () => {
    const phrase = "it's (50%) [a.b]* $1 \\ --";
    const log = logOf([0, phrase], [1, "it's 50% axb"]);
    const [signal] = await signalsOf({ when: { log: { contains: phrase } } }, { log });
    expect(signal!.quotes.map(({ line }) => line)).toEqual([1]);
  });

  test("counts once a line that two alternatives match", async () => {
    const when = { any: [{ log: { contains: JAM } }, { log: { contains: "jammed" } }] };
    const [signal] = await signalsOf({ title: "Jammed {count}", when }, { log: logOf(...jamsAt(0, 1)) });
    expect(signal!.title).toBe("Jammed 2");
  });

  test("names a group in either way, and takes an escaped bracket literally", async () => {
    const when = { log: { contains: JAM, matches: "(?<first>\\w+) (?P<second>\\w+) \\(?<x" } };
    const signals = await signalsOf({ when }, { log: logOf([0, `${JAM} <x`]) });
    expect(signals).toMatchObject([{ captures: { first: "pump", second: "jammed" } }]);
  });

  test("judges apart lines of one shape that differ after their klog header", async () => {
    const log = ["4s", "4ms", "4s"].map((took, at) => `E0312 10:00:0${at}.000001 1 a.go:1] ${JAM} ${took}`).join("\n");
    const [signal] = await signalsOf({ when: { log: { contains: JAM, matches: "\\ds$" } } }, { log });
    expect(signal!.quotes.map(({ line }) => line)).toEqual([1, 3]);
  });

  test("a pattern that would backtrack for ever finishes", async () => {
    const when = { log: { contains: JAM, matches: "(?P<run>(a+)+)$" } };
    const log = logOf([0, `${JAM} ${"a".repeat(5000)}!`], [1, `${JAM} ${"a".repeat(5000)}! aa`]);
    expect(await signalsOf({ when }, { log })).toMatchObject([{ captures: { run: "aa" } }]);
  });

  test.each([
    [{ component: "etcd" }, "etcd", true],
    [{ component: "etcd" }, "k3s", true],
    [{ component: "etcd" }, undefined, true],
    [{ component: "etcd" }, "kubelet", false],
    [{ writtenBy: "etcd" }, "etcd", true],
    [{ writtenBy: "etcd" }, "k3s", false],
    [{ writtenBy: "etcd" }, undefined, false],
  ])("%j reads the log of %s: %s", async (speakers, component, reads) => {
    const when = { log: { contains: JAM, ...speakers } };
    const { signals, notEvaluated } = await evaluate([{ when }], { component, log: logOf(...jamsAt(0)) });
    expect([signals.length, notEvaluated]).toEqual(reads ? [1, []] : [0, ["r0"]]);
  });

  test("level leaves out lower lines, but not those that state none", async () => {
    const parts = [`I0312 10:00:00.000001 1 a.go:1] ${JAM}`, `E0312 10:00:01.000001 1 a.go:1] ${JAM}`, logOf([2, JAM])];
    const when = { log: { contains: JAM, level: "error" } };
    const [signal] = await signalsOf({ when }, ...parts.map((log) => ({ log })));
    expect(signal!.quotes.map(({ text }) => text).sort()).toEqual([parts[1], JAM]);
  });
});

describe("thresholds", () => {
  test.each([
    [{ atLeast: 3 }, [0, 10], false],
    [{ atLeast: 3 }, [0, 10, 20], true],
    [{ atLeast: 3 }, [0, 400, 800], false],
    [{ atLeast: 3, within: "30s" }, [0, 100, 200], false],
    [{ atLeast: 3, within: "20m" }, [0, 400, 800], true],
    [{ lasting: "1m" }, [0, 10], false],
    [{ lasting: "1m" }, [0, 70], true],
    [{ lasting: "1m" }, [3590, 3599], true],
    [{ spanning: "1m" }, [3590, 3599], false],
  ])("%j on lines at %j of an hour's log: %s", async (threshold, seconds, fires) => {
    const signals = await signalsOf(threshold, { log: logOf(...jamsAt(...seconds), [3600, "still here"]) });
    expect(signals).toHaveLength(fires ? 1 : 0);
  });

  test("in an all, only the first log matcher has to reach them", async () => {
    const when = { all: [{ log: { contains: JAM } }, { log: { contains: "valve shut" } }] };
    const rule = { when, atLeast: 2 };
    expect(await signalsOf(rule, { log: logOf(...jamsAt(0, 1), [2, "valve shut"]) })).toHaveLength(1);
    expect(await signalsOf(rule, { log: logOf(...jamsAt(0), [1, "valve shut"], [2, "valve shut"]) })).toEqual([]);
    expect(await signalsOf(rule, { log: logOf(...jamsAt(0, 1)) })).toEqual([]);
  });
});

describe("findings", () => {
  const valve = { log: { contains: "valve shut" } };
  const twoNodes = [
    { node: "node-a", log: logOf([0, JAM], [9, "valve shut"]) },
    { node: "node-b", log: logOf([1, JAM]) },
  ];

  test("a fault of the cluster is one finding, on no node", async () => {
    expect(await signalsOf({}, ...twoNodes)).toMatchObject([{ node: undefined, sightings: [{}, {}] }]);
  });

  test("unless, confirmedBy and clearedBy apply to their own node", async () => {
    const rules = [{ unless: valve }, { confidence: "possible", confirmedBy: valve }, { clearedBy: valve }];
    const { signals } = await evaluate(
      rules.map((rule) => ({ per: "node", ...rule })),
      ...twoNodes,
    );
    expect(signals.map(({ origin, node, ceiling, clearedAt }) => [origin.name, node, ceiling, clearedAt])).toEqual([
      ["r0", "node-b", "confirmed", undefined],
      ["r1", "node-a", "likely", undefined],
      ["r1", "node-b", "possible", undefined],
      ["r2", "node-a", "confirmed", timeAt(9)],
      ["r2", "node-b", "confirmed", undefined],
    ]);
  });

  test("what came before the last hit clears nothing", async () => {
    const [signal] = await signalsOf({ clearedBy: valve }, { log: logOf([0, JAM], [1, "valve shut"], [2, JAM]) });
    expect(signal!.clearedAt).toBeUndefined();
  });

  test("a captured node is whom the line is about, not who wrote it", async () => {
    const rule = { per: "node", when: { log: { contains: JAM, matches: "on (?P<node>\\S+)" } } };
    const log = logOf([0, `${JAM} on node-1`], [1, `${JAM} on node-2`], [2, `${JAM} on node-1`]);
    const signals = await signalsOf(rule, { node: "node-a", log });
    expect(signals.map(({ node, sightings }) => [node, sightings[0]!.count])).toEqual([
      ["node-1", 2],
      ["node-2", 1],
    ]);
  });

  test("no line is lost among more keys than are kept apart", async () => {
    const rule = { per: "pump", when: { log: { contains: JAM, matches: "at (?P<pump>\\S+)" } } };
    const lines = Array.from({ length: 1500 }, (_, at): [number, string] => [at / 100, `${JAM} at p${at}`]);
    const signals = await signalsOf(rule, { log: logOf(...lines) });
    expect(signals.flatMap(({ sightings }) => sightings).reduce((sum, { count }) => sum + count, 0)).toBe(1500);
  });

  test("a capture is never pasted into a command unless it is safe there", async () => {
    const when = { log: { contains: JAM, matches: "at (?P<pump>.+)" } };
    const rule = { per: "pump", when, fix: "Run `reset {pump}` for {pump}." };
    const signals = await signalsOf(rule, { log: logOf([0, `${JAM} at p1`], [1, `${JAM} at $(reboot)`]) });
    expect(signals.map(({ fix }) => fix)).toEqual(["Run `reset p1` for p1.", "Run `reset <pump>` for $(reboot)."]);
  });

  test("a capture cannot lift a secret out of its line", async () => {
    const rule = { title: "Refused {word}", when: { log: { contains: JAM, matches: "password=(?P<word>\\S+)" } } };
    const signals = await signalsOf(rule, { log: logOf([0, `${JAM} password=orchid-lantern-42`]) });
    expect(signals).toHaveLength(1);
    expect(JSON.stringify(signals)).not.toContain("orchid");
  });
});

describe("harmless messages", () => {
  test("are listed, and are no evidence for other rules", async () => {
    const noise = { role: "harmless", when: { log: { contains: "as a drill" } } };
    const log = logOf([0, `${JAM} as a drill`], [1, JAM], [2, `${JAM} as a drill`]);
    const { signals, harmless } = await evaluate([{}, noise], { log });
    expect(signals[0]!.quotes.map(({ line }) => line)).toEqual([2]);
    expect(harmless).toMatchObject([{ rule: "r1", count: 2, reason: "It is stuck." }]);
  });

  test("briefly excuses a burst that stopped, and not a later one that went on", async () => {
    const log = logOf(...jamsAt(0, 5), ...jamsAt(600, 660, 720), [3600, "still here"]);
    const { signals, harmless } = await evaluate([{}, { role: "harmless", briefly: "1m" }], { log });
    expect(signals[0]!.sightings).toMatchObject([{ start: timeAt(600), count: 3 }]);
    expect(harmless[0]!.count).toBe(2);
  });
});

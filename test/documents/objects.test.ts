import { describe, expect, test } from "vitest";
import { KLOG, read } from "./read.ts";

const OBJECTS = { is: "objects" } as const;
const item = (name: string, ...more: string[]) => ["- kind: Pod", "  metadata:", `    name: ${name}`, ...more];
const list = (...items: string[][]) => ["apiVersion: v1", "items:", ...items.flat(), "kind: List"];
const placesOf = ({ objects }) => objects.map(({ name, line }) => `${name}:${line}`);
const pod = (name: string) => ({ kind: "Pod", metadata: { name } });

describe("YAML", () => {
  test("each item has its own line, and no bookkeeping", () => {
    const content = read(list(item("a", "    managedFields:", "    - manager: kubelet"), item("b")), OBJECTS);
    expect(placesOf(content)).toEqual(["a:3", "b:8"]);
    expect(content.objects[0].body).toEqual(pod("a"));
  });

  test("damage costs only the line at fault, and is reported without its text", () => {
    const content = read(list(item("a"), item("b", '  note: "correct-horse'), item("c")), OBJECTS);
    expect(placesOf(content)).toEqual(["a:3", "b:6", "c:10"]);
    expect(content.problems).toEqual(["line 6: not valid YAML"]);
  });

  test("control characters and a redactor's stars are no damage", () => {
    const content = read(list(item("a", "  spec:", "    nodeName: ***HIDDEN***", "    hostname: \x1b[1mw\0")), OBJECTS);
    expect(content.objects[0].body.spec).toEqual({ nodeName: "***HIDDEN***", hostname: "w" });
    expect(content.problems).toEqual([]);
  });

  const shared = list(item("a", "  spec: &shared", "    nodeName: w-1"), item("b", "  spec: *shared"));

  test("an alias may point into an earlier item", () => {
    const content = read(shared, OBJECTS);
    expect(placesOf(content)).toEqual(["a:3", "b:8"]);
    expect(content.objects[1].body.spec).toEqual({ nodeName: "w-1" });
  });

  test("more aliases than the limit are refused by name", () => {
    expect(read(shared, OBJECTS, { yamlAliases: 0 }).problems.join()).toMatch(
      /more than 0 YAML aliases.*--max-yaml-aliases/,
    );
  });

  test.each([
    [
      "multiply",
      [
        "a0: &a0 x",
        ...Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`).join(", ")}]`),
      ],
    ],
    ["form a cycle", ["spec: &self", "  again: *self"]],
  ])("aliases that %s are refused", (_, lines) => {
    const content = read(["kind: Pod", "metadata:", "  name: a", ...lines], OBJECTS);
    expect(content.objects).toEqual([]);
    expect(content.problems.join()).toMatch(/aliases refer to themselves, or make it more than/);
  });
});

describe("JSON", () => {
  const text = JSON.stringify(
    { kind: "PodList", items: [{ metadata: { name: "a" } }, { metadata: { name: "b" } }] },
    null,
    1,
  );

  test("items take their kind from the list", () => {
    expect(read(text, OBJECTS).objects).toMatchObject([
      { kind: "Pod", name: "a", line: 4 },
      { kind: "Pod", name: "b", line: 9 },
    ]);
  });

  test("a file that is cut short gives its whole items", () => {
    const content = read(text.slice(0, text.indexOf('"b"')), OBJECTS);
    expect(placesOf(content)).toEqual(["a:4"]);
    expect(content.problems.join()).toMatch(/cut short/);
  });

  test("a dump stream holds objects and framed logs", () => {
    const frame = "logs for container app of pod shop/a ====";
    const content = read([JSON.stringify(pod("a")), `==== START ${frame}`, KLOG, `==== END ${frame}`]);
    expect(placesOf(content)).toEqual(["a:1"]);
    expect(content.logs).toEqual([
      { identity: { namespace: "shop", pod: "a", container: "app" }, lines: [{ line: 3, text: KLOG }] },
    ]);
  });

  test("an event of the newer API group", () => {
    const event = {
      kind: "Event",
      regarding: { kind: "Pod", name: "a", namespace: "shop" },
      note: "no room",
      reason: "FailedScheduling",
      eventTime: "2024-03-12T10:00:00.000000Z",
      series: { count: 3, lastObservedTime: "2024-03-12T10:05:00.000000Z" },
    };
    expect(read(JSON.stringify(event), OBJECTS).events).toMatchObject([
      {
        name: "a",
        message: "no room",
        count: 3,
        firstTime: Date.UTC(2024, 2, 12, 10),
        lastTime: Date.UTC(2024, 2, 12, 10, 5),
      },
    ]);
  });
});

describe("in a paste", () => {
  test("manifests are found among prose, indented or not", () => {
    const json = JSON.stringify(pod("b"), null, 2).split("\n");
    const content = read([
      "My pod:",
      "",
      "    kind: Pod",
      "    metadata:",
      "      name: a",
      "",
      "And the other one:",
      ...json,
      "Thanks",
    ]);
    expect(placesOf(content)).toEqual(["a:3", "b:8"]);
  });

  test("a part takes its name from the command", () => {
    const { objects } = read(["$ kubectl get pod a -o yaml | tail -2", "status:", "  phase: Pending"]);
    expect(objects).toMatchObject([{ kind: "Pod", name: "a", body: { status: { phase: "Pending" } } }]);
  });

  test("the kubelet's settings are known by their kind", () => {
    const settings = ["kind: KubeletConfiguration", "cgroupDriver: systemd"];
    expect(read(settings).configs).toMatchObject([{ name: "kubelet.config", line: 1 }]);
    expect(read(["My settings:", ...settings]).configs).toMatchObject([{ name: "kubelet.config", line: 2 }]);
  });

  test("a Secret is dropped, whole or without its metadata", () => {
    for (const more of [["metadata:", "  name: db"], []]) {
      const content = read([
        "$ kubectl get secret db -o yaml",
        "apiVersion: v1",
        "data:",
        "  db: Y29ycmVjdA==",
        "kind: Secret",
        ...more,
      ]);
      expect(JSON.stringify(content)).not.toContain("Y29ycmVjdA");
    }
  });
});

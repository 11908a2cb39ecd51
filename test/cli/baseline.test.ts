import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { analyze, type AnalyzeOptions } from "../../src/analyze.ts";
import { textsInReport } from "../../src/report/unpack.ts";
import { firstfault, scratchFolder, writeTree } from "../support/command.ts";
import { bundle, deployment, host, list, logLines, node, NODES, object, pod, type Tree } from "./two-bundles.ts";

async function analyzed(tree: Tree, baseline?: Tree, options: AnalyzeOptions & { report?: string } = {}) {
  const analysis = await analyze([writeTree(tree)], {
    workers: 1,
    baseline: baseline && writeTree(baseline),
    ...options,
  });
  if (options.report) await analysis.writeReport(options.report);
  await analysis.close();
  return analysis.result;
}

describe("--baseline", () => {
  const service = (app: string) => object("Service", "web", { spec: { selector: { app }, ports: [{ port: 80 }] } });
  const web = pod("web");
  const shop = (day: number, app: string, image: string) =>
    bundle(day, {
      services: [service(app)],
      deployments: [deployment("web"), deployment("other", { image })],
      pods: [{ ...web, metadata: { ...web.metadata, labels: { app: "web" } } }, pod("other")],
    });

  test("differences join the changes, and only the one that bears on the fault is its trigger", async () => {
    const { changes, incidents } = await analyzed(shop(12, "web-v2", "app:2"), shop(11, "web", "app:1"));
    expect(changes.map(({ summary }) => summary)).toContain("Since the baseline: changed image from app:1 to app:2");
    expect(changes.find(({ id }) => id === incidents[0]!.trigger)).toMatchObject({
      entity: { kind: "Service", name: "web" },
      differences: [{ field: "spec.selector.app", before: "web", after: "web-v2" }],
    });
  });

  test("a check that names a port by its place finds the difference that names it", async () => {
    const at = (day: number, targetPort: string) => {
      const spec = { ...web.spec, containers: [{ name: "app", ports: [{ name: "http", containerPort: 80 }] }] };
      const ports = [{ name: "web", port: 80, targetPort }];
      const services = [object("Service", "web", { spec: { selector: { app: "web" }, ports } })];
      return bundle(day, { services, pods: [{ ...web, spec, metadata: { ...web.metadata, labels: { app: "web" } } }] });
    };
    const { changes, incidents } = await analyzed(at(12, "htp"), at(11, "http"));
    expect(changes.find(({ id }) => id === incidents[0]!.trigger)?.summary).toMatch(/targetPort from http to htp/);
  });

  test("a difference elsewhere is no trigger", async () => {
    const { incidents } = await analyzed(shop(12, "web-v2", "app:2"), shop(11, "web-v2", "app:1"));
    expect(incidents[0]).toMatchObject({ culprit: { kind: "Service" } });
    expect(incidents[0]!.trigger).toBeUndefined();
  });

  const noisy = (day: number, text: string, count: number) =>
    bundle(day, { pods: [pod("web")] }, logLines(day, { web: { [text]: count } }));

  test("an error is chronic if the baseline has it about as often", async () => {
    const reported = async (baseline?: Tree) =>
      (await analyzed(noisy(12, "ledger is odd", 60), baseline)).findings.some(({ title }) =>
        title.includes("ledger is odd"),
      );
    expect(await reported()).toBe(true);
    expect(await reported(noisy(11, "ledger is odd", 50))).toBe(false);
    expect(await reported(noisy(11, "ledger is odd", 4))).toBe(true);
    expect(await reported(noisy(11, "other words", 50))).toBe(true);
  });

  test("what a rule finds in chronic errors is listed as harmless", async () => {
    const slow = (day: number) => {
      const line = (minute: number) =>
        `{"level":"warn","ts":"2024-03-${day}T09:${minute}:00Z","msg":"slow fdatasync","took":"1.3s","expected-duration":"1s"}\n`;
      const log = Array.from({ length: 30 }, (_, index) => line(30 + index)).join("");
      return bundle(day, {}, { "cluster-resources/pods/logs/kube-system/etcd-worker-1/etcd.log": log });
    };
    const { findings } = await analyzed(slow(12));
    expect(findings.map(({ origin }) => origin.type)).toContain("rule");
    const result = await analyzed(slow(12), slow(11));
    expect(result.findings).toEqual([]);
    expect(result.harmless).toContainEqual(
      expect.objectContaining({ count: 30, reason: expect.stringMatching(/^Chronic/) }),
    );
  });

  test("a finding about what is unwell now is not chronic", async () => {
    const refused = (day: number, waiting: string) => {
      const db = pod("db", { waiting });
      const spec = { selector: { app: "db" }, clusterIP: "10.96.0.7", ports: [{ port: 5432 }] };
      const pods = [pod("web"), { ...db, metadata: { ...db.metadata, labels: { app: "db" } } }];
      const log = logLines(day, { web: { "dial tcp 10.96.0.7:5432: connect: connection refused": 30 } });
      return bundle(day, { pods, services: [object("Service", "db", { spec })] }, log);
    };
    const chronicWith = async (waiting: string) =>
      (await analyzed(refused(12, waiting), refused(11, ""))).harmless.map(({ title }) => title);
    expect(await chronicWith("")).toEqual(["Service shop/db refuses connections"]);
    expect(await chronicWith("ImagePullBackOff")).toEqual([]);
  });

  test("another cluster's baseline is warned of, and its names are anonymized too", async () => {
    const cluster = (day: number, name: string) => ({
      ...bundle(day, { namespaces: [object("Namespace", "kube-system")] }),
      "cluster-resources/nodes.json": list([node(name)]),
    });
    const report = join(scratchFolder(), "report.html");
    const result = await analyzed(cluster(12, "odin1"), cluster(11, "zeus1"), { anonymize: true, report });
    expect(result.warnings.join()).toMatch(/baseline is of another cluster/);
    expect(result.changes.map(({ summary }) => summary)).toContain("Since the baseline: is gone");
    expect([JSON.stringify(result), ...textsInReport(readFileSync(report, "utf8"))].join()).not.toMatch(/zeus1|odin1/);
  });

  test("it cannot be used with --each", async () => {
    expect((await firstfault(["analyze", "--each", "a", "--baseline", "b"])).status).toBe(2);
  });
});

describe("a failing node", () => {
  const cluster = (...maxPods: number[]) => ({
    ...bundle(12, {}),
    "cluster-resources/nodes.json": list(NODES.map((name, index) => node(name, { ready: index > 0 }))),
    ...Object.assign(
      {},
      ...NODES.map((name, at) => host(name, { "var/lib/kubelet/config.yaml": `maxPods: ${maxPods[at]}\n` })),
    ),
  });
  const SUMMARY =
    "worker-1 differs from all 2 of its healthy peers in /var/lib/kubelet/config.yaml: maxPods is 5, and not 110.";

  test("is told where it differs from all its healthy peers, in the report too", async () => {
    const report = join(scratchFolder(), "report.html");
    const { incidents } = await analyzed(cluster(5, 110, 110), undefined, { report });
    expect(incidents[0]!.oddities).toMatchObject([{ summary: SUMMARY, evidence: [{ line: 1, text: "maxPods: 5" }] }]);
    expect(readFileSync(report, "utf8")).toMatch(new RegExp(`<dd>${SUMMARY}`));
  });

  test("is not, where a healthy peer has the same or the peers disagree", async () => {
    for (const tree of [cluster(5, 110, 5), cluster(5, 110, 250)]) {
      const { incidents } = await analyzed(tree);
      expect(incidents.map(({ oddities }) => oddities)).toEqual([undefined]);
    }
  });
});

import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { isDefaultName } from "../../src/kube/host-names.ts";
import { buildStore } from "../../src/load/build.ts";
import { findClusters } from "../../src/load/find-clusters.ts";
import { mixedInputAmong } from "../../src/model/mixed-input.ts";
import { textsInReport } from "../../src/report/unpack.ts";
import { analyzeInputs, firstfault, run, scratchFolder, writeTree } from "../support/command.ts";
import { JOURNAL, sosreport } from "../support/store.ts";

type Tree = Record<string, string | Buffer>;

const within = (folder: string, tree: Tree) =>
  Object.fromEntries(Object.entries(tree).map(([path, body]) => [`${folder}/${path}`, body]));
const machineId = (seed: string) => seed.repeat(32);

function mustGather(folder: string, id: string | undefined, nodes: Record<string, string>, more: Tree = {}): Tree {
  const version = { apiVersion: "config.openshift.io/v1", kind: "ClusterVersion", metadata: { name: "version" } };
  const files = Object.entries(nodes).map(([name, machineID], index) => {
    const labels = index === 0 ? { "node-role.kubernetes.io/master": "" } : {};
    const node = { apiVersion: "v1", kind: "Node", metadata: { name, labels }, status: { nodeInfo: { machineID } } };
    return [`cluster-scoped-resources/core/nodes/${name}.yaml`, JSON.stringify(node)];
  });
  return within(folder, {
    "cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml": JSON.stringify({
      ...version,
      spec: { clusterID: id },
    }),
    ...Object.fromEntries(files),
    ...more,
  });
}

const host = (name: string, id?: string, more: Tree = {}) =>
  sosreport(
    { "var/lib/kubelet/config.yaml": "maxPods: 110\n", ...(id && { "etc/machine-id": `${id}\n` }), ...more },
    { host: name },
  );

const ACME = mustGather("acme", "id-1", { "master-0": machineId("a"), "worker-1": machineId("b") });
const GLOBEX = mustGather("globex", "id-2", { "master-0": machineId("c"), "worker-1": machineId("d") });
const POD_UID = randomUUID();
const POD = { apiVersion: "v1", kind: "Pod", metadata: { name: "web", namespace: "shop", uid: POD_UID } };

/** What `analyze` warns of, and how many reports `--each` would write. */
async function judged(tree: Tree) {
  const folder = writeTree(tree);
  const { manifest } = await buildStore([folder], scratchFolder(), { workers: 1 });
  const clusters = await findClusters([folder], [], { workers: 1 });
  return { warning: mixedInputAmong(manifest.warnings), clusters: clusters.length };
}

test.each<[string, Tree, number, RegExp?]>([
  ["two cluster ids", { ...ACME, ...GLOBEX }, 2, /acme and .*globex differ in the cluster id/],
  [
    "two ids on cloned machines",
    { ...ACME, ...mustGather("b", "id-2", { "worker-1": machineId("b") }) },
    2,
    /cluster id/,
  ],
  ["one id after every node was replaced", { ...ACME, ...mustGather("b", "id-1", { "worker-9": machineId("e") }) }, 1],
  ["a cluster and its node's sosreport", { ...ACME, ...host("worker-1", machineId("b")) }, 1],
  ["two clusters and a sosreport of one", { ...ACME, ...GLOBEX, ...host("worker-1", machineId("d")) }, 2, /cluster id/],
  [
    "another machine under a node's name",
    { ...ACME, ...host("worker-1", machineId("e")) },
    2,
    /under the name worker-1/,
  ],
  ["a default name and nothing else", { ...ACME, ...host("worker-1") }, 2],
  ["a default name that is not among the nodes", { ...ACME, ...host("worker-7", machineId("e")) }, 2],
  [
    "a chosen name, with and without its domain",
    { ...mustGather("a", "id-1", { "zeus.acme.example": "" }), ...host("zeus") },
    1,
  ],
  [
    "a chosen name that two clusters have",
    { ...mustGather("a", "id-1", { zeus: "" }), ...mustGather("b", "id-2", { zeus: "" }), ...host("zeus") },
    3,
    /cluster id/,
  ],
  [
    "a pod's uid in the path of its log",
    {
      ...ACME,
      "acme/namespaces/shop/pods/web/web.yaml": JSON.stringify(POD),
      ...host("worker-7", undefined, { [`var/log/pods/shop_web_${POD_UID}/app/0.log`]: "started\n" }),
    },
    1,
  ],
  [
    "lists of nodes without an id",
    { ...mustGather("a", undefined, { cp1: "", w1: "" }), ...mustGather("b", undefined, { cp2: "", w2: "" }) },
    2,
    /no node in common/,
  ],
  [
    "two nodes, inspected one by one",
    { ...mustGather("a", undefined, { cp1: "" }), ...mustGather("b", undefined, { cp2: "" }) },
    2,
  ],
  ["a stranger's node", { ...ACME, ...host("initech-7") }, 2, /initech-7 runs a kubelet and is not among/],
  ["a node that failed to join", { ...mustGather("a", "id-1", { "initech-1": "" }), ...host("initech-7") }, 2],
  ["a bastion", { ...ACME, ...sosreport({}, { host: "jumpbox" }) }, 2],
  ["hosts in unrelated domains", { ...host("w1.acme.example"), ...host("w2.globex.example") }, 2, /unrelated domains/],
  [
    "a customer's folder",
    { ...within("one", { ...ACME, "ticket.txt": "It broke.\n", ...host("worker-7") }), ...GLOBEX },
    2,
    /cluster id/,
  ],
  [
    "a folder that is a bundle",
    Object.fromEntries(Object.entries(ACME).map(([path, body]) => [path.slice(5), body])),
    1,
  ],
])("%s", async (_, tree, clusters, warning) => {
  const found = await judged(tree);
  expect(found.clusters).toBe(clusters);
  expect(found.warning ?? "").toMatch(warning ?? /^$/);
});

test("the parts of a split file are one input", async () => {
  const packed = gzipSync("I0312 10:00:00.000000 1 a.go:1] started\n".repeat(9));
  const half = Math.ceil(packed.length / 2);
  const folder = writeTree({
    "a.log.gz.aa": packed.subarray(0, half),
    "a.log.gz.ab": packed.subarray(half),
    "b.txt": "x\n",
  });
  const clusters = await findClusters([folder], [], { workers: 1 });
  expect(clusters.map(({ inputs }) => inputs.map((path) => basename(path)))).toEqual([
    ["a.log.gz.aa", "a.log.gz.ab"],
    ["b.txt"],
  ]);
});

test("default names", () => {
  const defaults = [
    "worker-1",
    "localhost.localdomain",
    "10.0.0.5",
    "ip-10-0-0-5.ec2.internal",
    "k8s-master01",
    "kind-control-plane",
  ];
  expect(defaults.filter((name) => !isDefaultName(name))).toEqual([]);
  expect(["zeus", "worker-1.acme.example", "gke-shop-pool-1a2b3c4d-x7k2"].filter(isDefaultName)).toEqual([]);
});

test("the warning stands first in the terminal, the report and the summary", async () => {
  const folder = writeTree({ ...ACME, ...GLOBEX });
  const { stderr, report, result, cwd } = await analyzeInputs([folder, "--markdown", "summary.md"]);
  expect(stderr).toMatch(/^warning: The input seems to hold more than one cluster.*--each/);
  expect(result.warnings[0]).toMatch(/more than one cluster/);
  expect(readFileSync(report, "utf8")).toMatch(/<div id="overview">\s*<p class="alarm"[^>]*>The input seems/);
  expect(readFileSync(join(cwd, "summary.md"), "utf8")).toMatch(/^> \*\*Warning/);
});

describe("--each on one archive of two clusters and a broken bundle", () => {
  const full = (id: string, node: string) =>
    mustGather(
      `${node}<b>`,
      id,
      { [node]: "" },
      {
        [`namespaces/openshift-etcd/pods/etcd-${node}/etcd/etcd/logs/current.log`]: `2024-03-12T10:00:00.000000000Z {"level":"warn","ts":"2024-03-12T10:00:00Z","msg":"alarm raised","alarm":"NOSPACE","from":"${node}"}\n`,
        [`namespaces/openshift-kube-apiserver/pods/kube-apiserver-${node}/kube-apiserver/kube-apiserver/logs/current.log`]:
          '2024-03-12T10:00:01.000000000Z E0312 10:00:01.000000 1 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:"etcdserver: mvcc: database space exceeded"}\n'.repeat(
            5,
          ),
      },
    );
  const cwd = writeTree({
    ...within("all", {
      ...full("id-1", "zeus"),
      ...full("id-2", "odin"),
      "bad.tar.gz": Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3, 0xff, 0xff]),
    }),
    ...within("all", sosreport({ [JOURNAL]: "Mar 12 10:00:00 zeus kubelet[1]: hello\n" }, { host: "zeus" })),
  });
  const read = (path: string) => readFileSync(join(cwd, path), "utf8");
  let outcome: Awaited<ReturnType<typeof firstfault>>;
  beforeAll(async () => {
    await run("tar", ["czf", "all.tgz", "all"], { cwd });
    outcome = await firstfault(
      ["analyze", "--each", "all.tgz", "--json", "reports", "--store", "stores", "--fail-on", "any"],
      { cwd },
    );
  });

  test("writes a report and a store for each, and goes on past the bad one", () => {
    expect(readdirSync(join(cwd, "reports"))).toEqual([
      "index.html",
      "odin_b_.html",
      "odin_b_.json",
      "zeus_b_.html",
      "zeus_b_.json",
    ]);
    expect(readdirSync(join(cwd, "stores"))).toEqual(["odin_b_", "zeus_b_"]);
    expect(outcome.stderr).toMatch(/^error: bad: Cannot read/m);
    expect(outcome.stderr).not.toMatch(/more than one cluster/);
    expect(outcome.status).toBe(3);
  });

  test("puts nothing of one cluster into the other's outputs", () => {
    const all = (name: string) => [...textsInReport(read(`reports/${name}.html`)), read(`reports/${name}.json`)].join();
    expect(all("zeus_b_")).toContain("sosreport-zeus");
    expect(all("zeus_b_")).not.toMatch(/odin\b|bad\.tar/);
    expect(all("odin_b_")).not.toMatch(/zeus\b/);
  });

  test("the index links each report, names the shared cause, and keeps text as text", () => {
    const index = read("reports/index.html");
    expect(index).toContain('href="./odin_b_.html"');
    expect(index).toMatch(/<code>etcd\/[\w-]+<\/code> in 2 clusters/);
    expect(index).toMatch(/Could not be analysed[^]*bad/);
    expect(index).toContain("zeus&lt;b&gt;");
    expect(index).not.toMatch(/zeus<b>|<script|https?:/);
  });

  test("--anonymize leaves no name in the index or in the names of files", async () => {
    await firstfault(["analyze", "--each", "all.tgz", "--anonymize", "-o", "hidden"], { cwd });
    expect(readdirSync(join(cwd, "hidden"))).toEqual(["cluster-2.html", "cluster-3.html", "index.html"]);
    expect(read("hidden/index.html")).not.toMatch(/zeus|odin\b|bad\.tar/);
  });
});

test("--each fails if nothing can be read, and refuses standard input", async () => {
  expect((await firstfault(["analyze", "--each", "missing"])).status).toBe(1);
  expect((await firstfault(["analyze", "--each", "-"])).status).toBe(2);
});

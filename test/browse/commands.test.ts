import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import { beforeAll, describe, expect, test } from "vitest";
import { analyzeInputs, firstfault, scratchFolder, writeTree } from "../support/command.ts";
import { base64, list, plantedIn, SECRETS_BUNDLE } from "./secrets-bundle.ts";

const REPEATED = "Zq7vLm2xTr9pWk4s";
const metadata = (name: string, more = {}) => ({
  creationTimestamp: "2024-03-12T07:00:00Z",
  name,
  namespace: "shop",
  uid: name,
  ...more,
});
const widget = (name: string, size: string) => ({
  apiVersion: "shop.example/v1",
  kind: "Widget",
  metadata: metadata(name, { labels: { size } }),
  spec: { size },
});
const ownedBy = (kind: string, name: string) => ({ ownerReferences: [{ kind, name, uid: name }] });
const event = (reason: string, clock: string) => ({
  apiVersion: "v1",
  kind: "Event",
  metadata: metadata(reason),
  involvedObject: { kind: "ConfigMap", name: "settings", namespace: "shop" },
  reason,
  message: `it was ${reason}`,
  lastTimestamp: `2024-03-12T${clock}Z`,
});

const BUNDLE = {
  ...SECRETS_BUNDLE,
  "mg/namespaces/till/core/secrets.yaml": list({
    kind: "Secret",
    metadata: metadata("login"),
    data: { password: base64(REPEATED) },
  }),
  "mg/cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/widgets.yaml": dump({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.shop.example" },
    spec: {
      group: "shop.example",
      names: { kind: "Widget", plural: "widgets", shortNames: ["wg"] },
      versions: [
        {
          name: "v1",
          additionalPrinterColumns: [
            { name: "Size", jsonPath: ".spec.size" },
            { name: "Made", jsonPath: ".metadata.creationTimestamp", type: "date" },
            { name: "Id", jsonPath: ".metadata.uid", priority: 1 },
          ],
        },
      ],
    },
  }),
  "mg/cluster-scoped-resources/config.openshift.io/clusteroperators.yaml": list({
    apiVersion: "config.openshift.io/v1",
    kind: "ClusterOperator",
    metadata: { name: "dns" },
    status: {
      versions: [{ name: "operator", version: "4.18.1" }],
      conditions: [
        { type: "Progressing", status: "True", message: "rolling" },
        { type: "Degraded", status: "True", message: "one is down" },
        { type: "Available", status: "True", lastTransitionTime: "2024-03-12T10:00:00Z" },
      ],
    },
  }),
  "mg/namespaces/shop/shop.example/widgets.yaml": list(widget("big", "large"), widget("wee", "small")),
  "mg/namespaces/shop/core/configmaps.yaml": list({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: metadata("settings", ownedBy("Widget", "big")),
  }),
  "mg/namespaces/shop/apps/daemonsets.yaml": list({
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    metadata: metadata("agent"),
    spec: { template: { spec: { volumes: [{ configMap: { name: "settings" } }] } } },
    status: { desiredNumberScheduled: 3, numberReady: 3, currentNumberScheduled: 3 },
  }),
  "mg/namespaces/shop/core/events.yaml": list(event("made", "09:00:00"), event("edited", "10:15:00")),
  "mg/ingress_controllers/default/haproxy.config": `global\r\n  greeting ${REPEATED}\r\n`,
  "mg/ingress_controllers/default/tls.key": "marzipan",
  "mg/static-pod-resources/secrets/login/motto": "marzipan",
};

const RULE = `verify: Measure it.
title: A widget is too large
role: symptom
asserts: object.failing
area: workload
explanation: It does not fit.
when:
  object: { kind: Widget.shop.example, where: [{ field: spec.size, is: large }] }
samples:
  fires: [{ objects: ${JSON.stringify(list(widget("a", "large")))} }]
  quiet: [{ objects: ${JSON.stringify(list(widget("a", "small")))} }]
`;

let bundle: string;
let store: string;
let rules: string;
let analysis: Awaited<ReturnType<typeof analyzeInputs>>;
beforeAll(async () => {
  bundle = join(writeTree(BUNDLE), "mg");
  store = join(scratchFolder(), "store");
  rules = writeTree({ "shop/large-widget.yaml": RULE });
  analysis = await analyzeInputs([bundle, "--store", store, "--rules", rules]);
});

async function linesOf(...args: string[]) {
  const { status, stdout, stderr } = await firstfault(args);
  expect(status, stderr).toBe(0);
  return stdout.trimEnd().replace(/ +/g, " ").split("\n");
}

describe("get", () => {
  test.each([
    ["wg -l size=small -o wide", ["NAMESPACE NAME SIZE MADE ID", "shop wee small 3h wee"]],
    ["widgets.shop,ds -o name", ["widget.shop.example/big", "widget.shop.example/wee", "daemonset.apps/agent"]],
    ["co", ["NAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE MESSAGE", "dns 4.18.1 True True True 20m one is down"]],
    [
      "ds --format csv",
      ["namespace,name,ready,age,desired,current,up_to_date,available,node_selector", "shop,agent,3/3,3h,3,3,0,0,"],
    ],
    ["events --since 10m -o jsonpath={..reason}", ["edited"]],
  ])("%s", async (args, lines) => {
    expect(await linesOf("get", store, ...args.split(" "))).toEqual(lines);
  });

  test.each([
    ["pods --since 5m", "are for events"],
    ["pods -o jsonpath={.a", "is not closed"],
  ])("%s is wrong usage", async (args, words) => {
    const outcome = await firstfault(["get", store, ...args.split(" ")]);
    expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});

test("describe gives the owners, what depends on it, and the events", async () => {
  const lines = await linesOf("describe", store, "cm/settings");
  expect(lines.slice(lines.indexOf("Owners:")).filter((line) => !/^(?:KIND|LAST_SEEN|$)/.test(line))).toEqual([
    "Owners:",
    "Widget shop/big owns it",
    "Depends on it:",
    "DaemonSet shop/agent reads it",
    "Events:",
    "2024-03-12T09:00:00.000Z Normal made 1 it was made",
    "2024-03-12T10:15:00.000Z Normal edited 1 it was edited",
  ]);
});

describe("cat", () => {
  test("prints a file that analysis skips, without a value that only a Secret gives away", async () => {
    expect(await linesOf("cat", bundle, "haproxy.config")).toEqual(["global", " greeting [masked]"]);
  });

  test.each([
    ["tls.key", "it holds credentials"],
    ["motto", "it holds credentials"],
    ["secrets.yaml", "Several files end in"],
    ["shop/apps", "mg/namespaces/shop/apps/daemonsets.yaml"],
  ])("refuses %s", async (path, words) => {
    const outcome = await firstfault(["cat", bundle, path]);
    expect(outcome).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(words) });
  });
});

test("a rule reads a custom resource, and its samples may be of that kind", async () => {
  expect(analysis.result.findings.map(({ title }) => title)).toContain("A widget is too large");
  expect(await firstfault(["rules", "test", "--rules", rules])).toMatchObject({ status: 0 });
});

test("no command prints a value of a Secret", async () => {
  const files = Object.keys(SECRETS_BUNDLE).filter((path) => !path.endsWith("timestamp"));
  const outputs = [JSON.stringify(analysis.result), readFileSync(analysis.report, "utf8")];
  for (const args of [
    ["get", store, "secrets,templates,ip,roles", "-o", "jsonpath={..*}"],
    ["describe", store, "secret", "cart-tls"],
    ["sql", store, "FROM objects", "--show-secrets"],
    ...files.map((path) => ["cat", bundle, path]),
  ]) {
    outputs.push((await linesOf(...args)).join("\n"));
  }
  expect(outputs.filter((output) => output.length < 50)).toEqual([]);
  expect(outputs.flatMap(plantedIn)).toEqual([]);
});

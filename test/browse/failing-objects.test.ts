import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { analyze } from "../../src/analyze.ts";
import type { Result } from "../../src/model/result.ts";
import { writeTree } from "../support/command.ts";
import { list } from "./secrets-bundle.ts";

function widget(name: string, type: string, status: string, more = {}, spec = {}) {
  const condition = { lastTransitionTime: "2024-03-12T10:00:00Z", reason: name, status, type, ...more };
  const metadata = { name, namespace: "shop", uid: name };
  return { apiVersion: "shop.example/v1", kind: "Widget", metadata, spec, status: { conditions: [condition] } };
}

const OPERATOR = {
  apiVersion: "config.openshift.io/v1",
  kind: "ClusterOperator",
  metadata: { name: "widgets" },
  status: {
    conditions: [{ type: "Available", status: "True" }],
    relatedObjects: [{ group: "shop.example", resource: "widgets", name: "vouched-for" }],
  },
};

let result: Result;
beforeAll(async () => {
  const folder = writeTree({
    "mg/timestamp": "2024-03-12 10:20:00.000000000 +0000 UTC m=+0.1\n",
    "mg/cluster-scoped-resources/config.openshift.io/clusteroperators.yaml": list(OPERATOR),
    "mg/namespaces/shop/shop.example/widgets.yaml": list(
      widget("unready", "Ready", "False", { message: "the licence has run out" }),
      widget("ready", "Ready", "True"),
      widget("not-degraded", "Degraded", "False"),
      widget("not-progressing", "Progressing", "False"),
      widget("unknown", "Ready", "Unknown"),
      widget("done", "Ready", "False", { reason: "Completed" }),
      widget("suspended", "Ready", "False", {}, { suspend: true }),
      widget("failed-long-ago", "Failed", "True", { lastTransitionTime: "2024-03-01T10:00:00Z" }),
      widget("vouched-for", "Degraded", "True"),
    ),
    "mg/namespaces/shop/shop.example/widgets/degraded.json": JSON.stringify(widget("degraded", "Degraded", "True")),
    "mg/namespaces/shop/shop.example/widgets/failed.yaml": list(widget("just-failed", "Succeeded", "False")),
  });
  const analysis = await analyze([join(folder, "mg")]);
  await analysis.close();
  result = analysis.result;
});

test("a custom resource that says it is failing is an incident, and no other is", () => {
  expect(result.incidents.map(({ title }) => title).sort()).toEqual([
    "Widget shop/degraded is Degraded=True",
    "Widget shop/just-failed is Succeeded=False",
    "Widget shop/unready is Ready=False: the licence has run out",
  ]);
  expect(result.findings).toHaveLength(3);
});

// Small bundles of one cluster on different days of March 2024, each collected at 10:00.
import { randomUUID } from "node:crypto";
import { sosreport } from "../support/store.ts";

export type Tree = Record<string, string | Buffer>;

export const NODES = ["worker-1", "worker-2", "worker-3"];
const LONG_AGO = "2024-01-01T00:00:00Z";

export const list = (items: object[]) => JSON.stringify({ apiVersion: "v1", kind: "List", items }, undefined, 1);

export function object(kind: string, name: string, rest: object = {}, metadata: object = {}) {
  const generated = { uid: randomUUID(), resourceVersion: String(Math.floor(Math.random() * 1e6)) };
  return {
    apiVersion: "v1",
    kind,
    metadata: { name, namespace: "shop", creationTimestamp: LONG_AGO, ...generated, ...metadata },
    ...rest,
  };
}

export function deployment(
  name: string,
  { image = "app:1", replicas = 1, ready = -1, env = {}, annotations = {} } = {},
) {
  const variables = Object.entries(env).map(([key, value]) => ({ name: key, value }));
  const template = {
    metadata: { labels: { app: name } },
    spec: { containers: [{ name: "app", image, env: variables }] },
  };
  const available = ready < 0 ? replicas : ready;
  const status = { replicas, readyReplicas: available, availableReplicas: available };
  return object("Deployment", name, { apiVersion: "apps/v1", spec: { replicas, template }, status }, { annotations });
}

export function pod(workload: string, { suffix = "5d8f7c9b6-x2kzq", image = "app:1", waiting = "" } = {}) {
  const state = waiting
    ? { waiting: { reason: waiting, message: 'Back-off pulling image "app:9"' } }
    : { running: { startedAt: LONG_AGO } };
  const status = {
    phase: waiting ? "Pending" : "Running",
    conditions: [{ type: "Ready", status: waiting ? "False" : "True", lastTransitionTime: LONG_AGO }],
    containerStatuses: [{ name: "app", image, ready: !waiting, restartCount: 0, state }],
  };
  const ownerReferences = [{ kind: "ReplicaSet", name: `${workload}-${suffix.split("-")[0]}`, controller: true }];
  return object(
    "Pod",
    `${workload}-${suffix}`,
    { spec: { nodeName: NODES[0], containers: [{ name: "app", image }] }, status },
    { ownerReferences },
  );
}

export function node(name: string, { ready = true, kubeletVersion = "v1.30.1" } = {}) {
  const status = {
    addresses: [{ type: "InternalIP", address: `10.0.0.2${name.at(-1)}` }],
    conditions: [
      {
        type: "Ready",
        status: ready ? "True" : "False",
        reason: ready ? "KubeletReady" : "KubeletNotReady",
        lastTransitionTime: LONG_AGO,
      },
    ],
    nodeInfo: { kubeletVersion },
  };
  return object("Node", name, { status }, { namespace: undefined });
}

/** For each workload, so many lines of each error, spread over the last ten minutes of an hour's log. */
export function logLines(day: number, logs: Record<string, Record<string, number>>): Tree {
  const end = Date.UTC(2024, 2, day, 10);
  const line = (secondsBefore: number, text: string) =>
    `${new Date(end - secondsBefore * 1000).toISOString()} ${text}\n`;
  return Object.fromEntries(
    Object.entries(logs).map(([workload, errors]) => {
      const lines = Object.entries(errors).flatMap(([text, count]) =>
        Array.from({ length: count }, (_, index) => line((index * 600) / count, `level=error msg="${text}"`)),
      );
      const all = [line(3600, "level=info msg=started"), ...lines.sort(), line(0, "level=info msg=alive")];
      return [`cluster-resources/pods/logs/shop/${workload}-5d8f7c9b6-x2kzq/app.log`, all.join("")];
    }),
  );
}

/** A troubleshoot.sh bundle with these lists of objects, by their resource's name. */
export function bundle(day: number, lists: Record<string, object[]>, more: Tree = {}): Tree {
  const files = Object.entries(lists).map(([resource, items]) => [
    `cluster-resources/${resource}/shop.json`,
    list(items),
  ]);
  return {
    "cluster-resources/nodes.json": list(NODES.map((name) => node(name))),
    "cluster-resources/pods/logs/shop/clock-0/app.log": `2024-03-${day}T10:00:00.000Z tick\n`,
    ...Object.fromEntries(files),
    ...more,
  };
}

export const host = (name: string, files: Tree) => sosreport(files, { host: name });

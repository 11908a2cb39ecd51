// A must-gather that is small enough for a test to state every row of an answer.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { expect } from "vitest";
import { firstfault, scratchFolder, writeTree } from "../support/command.ts";

// Made here, so that no scanner takes this file for a leak.
const invent = (seed: string) => createHash("sha512").update(seed).digest("base64").replace(/\W/g, "").slice(0, 64);
export const SECRETS = { password: invent("a").slice(0, 20), keyLine: invent("b"), env: invent("c").slice(0, 20) };
const fence = (side: string) => `-----${side} ${["PRIVATE", "KEY"].join(" ")}-----`;

export const logPath = (pod: string, container: string) =>
  `gather/namespaces/shop/pods/${pod}/${container}/${container}/logs/current.log`;

const log = (lines: [clock: string, text: string][]) =>
  lines.map(([clock, text]) => `2024-03-12T${clock}.000000000Z ${text}\n`).join("");
const klog = (level: string, clock: string, text: string): [string, string] => [
  clock,
  `${level}0312 ${clock}.000000       1 main.go:7] ${text}`,
];

const pod = (name: string, container: string, node: string, status: string) => `
- apiVersion: v1
  kind: Pod
  metadata: {name: ${name}, namespace: shop, uid: uid-${name}, creationTimestamp: "2024-03-12T07:00:00Z"}
  spec:
    nodeName: ${node}
    containers: [{name: ${container}, env: [{name: DB_PASSWORD, value: ${SECRETS.env}}]}]
  status:
    phase: Running
    containerStatuses: [{name: ${container}, ${status}}]`;

const node = (name: string, address: string, ready: string) => `
apiVersion: v1
kind: Node
metadata:
  name: ${name}
  creationTimestamp: "2024-03-02T10:00:00Z"
  labels: {node-role.kubernetes.io/worker: ""}
status:
  addresses: [{type: InternalIP, address: ${address}}]
  conditions: [{type: Ready, status: "${ready}", lastTransitionTime: "2024-03-12T10:00:30Z"}]
  nodeInfo: {kubeletVersion: v1.29.2}
`;

const event = (name: string, reason: string, clock: string, message: string) => `
- apiVersion: v1
  kind: Event
  metadata: {name: ${name}.${reason}, namespace: shop, uid: uid-${name}-${reason}}
  involvedObject: {kind: Pod, namespace: shop, name: ${name}}
  type: Warning
  reason: ${reason}
  message: ${JSON.stringify(message)}
  count: 2
  firstTimestamp: "2024-03-12T${clock}Z"
  lastTimestamp: "2024-03-12T${clock}Z"`;

const SMALL_BUNDLE = {
  "gather/timestamp": "2024-03-12 10:10:00.000000000 +0000 UTC m=+0.1\n",
  "gather/nodes/oak.acme.com/proc_cmdline": "BOOT_IMAGE=/vmlinuz quiet\n",
  "gather/cluster-scoped-resources/core/nodes/oak.acme.com.yaml": node("oak.acme.com", "10.7.0.1", "True"),
  "gather/cluster-scoped-resources/core/nodes/elm.acme.com.yaml": node("elm.acme.com", "10.7.0.2", "False"),
  "gather/namespaces/shop/core/pods.yaml": [
    "apiVersion: v1\nkind: PodList\nitems:",
    pod("cart-1", "cart", "oak.acme.com", "ready: true, restartCount: 0, state: {running: {}}"),
    pod(
      "till-1",
      "till",
      "elm.acme.com",
      "ready: false, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}",
    ),
  ].join(""),
  "gather/namespaces/shop/core/events.yaml": [
    "apiVersion: v1\nkind: EventList\nitems:",
    event("till-1", "BackOff", "10:09:00", "Back-off restarting failed container"),
    event("cart-1", "Unhealthy", "10:02:00", `=probe of 10.7.0.1 with password=${SECRETS.password}`),
  ].join(""),
  [logPath("cart-1", "cart")]: log([
    klog("I", "10:00:00", "cart is ready"),
    klog("W", "10:02:00", "order 11 is slow"),
    klog("W", "10:04:00", "order 12 is slow"),
    klog("W", "10:06:00", "order 13 is slow"),
  ]),
  [logPath("till-1", "till")]: log([
    klog("I", "10:01:00", `logging in to 10.7.0.1 with password=${SECRETS.password}`),
    ["10:03:00", fence("BEGIN")],
    ["10:03:00", SECRETS.keyLine],
    ["10:03:00", fence("END")],
    klog("E", "10:05:00", "drawer is stuck \u009b2J\u202e\u0007"),
    klog("F", "10:09:00", "giving up"),
  ]),
};

export const writeBundle = () => join(writeTree(SMALL_BUNDLE), "gather");

export async function keepStore(input = writeBundle(), store = join(scratchFolder(), "case.store")) {
  expect(await firstfault(["analyze", input, "--store", store])).toMatchObject({ status: 0 });
  return store;
}

/** The rows of a command that has to succeed. */
export async function rowsOf(...args: string[]) {
  const { status, stdout, stderr } = await firstfault([...args, "--format", "json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout) as Record<string, unknown>[];
}

export function expectNoSecret(text: string) {
  for (const secret of Object.values(SECRETS)) expect(text).not.toContain(secret.slice(4, 16));
}

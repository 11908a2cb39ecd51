import { describe, expect, test } from "vitest";
import { read } from "./read.ts";

const bodyOf = (lines: string[]) => read(lines).objects[0]?.body;
/** As a forum shows text that was not marked as code. */
const squeezed = (lines: string[]) => lines.map((line) => line.trim().replace(/ +/g, " "));

describe("get pods", () => {
  test("a wide row", () => {
    const row = "shop   web-0   1/2   CrashLoopBackOff   5 (1m30s ago)   2h   10.244.1.4   w-1   <none>   <none>";
    expect(read([row]).objects).toEqual([
      {
        path: "ticket.txt",
        line: 1,
        origin: "table",
        kind: "Pod",
        namespace: "shop",
        name: "web-0",
        text: row,
        body: {
          kind: "Pod",
          metadata: { name: "web-0", namespace: "shop", ageSeconds: 7200 },
          spec: { nodeName: "w-1" },
          status: {
            phase: "Running",
            podIP: "10.244.1.4",
            containerStatuses: [
              {
                ready: false,
                restartCount: 5,
                lastRestartAgeSeconds: 90,
                state: { waiting: { reason: "CrashLoopBackOff" } },
              },
            ],
          },
        },
      },
    ]);
  });

  test.each([
    ["Pending 0", { phase: "Pending" }],
    [
      "ImagePullBackOff 0",
      { phase: "Pending", containerStatuses: [{ state: { waiting: { reason: "ImagePullBackOff" } } }] },
    ],
    ["OOMKilled 2", { phase: "Running", containerStatuses: [{ state: { terminated: { reason: "OOMKilled" } } }] }],
    ["Completed 0", { phase: "Succeeded" }],
    ["Completed 9", { phase: "Running" }],
    ["Evicted 0", { phase: "Failed", reason: "Evicted" }],
    [
      "Init:Error 4",
      { phase: "Pending", initContainerStatuses: [{ restartCount: 4, state: { terminated: { reason: "Error" } } }] },
    ],
  ])("%s", (cells, status) => {
    expect(bodyOf([`web-0 0/1 ${cells} 5m`]).status).toMatchObject(status);
  });

  test("the command gives the namespace and the node", () => {
    const body = bodyOf(["$ kubectl get po -n shop --field-selector spec.nodeName=w-1", "web-0 1/1 Running 0 5m"]);
    expect(body).toMatchObject({ metadata: { namespace: "shop" }, spec: { nodeName: "w-1" } });
  });

  test.each([
    [
      [
        "NAME    READY   STATUS             RESTARTS   AGE   NODE",
        "web-0   0/1     CrashLoopBackOff   4          9m    w-1",
      ],
    ],
    [["NAME STATUS NODE", "web-0 CrashLoopBackOff w-1"]],
  ])("a choice of columns is read by its header (%#)", (table) => {
    expect(bodyOf(["$ kubectl get pods", ...table])).toMatchObject({
      spec: { nodeName: "w-1" },
      status: { containerStatuses: [{ ready: false, state: { waiting: { reason: "CrashLoopBackOff" } } }] },
    });
  });

  test("rows that a form joined into one line", () => {
    const { objects } = read([
      "Actual results: NAME READY STATUS RESTARTS AGE web-0 0/1 Error 5 9m db-0 1/1 Running 0 9m",
    ]);
    expect(objects.map(({ name, line }) => [name, line])).toEqual([
      ["web-0", 1],
      ["db-0", 1],
    ]);
  });
});

describe("other tables", () => {
  test.each([
    [
      [
        "w-1   NotReady,SchedulingDisabled   <none>   9d   v1.29.1   10.0.0.7   <none>   Ubuntu 22.04.3 LTS   5.15.0-91-generic   containerd://1.7.2",
      ],
      {
        kind: "Node",
        spec: { unschedulable: true },
        status: {
          conditions: [{ type: "Ready", status: "False" }],
          addresses: [{ address: "10.0.0.7" }],
          nodeInfo: { osImage: "Ubuntu 22.04.3 LTS" },
        },
      },
    ],
    [
      ["dns         True   False   True   3h   no pods are ready"],
      {
        kind: "ClusterOperator",
        status: {
          conditions: [
            { status: "True" },
            { status: "False" },
            { type: "Degraded", status: "True", message: "no pods are ready" },
          ],
        },
      },
    ],
    [
      ["etcd-0   Unhealthy   timed out"],
      { kind: "ComponentStatus", conditions: [{ status: "False", message: "timed out" }] },
    ],
    [
      [
        "NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE",
        "data   Pending                                      fast           3m",
      ],
      { kind: "PersistentVolumeClaim", spec: { storageClassName: "fast" }, status: { phase: "Pending" } },
    ],
    [
      ["NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE", "service/web ClusterIP 10.96.3.3 <none> 80/TCP 3d"],
      { kind: "Service", metadata: { name: "web" }, spec: { clusterIP: "10.96.3.3" } },
    ],
    [["NAME   ENDPOINTS   AGE", "web    <none>      3d"], { kind: "Endpoints", subsets: [] }],
    [
      ["$ kubectl get deploy | grep web", "web   0/2   2   0   3d"],
      { kind: "Deployment", spec: { replicas: 2 }, status: { readyReplicas: 0 } },
    ],
    [
      [
        "$ kubectl get apiservice | grep False",
        "v1beta1.metrics.k8s.io   kube-system/metrics   False (MissingEndpoints)   3d",
      ],
      { kind: "APIService", status: { conditions: [{ status: "False", reason: "MissingEndpoints" }] } },
    ],
  ])("%j", (lines, body) => {
    expect(bodyOf(lines)).toMatchObject(body);
  });

  test("a table of another kind is kept as text", () => {
    const { objects, configs } = read(["$ kubectl get widgets", "NAME   SIZE   AGE", "a      3      5m"]);
    expect(objects).toEqual([]);
    expect(configs).toMatchObject([{ name: "other", line: 2 }]);
  });
});

describe("events", () => {
  const backOff = {
    type: "Warning",
    reason: "BackOff",
    message: "Back-off restarting",
    kind: "Pod",
    name: "web-0",
    lastAge: 120_000,
  };
  const repeated = { count: 12, firstAge: 540_000, reporter: "kubelet", node: "w-1" };

  test.each([
    ["  Warning  BackOff  2m (x12 over 9m)  kubelet, w-1  Back-off restarting", repeated],
    ["  Warning  BackOff  2m    Back-off restarting", { count: 1, reporter: undefined }],
    [
      "  9m   2m   12   {kubelet w-1}   spec.containers{app}   Warning   BackOff   Back-off restarting",
      { ...repeated, container: "app" },
    ],
    ["shop   2m   Warning   BackOff   pod/web-0   Back-off restarting", { namespace: "shop" }],
    ["2m (x12 over 9m)   Warning   BackOff   Pod/web-0   Back-off restarting", { count: 12 }],
    [
      "2m   Warning   BackOff   pod/web-0   spec.containers{app}   kubelet, w-1   Back-off restarting   9m   12   web-0.15a0b1c2d3e4f5a6",
      repeated,
    ],
    [
      "2m   9m   12   web-0.15a0b1c2d3e4f5a6   Pod   spec.containers{app}   Warning   BackOff   kubelet, w-1   Back-off restarting",
      repeated,
    ],
  ])("%s", (row, more) => {
    expect(read(["$ kubectl describe pod web-0", row]).events).toMatchObject([{ ...backOff, ...more, line: 2 }]);
  });

  test("a message may be empty, begin with a number or go on below", () => {
    const { events } = read([
      "Normal   Starting          5m  kube-proxy",
      "Warning  FailedScheduling  5m  0/3 nodes are available",
      "Warning  Unhealthy         5m  kubelet  Readiness probe failed: first",
      "second: not ready",
    ]);
    expect(events.map(({ message }) => message)).toEqual([
      "",
      "0/3 nodes are available",
      "Readiness probe failed: first\nsecond: not ready",
    ]);
  });

  test("without a command, a message names the pod", () => {
    const { events } = read([
      "Normal Scheduled 5m default-scheduler Successfully assigned shop/web-0 to w-1",
      "Normal Killing 1m kubelet Stopping",
    ]);
    expect(events[1]).toMatchObject({ kind: "Pod", namespace: "shop", name: "web-0" });
  });
});

describe("descriptions", () => {
  const pod = `Name:         web-0
Namespace:    shop
Node:         w-1/10.0.0.7
Labels:       app=web
              tier=front
Status:       Running
IP:           10.244.1.4
Init Containers:
  migrate:
    Image:          web:1
    State:          Terminated
      Reason:       Completed
      Exit Code:    0
Containers:
  app:
    Image:  web:1
    Args:
      --port=80
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Reason:       OOMKilled
      Exit Code:    137
      Finished:     Tue, 12 Mar 2024 11:05:00 +0100
    Ready:          False
    Restart Count:  7
    Limits:
      memory:  128Mi
    Liveness:  http-get http://:80/ delay=3s timeout=1s period=10s #success=1 #failure=3
    Environment:
      DB_PASSWORD:  correct-horse-7
    Mounts:         <none>
Conditions:
  Type    Status
  Ready   False
Events:
  Type     Reason   Age   From     Message
  ----     ------   ----  ----     -------
  Warning  BackOff  2m    kubelet  Back-off restarting`.split("\n");

  test("a pod", () => {
    const content = read(pod);
    expect(content.objects).toMatchObject([
      { origin: "describe", kind: "Pod", namespace: "shop", name: "web-0", line: 1 },
    ]);
    expect(content.objects[0].body).toMatchObject({
      metadata: { labels: { app: "web", tier: "front" } },
      spec: {
        nodeName: "w-1",
        containers: [
          {
            name: "app",
            args: ["--port=80"],
            resources: { limits: { memory: "128Mi" } },
            livenessProbe: { initialDelaySeconds: 3 },
          },
        ],
      },
      status: {
        conditions: [{ type: "Ready", status: "False" }],
        initContainerStatuses: [{ name: "migrate", state: { terminated: { exitCode: 0 } } }],
        containerStatuses: [
          {
            name: "app",
            ready: false,
            restartCount: 7,
            lastState: { terminated: { reason: "OOMKilled", exitCode: 137, finishedAt: "2024-03-12T10:05:00Z" } },
          },
        ],
      },
    });
    expect(content.events).toMatchObject([{ namespace: "shop", name: "web-0", line: pod.length }]);
    expect(JSON.stringify(content)).not.toContain("correct-horse");
  });

  test("a pod without its indentation is the same pod", () => {
    expect(bodyOf(squeezed(pod))).toEqual(bodyOf(pod));
  });

  test("a part is about the object that its command names", () => {
    const body = bodyOf(["$ kubectl describe pod web-0 | grep -A2 'Last State'", ...pod.slice(20, 23)]);
    expect(body).toMatchObject({
      metadata: { name: "web-0" },
      status: { containerStatuses: [{ lastState: { terminated: { exitCode: 137 } } }] },
    });
  });

  test("nodes, one after another", () => {
    const node = (name: string) => [
      `Name:     ${name}`,
      "Roles:    <none>",
      "Taints:   node.kubernetes.io/unreachable:NoSchedule",
      "Conditions:",
      "  Ready   Unknown   Tue, 12 Mar 2024 10:04:00 +0000   Tue, 12 Mar 2024 10:05:00 +0000   NodeStatusUnknown   Kubelet stopped.",
      "Events:   <none>",
      "",
    ];
    const { objects } = read([...node("w-1"), ...node("w-2")], { is: "objects", kind: "nodes" });
    expect(objects.map(({ name, line }) => [name, line])).toEqual([
      ["w-1", 1],
      ["w-2", 8],
    ]);
    expect(objects[1].body).toMatchObject({
      spec: { taints: [{ key: "node.kubernetes.io/unreachable", effect: "NoSchedule" }] },
      status: {
        conditions: [
          {
            status: "Unknown",
            lastTransitionTime: "2024-03-12T10:05:00Z",
            reason: "NodeStatusUnknown",
            message: "Kubelet stopped.",
          },
        ],
      },
    });
  });

  test("a custom resource's conditions", () => {
    const body = bodyOf([
      "Name:  dns",
      "Labels:  <none>",
      "API Version:  v1",
      "Kind:  ClusterOperator",
      "Status:",
      "  Conditions:",
      "    Message:  first",
      "second: line",
      "    Status:   True",
      "    Type:     Degraded",
    ]);
    expect(body.status.conditions).toEqual([{ type: "Degraded", status: "True", message: "first\nsecond: line" }]);
  });

  test("a ConfigMap's data", () => {
    const body = bodyOf([
      "$ kubectl describe cm coredns",
      "Name:  coredns",
      "Namespace:  kube-system",
      "",
      "Data",
      "====",
      "Corefile:",
      "----",
      ".:53 {",
      "    loop",
      "}",
    ]);
    expect(body.data).toEqual({ Corefile: ".:53 {\n    loop\n}" });
  });

  test("nothing of a Secret is kept", () => {
    const content = read([
      "$ kubectl describe secret db",
      "Name:  db",
      "Namespace:  shop",
      "",
      "Data",
      "====",
      "key:  correct-horse-7",
    ]);
    expect(JSON.stringify(content)).not.toContain("correct-horse");
  });
});

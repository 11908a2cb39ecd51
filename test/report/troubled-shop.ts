// One small cluster with every kind of thing that the report once told wrongly.
import { dump } from "js-yaml";
import { noisyPods } from "./inputs.ts";

const START = Date.parse("2024-05-06T10:00:00Z");
const at = (seconds: number) => new Date(START + seconds * 1000).toISOString().replace(".000", "");
export const spanOfSeconds = (start: number, end: number) => `${START + start * 1000}_${START + end * 1000}`;
const times = <Line>(count: number, line: (index: number) => Line) =>
  Array.from({ length: count }, (_, index) => line(index));
const klog = (level: string, seconds: number, text: string) =>
  `${level}0506 ${new Date(START + seconds * 1000).toISOString().slice(11, 23)}000       1 main.go:9] ${text}`;

const logOf = (pod: string, container: string, file: string, lines: [seconds: number, text: string][]) => ({
  [`must-gather/namespaces/shop/pods/${pod}/${container}/${container}/logs/${file}.log`]: lines
    .map(([seconds, text]) => `${at(seconds)} ${text}\n`)
    .join(""),
});
const said = (level: string, seconds: number, text: string): [number, string] => [seconds, klog(level, seconds, text)];

const exit = (reason: string, exitCode: number, start: number, end: number) => ({
  terminated: { reason, exitCode, startedAt: at(start), finishedAt: at(end) },
});
const running = (name: string, restartCount = 0, lastState = {}) => ({
  name,
  ready: true,
  restartCount,
  state: { running: { startedAt: at(restartCount ? 700 : 0) } },
  lastState,
});
const pod = (namespace: string, name: string, containerStatuses: { name: string }[]) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace },
  spec: { nodeName: "node-a", containers: containerStatuses.map((each) => ({ name: each.name })) },
  status: { phase: "Running", containerStatuses },
});
const event = (name: string, kind: string, subject: string, seconds: number, reason: string, message: string) => ({
  apiVersion: "v1",
  kind: "Event",
  metadata: { name, namespace: "shop", uid: name },
  involvedObject: { kind, name: subject, namespace: "shop" },
  type: reason === "LeaderElection" ? "Normal" : "Warning",
  firstTimestamp: at(seconds),
  lastTimestamp: at(seconds),
  reason,
  message,
});
const list = (items: object[]) => dump({ apiVersion: "v1", items, kind: "List" }, { seqNoIndent: true });

const outOfMemory = {
  name: "cache",
  ready: false,
  restartCount: 4,
  state: exit("OOMKilled", 137, 1700, 1790),
  lastState: exit("Completed", 0, 0, 1690),
};
const journal = (seconds: number, speaker: string, text: string) =>
  `${at(seconds).replace("Z", "+0000")} node-a ${speaker}: ${text}\n`;
const created = (seconds: number, attempt: number) =>
  journal(
    seconds,
    "containerd[5]",
    String.raw`level=info msg="CreateContainer within sandbox \"5b1\" for &ContainerMetadata{Name:agent,Attempt:${attempt},} returns container id \"c${attempt}\""`,
  );

const TABLE = `$ kubectl get pods -n bank
NAME       READY   STATUS             RESTARTS   AGE
ledger-0   1/1     Running            0          2d
teller-0   0/1     CrashLoopBackOff   31         2d
vault-0    1/1     Running            0          2d
`;

export function troubledShop() {
  return {
    ...noisyPods(20, 1800),
    "ticket.txt": TABLE,
    "must-gather/timestamp": "2024-05-06 10:30:00.0 +0000 UTC m=+0.1\n",
    "must-gather/namespaces/shop/core/pods.yaml": list([
      pod("shop", "operator-0", [running("operator", 1, exit("Completed", 0, 0, 602))]),
      pod("shop", "web-0", [running("app"), running("proxy")]),
      pod("shop", "cache-0", [outOfMemory]),
    ]),
    "must-gather/namespaces/shop/core/events.yaml": list([
      event("one", "Lease", "operator-lock", 5, "LeaderElection", "operator-0_1a2b became leader"),
      event("two", "Pod", "web-0", 900, "ProbeError", "Readiness probe error\nbody: the stock is not loaded"),
    ]),
    ...logOf("operator-0", "operator", "previous", [
      said("I", 5, "successfully acquired lease shop/operator-lock"),
      said("I", 100, "the installer ended with:"),
      [100, klog("F", 60, "timed out waiting for the condition")],
      ...times(20, (index) => said("I", 110 + index * 20, "all is reconciled")),
      said("I", 600, "failed to renew lease shop/operator-lock: timed out waiting for the condition"),
      said("W", 601, "leader election lost"),
    ]),
    ...logOf("web-0", "app", "current", [
      ...times(30, (index) => said("E", 200 + index, `the price list of order ${index} is stale`)),
      ...times(40, (index) => said(index === 0 ? "E" : "I", 200 + index, "the basket was saved")),
      ...times(90, (index) => [240, `2024-05-06T10:04:00Z\tERROR\t${index}`] as [number, string]),
    ]),
    ...logOf("web-0", "proxy", "current", [said("I", 201, "passing requests on")]),
    "journal.log": [
      journal(
        50,
        "containerd[5]",
        String.raw`level=info msg="RunPodSandbox for &PodSandboxMetadata{Name:agent-node-a,Uid:ab,Namespace:tools,Attempt:0,} returns sandbox id \"5b1\""`,
      ),
      created(51, 0),
      created(300, 1),
      created(400, 2),
      journal(1000, "kubelet[7]", klog("I", 1000.75, "tick: the kubelet")),
      journal(1000, "systemd[1]", "tick: systemd"),
      journal(
        1200,
        "kernel",
        "sd 0:0:0:0: attempting task abort!scmd(0x1), outstanding for 30112 ms & timeout 30000 ms",
      ),
    ].join(""),
    ...logOf("late-0", "late", "current", [[1000.5, "tick: a container"]]),
  };
}

import { describe, expect, test } from "vitest";
import { isPlainLog } from "../../src/parse/documents/read.ts";
import { JOURNAL, KLOG, logsOf, logTexts, read } from "./read.ts";

const REFUSED = "dial tcp 10.0.0.1:2379: connect: connection refused";

describe("prose", () => {
  test.each([
    "It could be slow fdatasync on etcd.",
    "I think the kubelet failed to run Kubelet because of swap",
    `If you see "${REFUSED}" then etcd is down.`,
    "Note: the disk was replaced last week",
    "Did you try `kubectl get nodes`?",
    "节点重启后无法加入集群",
  ])("is not evidence: %s", (remark) => {
    expect(logTexts([remark, "", "$ kubectl logs web-0", KLOG, "", remark])).toEqual([KLOG]);
  });

  test("may begin with a time", () => {
    expect(logTexts(["2024-03-12 10:33:00 ops: I restarted the node", "Mar 12 10:34:00 UTC we tried again"])).toEqual(
      [],
    );
  });

  test("ends a command's output, even with no blank line", () => {
    expect(logsOf(["$ kubectl logs web-0", KLOG, "Any idea why we get this?"])).toEqual([{ pod: "web-0", at: [2] }]);
  });

  test("may stand between a command and its output", () => {
    expect(logsOf(["```", "kubectl logs web-0", "```", "gives", "```", KLOG, "```"])).toEqual([
      { pod: "web-0", at: [6] },
    ]);
  });

  test("is not what a program says in words between two prompts", () => {
    const paste = ["$ kubectl logs web-0", "starting up", "", "shutting down now", "$ "];
    expect(logTexts(paste)).toEqual(["starting up", "shutting down now"]);
  });

  test("leaves a stack trace with its log", () => {
    const trace = ["panic: bad page", "", "goroutine 1 [running]:", "main.open()", "\t/src/main.go:12 +0x1d"];
    expect(logsOf(["The etcd log:", "", ...trace, "", "Answer 1"])).toEqual([{ component: "etcd", at: [3, 5, 6, 7] }]);
  });
});

describe("captions", () => {
  test.each([
    ["Here is the API server log from cp-2:", { component: "kube-apiserver", node: "cp-2" }],
    ["### Logs of coredns-5d8c7b9f64-x2x9z", { pod: "coredns-5d8c7b9f64-x2x9z" }],
    ["I ran `journalctl -u containerd` and got this", { unit: "containerd" }],
    ["<details><summary>kube-proxy log</summary>", { component: "kube-proxy" }],
    ["The kubelet and etcd logs show this:", {}],
    ["I suspect that etcd has been too slow all along.", {}],
  ])("%s", (caption, identity) => {
    expect(logsOf([caption, "", KLOG])).toEqual([{ ...identity, at: [3] }]);
  });

  test("lines that show their writer overrule a caption", () => {
    const line = "E0312 10:05:00.204518 812 pod_workers.go:9] sync failed";
    expect(logsOf(["The scheduler's log:", line])).toEqual([{ component: "kubelet", at: [2] }]);
  });

  test("a program that shares another's source files keeps its name", () => {
    const line = KLOG.replace("client", "controllermanager");
    expect(logsOf(["cloud-controller-manager logs:", line])).toEqual([
      { component: "cloud-controller-manager", at: [2] },
    ]);
  });

  test("an announced error needs no shape, but a link's title is none", () => {
    expect(logTexts(["It fails with this error:", "", "node is not registered"])).toEqual(["node is not registered"]);
    expect(logTexts(["The logs are here:", "", "sample from the first node"])).toEqual([]);
  });
});

describe("output without a command", () => {
  test.each([
    [
      "processes",
      "top - 10:05:00 up 2 days,  1:10,  1 user,  load average: 4.10, 3.90, 3.20",
      "%Cpu(s): 20.0 us,  5.0 sy,  0.0 ni, 35.0 id,  0.0 wa,  0.0 hi,  0.0 si, 40.0 st",
    ],
    [
      "ip.addresses",
      "2: ens5: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 qdisc mq state UP",
      "5: flannel.1: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1450 qdisc noqueue state UNKNOWN",
    ],
  ])("%s is kept whole", (name, ...lines) => {
    expect(read(lines).configs).toMatchObject([{ name, text: lines.join("\n") }]);
  });

  test.each([
    ["kubectl", "The connection to the server 10.0.0.1:6443 was refused - did you specify the right host or port?"],
    ["kubeadm", "error execution phase preflight: no token"],
    ["kops", 'Machine\ti-0a\tmachine "i-0a" has not yet joined cluster'],
    ["ansible", 'fatal: [cp-1]: FAILED! => {"changed": false}'],
    ["helm", "Error: UPGRADE FAILED: timed out"],
    ["openshift-install", 'level=error msg="Cluster operator dns Degraded is True"'],
    [undefined, 'Failed to pull image "web:9": not found'],
  ])("of %s", (component, line) => {
    expect(logsOf(["Something is wrong here.", "", line])).toEqual([{ component, at: [3] }]);
  });

  test.each([
    [`All I can find is ${KLOG}`, [KLOG]],
    [`It prints \`${KLOG}\` all day.`, [KLOG]],
    [`The pod says "${REFUSED}". Who can help me?`, [REFUSED]],
    [`Actual results: ${JOURNAL} ${JOURNAL} Expected results: none`, [JOURNAL, JOURNAL]],
    [`web.log:17:${KLOG}`, [KLOG]],
  ])("in the middle of a line: %s", (line, texts) => {
    expect(logTexts([line])).toEqual(texts);
  });

  test("a monitor line is an event, and the log that it quotes belongs to the container", () => {
    const log = String.raw`cut off\\nF0312 10:04:58.000001 1 main.go:9] cannot open \\\"db\\\"\\n`;
    const { events, logs } = read([
      String.raw`Seen in CI: Mar 12 10:05:00.204 I ns/ops deployment/operator Status changed to "nodes/cp-1 pods/etcd-cp-1 container=\"etcd\" is terminated: \"Error\" - \"${log}\""`,
      "Mar 12 10:05:01.000 W ns/shop pod/web-0 node/w-1 Back-off restarting failed container (4 times)",
    ]);
    expect(logs).toEqual([
      {
        identity: { node: "cp-1", pod: "etcd-cp-1", container: "etcd", previous: true },
        lines: [{ line: 1, text: 'F0312 10:04:58.000001 1 main.go:9] cannot open "db"' }],
      },
    ]);
    expect(events[1]).toMatchObject({
      type: "Warning",
      reason: "BackOff",
      kind: "Pod",
      namespace: "shop",
      name: "web-0",
      node: "w-1",
      count: 4,
    });
  });
});

describe("a plain log", () => {
  test.each([
    [true, [KLOG, KLOG]],
    [true, ["-- Logs begin at Tue 2024-03-12 10:00:00 UTC. --", JOURNAL]],
    [true, ['{"level":"info","ts":"2024-03-12T10:05:00Z","msg":"up"}']],
    [false, ["Why does it restart?", KLOG]],
    [false, [...Array(500).fill(KLOG), "$ kubectl get nodes"]],
    [false, ["web-0   0/1   Error   3   5m"]],
    [false, ["apiVersion: v1", "kind: Pod"]],
  ])("is told from a paste (%#)", (isPlain, lines) => {
    expect(isPlainLog(lines.join("\n"))).toBe(isPlain);
  });

  test("may hold sentences if its file is named after a program", () => {
    expect(isPlainLog("We are starting\n\nCannot find my settings\n", { container: "web" })).toBe(true);
  });
});

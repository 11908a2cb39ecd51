import { describe, expect, test } from "vitest";
import { JOURNAL, KLOG, logsOf, read } from "./read.ts";

describe("prompts", () => {
  test.each([
    ["root@cp-1:~# ", "cp-1"],
    ["ops@cp-1:/var/log$ sudo ", "cp-1"],
    ["[core@cp-1 ~]$ ", "cp-1"],
    ["pi@cp-1:~ $ ", "cp-1"],
    ["(venv) ops@cp-1:~/src (main)$ ", "cp-1"],
    ["ops@cp-1 ~ % ", "cp-1"],
    ["cp-1:~ # ", "cp-1"],
    ["cp-1# ", "cp-1"],
    ["$ ssh -i key -p 22 core@cp-1 sudo ", "cp-1"],
    ["$ oc debug node/cp-1 -- chroot /host ", "cp-1"],
    ["$ ", undefined],
    ["# ", undefined],
    ["~$ ", undefined],
    ["sh-4.4# ", undefined],
    ["└─$ ", undefined],
    ["➜  infra git:(main) ✗ ", undefined],
    ["PS C:\\Users\\ops> ", undefined],
    ["", undefined],
  ])("%j", (prompt, node) => {
    expect(logsOf([`${prompt}journalctl -u crio`, KLOG])).toEqual([{ unit: "crio", node, at: [2] }]);
  });

  test("a shell stays on the host that ssh led to until it exits", () => {
    const { configs } = read(["$ ssh core@cp-2", "$ uname -r", "6.1.0", "$ exit", "$ uname -r", "6.8.0"]);
    expect(configs.map(({ node, text }) => [node, text])).toEqual([
      ["cp-2", "6.1.0"],
      [undefined, "6.8.0"],
    ]);
  });

  test("a remark or a comment may name the host", () => {
    const { configs } = read(["On worker-2:", "$ uname -r", "6.1.0", "$ uname -r  # on worker-3", "6.8.0"]);
    expect(configs.map(({ node }) => node)).toEqual(["worker-2", "worker-3"]);
  });

  test("a command goes on after a backslash", () => {
    const { configs } = read([
      "root@cp-1:~# ETCDCTL_API=3 etcdctl \\",
      "> --cacert ca.crt \\",
      "> alarm list",
      "memberID:7 alarm:NOSPACE",
    ]);
    expect(configs).toMatchObject([{ name: "etcd.alarms", node: "cp-1", line: 4 }]);
  });

  test("the machine that runs kubectl is not taken for a node", () => {
    expect(logsOf(["ops@bastion:~$ kubectl logs web-0", KLOG])).toEqual([{ pod: "web-0", at: [2] }]);
  });

  test("a sentence that begins with a command is not one", () => {
    expect(logsOf(["kubeadm init hangs at the last step", "", KLOG])).toEqual([{ at: [3] }]);
  });
});

describe("whose log follows", () => {
  test.each([
    [
      "kubectl logs -n shop web-0 -c app --previous",
      { namespace: "shop", pod: "web-0", container: "app", previous: true },
    ],
    ["kubectl --namespace=shop logs -f pod/web-0 app", { namespace: "shop", pod: "web-0", container: "app" }],
    ["k3s kubectl logs --tail 20 -nshop web-0 | grep -i error", { namespace: "shop", pod: "web-0" }],
    ["oc logs deploy/router", { component: "router" }],
    ["kubectl logs -l k8s-app=kube-dns", { component: "coredns" }],
    ["kubectl logs <pod>", {}],
    ["oc adm node-logs cp-1 -u crio", { node: "cp-1", unit: "crio" }],
    ["journalctl -xeu kubelet.service", { unit: "kubelet" }],
    ["journalctl -u kubelet -u containerd", {}],
    ["journalctl -k -b", { component: "kernel" }],
    [
      "docker logs --tail 9 k8s_etcd_etcd-cp-1_kube-system_0f3c_2",
      { namespace: "kube-system", pod: "etcd-cp-1", container: "etcd" },
    ],
    ["crictl logs $(crictl ps -aq --name kube-apiserver)", { container: "kube-apiserver" }],
    ["cd /tmp && tail -n 50 /var/log/kube-scheduler.log", { component: "kube-scheduler" }],
    ["cat /var/log/pods/shop_web-0_0f3c/app/3.log", { namespace: "shop", pod: "web-0", container: "app" }],
    ["ssh cp-1 'sudo tail /var/log/etcd.log'", { component: "etcd", node: "cp-1" }],
    ["kubeadm join 10.0.0.1:6443", { component: "kubeadm" }],
    ["ansible-playbook cluster.yml", { component: "ansible" }],
    ["./install.sh", { component: "terminal" }],
  ])("%s", (command, identity) => {
    expect(logsOf([`$ ${command}`, KLOG])).toEqual([{ ...identity, at: [2] }]);
  });

  test("a container's id is looked up in an earlier listing", () => {
    const paste = [
      "root@cp-1:~# crictl ps -a",
      "4f1c2d3e4a5b6  aaaaaaaaaaaaa  2 minutes ago  Exited  etcd  9  0123456789abc  etcd-cp-1",
      "root@cp-1:~# crictl logs 4f1c",
      "no shape at all",
    ];
    expect(logsOf(paste)).toEqual([{ node: "cp-1", pod: "etcd-cp-1", container: "etcd", previous: true, at: [4] }]);
  });

  test("a start script's trace and what it prints stay in the container's log", () => {
    const paste = [
      "$ oc logs etcd-cp-1",
      "2dee09550bc489af, started, cp-1",
      "+ ss -Htanop",
      KLOG,
      "",
      "FAILED TO START",
    ];
    expect(logsOf(paste)).toEqual([{ pod: "etcd-cp-1", at: [2, 3, 4, 6] }]);
  });

  test("kubectl's own error is not the pod's log", () => {
    const paste = ["$ kubectl logs web-0", 'Error from server (NotFound): pods "web-0" not found'];
    expect(logsOf(paste)).toEqual([{ component: "kubectl", at: [2] }]);
  });

  test("each line of `logs --prefix` names its pod", () => {
    const paste = [
      "$ kubectl -n shop logs -l app=web --prefix",
      "[pod/a/app] up",
      "[pod/b/app] up",
      "[pod/a/app] down",
    ];
    expect(logsOf(paste)).toEqual([
      { namespace: "shop", pod: "a", container: "app", at: [2, 4] },
      { namespace: "shop", pod: "b", container: "app", at: [3] },
    ]);
  });

  test("kubectl's choice of pod and container is believed", () => {
    const paste = [
      "$ kubectl logs ds/agent",
      "Found 3 pods, using pod/agent-x2x9z",
      'Defaulted container "main" out of: main, init',
      KLOG,
    ];
    expect(logsOf(paste)).toEqual([{ pod: "agent-x2x9z", container: "main", at: [4] }]);
  });

  test("titles divide the output of minikube and tail", () => {
    const paste = ["* ==> etcd [4f1c] <==", `* ${KLOG}`, "", "==> /var/log/kube-proxy.log <==", KLOG];
    expect(logsOf(paste)).toEqual([
      { component: "etcd", at: [2] },
      { component: "kube-proxy", at: [5] },
    ]);
  });
});

describe("state and settings", () => {
  test.each([
    ["df -h /var", "df"],
    ["df -ih", "df.inodes"],
    ["sysctl -a | grep forward", "sysctl"],
    ["lsmod", "modules"],
    ["ip r", "ip.routes"],
    ["ip rule", "ip.rules"],
    ["ss -ltnp", "listening-sockets"],
    ["grep -v '^#' /etc/resolv.conf", "resolv.conf"],
    ["grep cgroup /var/lib/kubelet/config.yaml", "kubelet.config"],
    ["cat /etc/containerd/config.toml", "containerd.config"],
    ["kubeadm certs check-expiration", "certificates"],
    ["etcdctl -w table endpoint status", "etcd.status"],
    ["ls /etc/cni/net.d", "other"],
  ])("%s", (command, name) => {
    const { configs, logs } = read([`root@cp-1:~# ${command}`, "first = 1", "", "third = 3", "root@cp-1:~#"]);
    expect(configs).toEqual([
      { path: "ticket.txt", line: 2, name, node: "cp-1", command, text: "first = 1\n\nthird = 3" },
    ]);
    expect(logs).toEqual([]);
  });

  test("systemctl status gives a state and a log, with or without its command", () => {
    const status = ["● kubelet.service - kubelet", "   Active: failed (Result: exit-code)", "", JOURNAL];
    for (const lead of ["$ systemctl status kubelet", "It is down again."]) {
      const { configs, logs } = read([lead, ...status]);
      expect(configs).toMatchObject([{ name: "systemctl.status", line: 2, text: status.slice(0, 2).join("\n") }]);
      expect(logs).toMatchObject([{ lines: [{ line: 5, text: JOURNAL }] }]);
    }
  });

  test("dates of certificates are recognised whatever loop printed them", () => {
    const { configs } = read(["$ for f in *.crt; do show $f; done", "ca.crt notAfter=Mar  1 00:00:00 2024 GMT"]);
    expect(configs).toMatchObject([{ name: "certificates" }]);
  });

  test("a failed probe is both an output and an error", () => {
    const paste = ["$ curl -k https://10.96.0.1", "*   Trying 10.96.0.1:443...", "curl: (7) Failed to connect"];
    expect(read(paste).configs).toMatchObject([{ name: "other", line: 2 }]);
    expect(logsOf(paste)).toEqual([{ component: "terminal", at: [3] }]);
  });

  test("an error in plain words counts from a command, but not from a file", () => {
    expect(logsOf(["$ dig registry", ";; connection timed out"])).toEqual([{ component: "terminal", at: [2] }]);
    expect(logsOf(["$ cat notes.sh", "echo timed out"])).toEqual([]);
  });

  test("a secret on the command line is masked", () => {
    const { configs } = read(["$ ./check --password=correct-horse-7", "ok = 1"]);
    expect(configs[0].command).toBe("./check --password=[masked]");
  });
});

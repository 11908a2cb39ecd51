import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readPackages } from "../../src/diagnose/compare/packages.ts";
import { diffStores } from "../../src/diff.ts";
import { loadStore } from "../../src/load/load-store.ts";
import { packagePath } from "../../src/model/package-path.ts";
import { renderDiff } from "../../src/report/diff.ts";
import { firstfault, writeTree } from "../support/command.ts";
import { bundle, deployment, host, list, logLines, NODES, object, pod, type Tree } from "./two-bundles.ts";

async function diffOf(earlier: Tree, later: Tree, options = {}) {
  const open = (tree: Tree) => loadStore([writeTree(tree)], { workers: 1 });
  const stores = [await open(earlier), await open(later)] as const;
  try {
    const { diff } = await diffStores([...stores], options);
    return { ...diff, lines: renderDiff(diff, false).split("\n"), whole: renderDiff(diff, true) };
  } finally {
    for (const store of stores) await store.close();
  }
}

describe("objects", () => {
  test("what always differs is left out", async () => {
    const at = (day: number) => {
      const annotations = { "example.com/synced": `2024-03-${day}T09:00:00Z`, "example.com/run": crypto.randomUUID() };
      return bundle(day, {
        deployments: [deployment("web", { annotations })],
        pods: [pod("web", { suffix: `5d8f7c9b6-x${day}zq` })],
        services: [object("Service", "web", { spec: { clusterIP: `10.96.0.${day}` } })],
        leases: [object("Lease", "web", { spec: { holderIdentity: `web-${day}` } })],
      });
    };
    expect((await diffOf(at(11), at(12))).lines).toEqual(["Nothing differs in what both hold."]);
  });

  test("the order follows what a field does, and what is harmed", async () => {
    const others = (image: string, replicas: number, note: string) => [
      deployment("a-noted", { annotations: { note } }),
      deployment("b-scaled", { replicas }),
      deployment("c-released", { image }),
    ];
    const { lines } = await diffOf(
      bundle(11, { deployments: [...others("app:1", 2, "x"), deployment("z-broken")], pods: [pod("z-broken")] }),
      bundle(12, {
        deployments: [...others("app:2", 3, "y"), deployment("z-broken", { image: "app:9", ready: 0 })],
        pods: [pod("z-broken", { waiting: "ImagePullBackOff" })],
      }),
    );
    expect(lines.map((line) => /shop\/([\w-]+)/.exec(line)?.[1])).toEqual([
      "z-broken",
      "c-released",
      "b-scaled",
      "a-noted",
    ]);
    expect(lines[0]).toBe("Deployment shop/z-broken [at fault]: changed image from app:1 to app:9");
  });

  test("an object is new or gone only if the other input would show it", async () => {
    const { lines } = await diffOf(
      bundle(11, { networkpolicies: [], services: [object("Service", "old")] }),
      bundle(12, {
        networkpolicies: [object("NetworkPolicy", "deny", { spec: { podSelector: {} } })],
        services: [],
        resourcequotas: [object("ResourceQuota", "uncollected")],
      }),
    );
    expect(lines).toEqual([
      "NetworkPolicy shop/deny: is new",
      "Service shop/old: is gone",
      "",
      "Not compared: 1 object of kinds or namespaces that only the later input lists (ResourceQuota).",
    ]);
  });

  test("kinds that diagnosis does not use are compared, and pods stand for a workload that is not there", async () => {
    const at = (day: number, verbs: string[], image: string) =>
      bundle(day, {
        roles: [object("Role", "reader", { apiVersion: "rbac.authorization.k8s.io/v1", rules: [{ verbs }] })],
        pods: [pod("web", { suffix: `5d8f7c9b${day - 7}-x${day}zq`, image })],
      });
    expect((await diffOf(at(11, ["get", "list"], "app:1"), at(12, ["list"], "app:2"))).lines).toEqual([
      "Role shop/reader: removed rules[0].verbs get",
      "Deployment shop/web: changed image from app:1 to app:2",
    ]);
  });

  test("the same change to many is one line, and many changes fit a screen", async () => {
    const all = (tag: (index: number) => string) => ({
      deployments: Array.from({ length: 40 }, (_, index) => deployment(`app${index}`, { image: `app:${tag(index)}` })),
    });
    const earlier = bundle(
      11,
      all(() => "old"),
    );
    expect(
      (
        await diffOf(
          earlier,
          bundle(
            12,
            all(() => "new"),
          ),
        )
      ).lines,
    ).toEqual([expect.stringContaining("and 38 more: changed image")]);
    const { lines, entries } = await diffOf(earlier, bundle(12, all(String)));
    expect([lines.length, entries.length]).toEqual([20, 40]);
  });
});

describe("hosts", () => {
  const RPMS = "sos_commands/rpm/sh_-c_rpm_--nodigest_-qa_--qf_-59_NVRA_INSTALLTIME_date_sort_-V";
  const FILES: [path: string, before: string, after: string, summary: string][] = [
    [
      "etc/containerd/config.toml",
      '[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]\nSystemdCgroup = true\n',
      '# edited\n[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]\n  SystemdCgroup = false\n',
      "changed runc.options.SystemdCgroup from true to false",
    ],
    [
      "etc/crio/crio.conf",
      "[crio.runtime]\npids_limit = 4096\n",
      "[crio.runtime\n",
      "removed line [crio.runtime], removed line pids_limit = 4096 and added line [crio.runtime",
    ],
    [
      "var/lib/kubelet/config.yaml",
      "maxPods: 110\nport: 1\n",
      "port: 1\r\nmaxPods: 20\r\n",
      "changed maxPods from 110 to 20",
    ],
    [
      "etc/default/kubelet",
      'ARGS="--max-pods 9 --a=1"\n',
      'ARGS="--a=1 --max-pods=8"\n',
      "changed --max-pods from 9 to 8",
    ],
    ["proc/cmdline", "BOOT_IMAGE=/a ro\n", "BOOT_IMAGE=/b ro ipv6.disable=1\n", "added ipv6.disable 1"],
    [
      "etc/resolv.conf",
      "nameserver 10.0.0.2\n",
      "nameserver 10.0.0.3\n",
      "changed nameserver from 10.0.0.2 to 10.0.0.3",
    ],
    [
      "sos_commands/kernel/sysctl_-a",
      "fs.file-nr = 1 0 9\nkernel.threads-max = 30100\nnet.ipv4.conf.veth12ab34cd.tag = 0\nvm.max_map_count = 65530\n",
      "fs.file-nr = 7 0 9\nkernel.threads-max = 30104\nnet.ipv4.conf.veth56ef78ab.tag = 0\nvm.max_map_count = 9\n",
      "changed vm.max_map_count from 65530 to 9",
    ],
    [
      "sos_commands/networking/iptables-save",
      "*filter\n:FORWARD ACCEPT [1:2]\n-A KUBE-SEP-AAAA -j DNAT\nCOMMIT\n",
      "*filter\n:FORWARD ACCEPT [3:4]\n-A KUBE-SEP-BBBB -j DNAT\n-A INPUT -p udp --dport 8472 -j DROP\nCOMMIT\n",
      "added rule -A INPUT -p udp --dport 8472 -j DROP",
    ],
    [
      "sos_commands/networking/iptables_-vnxL",
      "Chain FORWARD (policy ACCEPT 1 packets, 2 bytes)\n pkts bytes target\n 12 34K ACCEPT all -- * *\n",
      "Chain FORWARD (policy DROP 3 packets, 4 bytes)\n pkts bytes target\n 56 78M ACCEPT all -- * *\n",
      "removed rule FORWARD policy ACCEPT and added rule FORWARD policy DROP",
    ],
    [
      "sos_commands/networking/ip_route_show_table_all",
      "10.244.2.0/24 via 10.0.0.22 dev eth0\n10.244.1.5 dev cali0123456789a scope link\n",
      "10.244.1.6 dev caliabcdef01234 scope link\n",
      "removed route 10.244.2.0/24 via 10.0.0.22 dev eth0",
    ],
    [
      "sos_commands/networking/ip_-d_address",
      "2: eth0: <UP> mtu 1500 qdisc mq state UP\n",
      "2: eth0: <UP> mtu 1400 qdisc mq state UP\n9: veth12ab34cd@if2: <UP> mtu 1 state UP\n",
      "changed eth0 mtu from 1500 to 1400",
    ],
    [
      "proc/mounts",
      "/dev/sdb /var ext4 rw,noatime 0 0\n",
      "/dev/sdb /var ext4 ro,noatime 0 0\n",
      "changed /var from rw to ro",
    ],
    [
      "sos_commands/selinux/sestatus",
      "Current mode:  permissive\n",
      "Current mode:  enforcing\n",
      "changed Current mode from permissive to enforcing",
    ],
    [
      RPMS,
      "bash-5.1-6.el9.x86_64  Mon\nrunc-1.1.9-1.el9.x86_64  Mon\n",
      "bash-5.1-9.el9.x86_64  Tue\nrunc-1.2.0-1.el9.x86_64  Tue\n",
      "changed runc from 1.1.9-1.el9 to 1.2.0-1.el9 and changed bash from 5.1-6.el9 to 5.1-9.el9",
    ],
    [
      "sos_commands/kernel/uname_-a",
      "Linux n 5.14.0-1 #1\n",
      "Linux n 5.14.0-2 #1\n",
      "changed kernel from 5.14.0-1 to 5.14.0-2",
    ],
  ];

  test("each file is compared by its settings, and quoted where it differs", async () => {
    const side = (column: 1 | 2) => host("cp-1", Object.fromEntries(FILES.map((file) => [file[0], file[column]])));
    const { entries } = await diffOf(side(1), side(2));
    expect(entries.map(({ summary }) => summary).sort()).toEqual(FILES.map((file) => file[3]).sort());
    const { evidence } = entries.find(({ file }) => file === "/etc/containerd/config.toml")!;
    expect(evidence).toMatchObject([{ line: 3, text: "  SystemdCgroup = false" }]);
  });

  test("two nodes differ in more than their own names and addresses", async () => {
    const node = (number: number, pods: number) =>
      host(`worker-${number}`, {
        "etc/hosts": `10.0.0.2${number} worker-${number}\n`,
        "etc/default/kubelet": `ARGS=--node-ip=10.0.0.2${number} --max-pods=${pods}\n`,
        "etc/cni/net.d/10.conflist": `{"subnet": "10.244.${number}.0/24"}`,
      });
    const both = { ...bundle(12, {}), ...node(1, 110), ...node(2, 20) };
    expect((await diffOf(both, both, { nodes: NODES.slice(0, 2) })).lines).toEqual([
      "Node worker-2, /etc/default/kubelet: changed --max-pods from 110 to 20",
    ]);
    await expect(diffOf(both, both, { nodes: ["worker-1", "worker-9"] })).rejects.toThrow(
      /no node worker-9; it has worker-1/,
    );
  });

  test.each([
    ["||/ Name Version\nii  libc6:amd64  2.36-9  amd64  C\nrc  old  1  all  x\n", [["libc6", "2.36-9"]]],
    [
      "Name  Version  Rev  Tracking\nk8s  v1.31  12  a  b  disabled\nk8s  v1.32  13  a  b  classic\n",
      [["k8s", "v1.32"]],
    ],
    ["gpg-pubkey-a-b\ncri-o-1.28.2-2.el9.x86_64\n", [["cri-o", "1.28.2-2.el9"]]],
    [
      "State: idle\nDeployments:\n  old:image\n     Version: 413.1 (2024-01-01T00:00:00Z)\n\n* new:image\n     Version: 414.2 (2024-03-01T00:00:00Z)\n",
      [
        ["system image", "new:image"],
        ["system image Version", "414.2"],
      ],
    ],
  ])("a list of packages: %j", (text, packages) => {
    expect(readPackages(text)).toEqual(packages);
  });
});

test("errors are new, much more frequent or gone, and one that goes on as before is not listed", async () => {
  const at = (day: number, logs: Record<string, Record<string, number>>) =>
    bundle(day, { pods: Object.keys(logs).map((name) => pod(name)) }, logLines(day, logs));
  const { lines } = await diffOf(
    at(11, { one: { "cache is cold": 12 }, two: { "queue is long": 3 }, three: { "disk is odd": 12 } }),
    at(12, {
      one: { "cache is cold": 12, "token is stale": 12 },
      two: { "queue is long": 60 },
      three: {},
      unseen: { "who am I": 12 },
    }),
  );
  expect(lines).toEqual([
    expect.stringMatching(/shop\/one.*: logs a new error \(12 times.*token is stale/),
    expect.stringMatching(/shop\/two.*: logs an error more often \(60 times.*against 3 times.*queue is long/),
    "Deployment shop/unseen: is new",
    expect.stringMatching(/shop\/three.*: no longer logs an error.*disk is odd/),
  ]);
});

describe("the command", () => {
  const [SECRET, OTHER] = ["Zq8vLm2xRt5Wn9Ky", "Hd4pBc7sJf3Vg6Ue"];
  const at = (day: number, node: string, password: string, more = {}) => {
    const env = {
      DB_PASSWORD: password,
      URL: `postgres://shop:${password}@${node}/db`,
      GREETING: SECRET,
      ODD: `\u001b[2J${day}`,
    };
    const nodes = [{ apiVersion: "v1", kind: "Node", metadata: { name: node, uid: node } }];
    return {
      ...bundle(day, { deployments: [deployment("web", { env })], ...more }),
      "cluster-resources/nodes.json": list(nodes),
    };
  };
  const earlier = writeTree(at(11, "zeus.initech.com", SECRET));
  const later = writeTree(at(12, "odin.globex.org", OTHER));

  test("masks both sides, also what only one knows to be secret, and keeps the terminal safe", async () => {
    const { stdout, status } = await firstfault(["diff", earlier, later, "--all"]);
    expect(status).toBe(0);
    expect(stdout).toContain("@odin.globex.org/db");
    expect(stdout).not.toMatch(new RegExp(`${SECRET}|${OTHER}|GREETING|\u001b`));
  });

  test("--anonymize replaces the names of both sides", async () => {
    const { stdout, cwd } = await firstfault([
      "diff",
      earlier,
      later,
      "--format",
      "json",
      "--anonymize",
      "--mapping",
      "names.json",
    ]);
    expect(JSON.parse(stdout).entries).toHaveLength(3);
    expect(stdout).not.toMatch(/zeus|initech|odin|globex/);
    expect(readFileSync(join(cwd, "names.json"), "utf8")).toMatch(/zeus/);
  });

  test("takes a store of version 1", async () => {
    const store = packagePath("test/fixtures/store-v1");
    expect(await firstfault(["diff", store, store])).toMatchObject({
      status: 0,
      stdout: "Nothing differs in what both hold.\n",
    });
  });

  test("needs two inputs or two nodes", async () => {
    expect((await firstfault(["diff", earlier])).status).toBe(2);
  });
});

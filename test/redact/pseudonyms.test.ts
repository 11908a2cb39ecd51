import { expect, test } from "vitest";
import { createPseudonyms, pseudonymise } from "../../src/redact/pseudonyms.ts";

const NODES = [
  { name: "ip-10-0-1-2.ec2.internal", aliases: ["10.0.1.2"] },
  { name: "shop-master-1.ocp.acme.bank", aliases: [] },
  { name: "shop-worker-1", aliases: [] },
  { name: "shop-worker-10", aliases: [] },
];

test.each([
  ["node ip-10-0-1-2.ec2.internal, or IP-10-0-1-2", "node host1.domain1.invalid, or host1"],
  [
    "pods/etcd-shop-master-1/etcd-shop-master-1.ocp.acme.bank.yaml",
    "pods/etcd-host2-master/etcd-host2-master.name1.domain2.invalid.yaml",
  ],
  ["shop-worker-1_a shop-worker-10", "host3-worker_a host4-worker"],
  ["\\nshop-worker-1 %2Fshop-worker-1 \\u002210.0.0.1", "\\nhost3-worker %2Fhost3-worker \\u0022240.0.1.1"],
  ["https://api.ocp.acme.bank:6443", "https://api.name1.domain2.invalid:6443"],
  ["lookup registry.initech.co.uk failed", "lookup registry.domain3.invalid failed"],
  ["10.0.1.2:2379 10.0.1.0/24 10.0.2.2 ip-10-0-2-9", "240.0.1.2:2379 240.0.1.0/24 240.0.2.2 ip-240-0-2-9"],
  ["[fd00:10::5]:443 addr:fd00:10:0:0:0:0:0:5: refused", "[2001:db8:ffff:0::1]:443 addr:2001:db8:ffff:0::1: refused"],
  ["IP:2a02:26f0::9 fe80::1%eth0", "IP:2001:db8:ffff:0::1 2001:db8:ffff:0::2%eth0"],
  ["mac:0A:58:0a:80:00:02 0a-58-0a-80-00-02", "mac:02:00:00:00:00:01 02-00-00-00-00-01"],
  ["by jo.doe@initech.com", "by user1@domain3.invalid"],
  ["system:node:shop-worker-1.initech.com", "system:node:host3-worker.domain3.invalid"],
])("replaces %s", (text, expected) => {
  const pseudonyms = createPseudonyms(NODES);
  expect(pseudonyms.apply(text)).toBe(expected);
  expect(pseudonyms.apply(pseudonyms.apply(text))).toBe(pseudonyms.apply(text));
});

test.each([
  "127.0.0.1 0.0.0.0 [::1]:80 localhost.localdomain 255.255.255.0 169.254.169.254 ff:ff:ff:ff:ff:ff",
  "node-role.kubernetes.io/master leases.coordination.k8s.io config.openshift.io quay.io/app go.etcd.io/etcd",
  "https://kubernetes.default.svc.cluster.local https://api.shop.svc:443",
  "reflector.go:138 pods.yaml net.ipv4.ip_forward spec.template.id getty@tty1.service client-go@v0.31.0",
  "2024-03-12T10:00:00.123Z 12/Mar/2024:10:00:00 v1.2.3.4 5.14.0-427.40.1.el9 0000:00:1f.2 std::vector",
])("keeps %s", (text) => expect(createPseudonyms(NODES).apply(text)).toBe(text));

test("the order of the nodes does not matter, and the mapping lists what was replaced", () => {
  const pseudonyms = createPseudonyms(NODES.toReversed());
  pseudonyms.apply("shop-worker-10 at 10.9.9.9");
  expect(pseudonyms.mapping()).toEqual({ "10.9.9.9": "240.0.1.9", "shop-worker-10": "host4-worker" });
});

test("a stand-in is never another node's real name", () => {
  const nodes = ["host1", "host2"].map((name) => ({ name, aliases: [] }));
  expect(createPseudonyms(nodes).apply("host1 host2")).toBe("machine1 machine2");
});

test("a node named like an area does not change a finding's area", () => {
  const pseudonyms = createPseudonyms([{ name: "storage", aliases: [] }]);
  expect(pseudonymise([{ area: "storage", node: "storage" }], pseudonyms)).toEqual([
    { area: "storage", node: "host1" },
  ]);
});

test("the cluster's name goes too, wherever the nodes' names or the Infrastructure object give it", () => {
  const byNodes = createPseudonyms([{ name: "acme-east-x7k2p-master-0", aliases: [] }]);
  expect(byNodes.apply("machine acme-east-x7k2p-worker-b, bucket acme-east-images")).toBe(
    "machine anoncluster2-worker-b, bucket anoncluster1-images",
  );
  const body = { status: { infrastructureName: "bank7-q4w5z", apiServerURL: "https://api.bank7.example.com:6443" } };
  const infrastructure = { kind: "Infrastructure", name: "cluster", origin: "api" as const, path: "a.yaml", body };
  expect(createPseudonyms([], [infrastructure]).apply("--cluster-name=bank7-q4w5z api.bank7.example.com")).toBe(
    "--cluster-name=anoncluster2 api.anoncluster1.domain1.invalid",
  );
});

test("a plain word before the role stays", () => {
  const nodes = ["prod-master-0", "k8s-worker-1"].map((name) => ({ name, aliases: [] }));
  expect(createPseudonyms(nodes).apply("prod k8s")).toBe("prod k8s");
});

test("a name that was cut short does not survive in part", () => {
  const pseudonyms = createPseudonyms([{ name: "ci-7hq2w9-master-0.central1.acme.com", aliases: ["10.1.2.3"] }]);
  expect(pseudonyms.apply("i-7hq2w9-master-0: timeout in central1")).toBe("i-anonpart1-master-0: timeout in central1");
  expect(pseudonyms.apply("…ral1.acme.com cannot reach 10.1.2…")).toBe("… cannot reach …");
});

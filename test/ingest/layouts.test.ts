import { describe, expect, test } from "vitest";
import { place } from "../../src/ingest/layouts/place.ts";
import { withoutPackaging } from "../../src/ingest/names.ts";

function placed(path: string) {
  return place({ shown: path, unpacked: path.split("/").map(withoutPackaging).join("/"), depth: 0 });
}

const log = (identity: object, more = {}) => ({ is: "log", identity, ...more });
const unknown = (identity: object) => ({ is: "unknown", identity });
const objects = (kind: string, namespace?: string) => ({ is: "objects", kind, namespace });
const config = (name: string, node?: string) => ({ is: "config", name, node });
const skipped = (reason: RegExp) => ({ is: "skipped", reason: expect.stringMatching(reason) });

const CART = { namespace: "shop", pod: "cart-0", container: "app" };
const KUBELET = { unit: "kubelet", component: "kubelet" };
const ID = "ab".repeat(32);
const node = "cp-1";

/** Each layout with a root, and what paths below it are. */
const BUNDLES: [layout: string, root: string, paths: Record<string, object>][] = [
  [
    "sosreport",
    "sos-collector-2024-03-12-abcde.tar/sosreport-cp-1-2024-03-12-abcdefg.tar.xz/sosreport-cp-1-2024-03-12-abcdefg",
    {
      "sos_commands/logs/journalctl_--no-pager_--boot_-1": log({ node }),
      "sos_commands/kubernetes/journalctl_--no-pager_--unit_kubelet.1": log({ node, ...KUBELET }),
      "sos_commands/kernel/dmesg": log({ node, component: "kernel" }),
      "sos_commands/date/date_--utc": config("date.utc", node),
      "sos_commands/kubernetes/kubectl_get_-o_json_--namespace_shop_pods": objects("pods", "shop"),
      "sos_commands/kubernetes/kubectl_get_-o_json_--namespace_shop_secrets": objects("secrets", "shop"),
      "sos_commands/kubernetes/shop/k8s_kubectl_--namespace_shop_logs_cart-0_-c_app": log(CART),
      "sos_commands/openshift/oc_get_-A_pv": objects("pv"),
      "sos_commands/kubernetes/journalctl_--no-pager_--unit_snap.k8s.": log({ node }),
      "sos_strings/logs/var.log.messages.tailed": log({ node }, { tailed: true }),
      "sos_strings/x/var.log.pods.shop_cart-0_0a1b2c3d.app.1.log.tailed": log(
        { node, ...CART, restart: 1 },
        { tailed: true },
      ),
      "var/log/kube-apiserver/audit-2024-03-12T10-00-00.000.log": log({ node, component: "kube-apiserver" }),
      "var/log/audit/audit.log.1": log({ node, component: "auditd" }),
      "var/log/journal/0a/system@0b.journal~": log({ node }),
      "etc/containerd/config.toml": config("containerd.config", node),
      "etc/kubernetes/admin.conf": skipped(/credentials/),
      "opt/cni/agent.log": log({ node, component: "agent" }),
      "proc/1/status": skipped(/kernel state/),
      "sos_logs/sos.log": skipped(/collector/),
    },
  ],
  [
    "sosreport",
    "sosreport-host0-2024-03-12-abcdefg-obfuscated.tar.xz",
    { "var/log/syslog.2.gz": log({ node: "host0" }), "sos_logs/host0-private_map": skipped(/sos clean/) },
  ],
  [
    "must-gather",
    "must-gather.local.1",
    {
      "quay-io-a-sha256-0a/namespaces/shop/pods/cart-0/app/app/logs/previous.log": log({ ...CART, previous: true }),
      "quay-io-b-sha256-0b/namespaces/shop/pods/cart-0/app/app/logs/rotated/3.log.20240312-100000.gz": log({
        ...CART,
        restart: 3,
      }),
      "namespaces/shop/core/events.yaml": objects("events", "shop"),
      "namespaces/shop/core/secrets/db.yaml": objects("secrets", "shop"),
      "cluster-scoped-resources/core/nodes/cp-1.yaml": objects("nodes"),
      "host_service_logs/masters/kubelet_service.log": log(KUBELET),
      "nodes/cp-1/cp-1_logs_kubelet.gz": log({ node, ...KUBELET }),
      "audit_logs/kube-apiserver/cp-1-audit-2024-03-12T10-00-00.000.log.gz": log({ node, component: "kube-apiserver" }),
      timestamp: config("collection-time"),
    },
  ],
  [
    "insights",
    "mg/insights-data/insights-operator/insights-2024-03-12-100500.tar.gz",
    {
      "config/pod/shop/cart-0.json": { ...objects("pod", "shop"), observedAt: Date.parse("2024-03-12T10:05:00Z") },
      "config/pod/shop/logs/cart-0/app_current.log": log(CART),
    },
  ],
  ["insights", "insights-2024-03-12-100500.tar.gz", { "config/node/cp-1.json": objects("node") }],
  [
    "openshift-installer",
    "log-bundle-20240312100500",
    {
      "bootstrap/journals/kubelet.log": log({ node: "bootstrap", ...KUBELET }),
      [`control-plane/10.0.0.7/containers/etcd-${ID}.log`]: log({ node: "10.0.0.7", container: "etcd" }),
      "resources/nodes.json": objects("nodes"),
    },
  ],
  [
    "cluster-info",
    "dump",
    { "shop/cart-0/logs.txt": log({ namespace: "shop", pod: "cart-0" }), "shop/events.json": objects("events") },
  ],
  [
    "kops",
    "dump",
    {
      "cluster-info/shop/cart-0/app.previous.log": log({ ...CART, previous: true }),
      "cluster-info/shop/apps.deployments.yaml": objects("deployments", "shop"),
      "10.0.0.7/sysctls": config("sysctl", "10.0.0.7"),
    },
  ],
  [
    "node-folders",
    "dump",
    {
      "i-0a1b2c3d/etcd-events.log.2.gz": log({ node: "i-0a1b2c3d", component: "etcd", container: "etcd-events" }),
      "kind-worker2/kubelet.log": log({ node: "kind-worker2", ...KUBELET }),
      "cp-1/iptables-nat.log": config("iptables", node),
      "cp-1/service-logs/containerd.log": log({ node, component: "containerd", unit: "containerd" }),
    },
  ],
  ["kind", "logs", { "kind-worker/kubernetes-version.txt": config("cluster-version") }],
  [
    "pod-logs",
    "logs/kind-worker",
    {
      "pods/shop_cart-0_0a1b2c3d/app/0.log": log({ node: "kind-worker", ...CART, restart: 0 }),
      [`containers/cart-0_shop_app-${ID}.log`]: log({ node: "kind-worker", ...CART }),
    },
  ],
  ["pod-logs", "nodes/alpha", { "pods/shop_cart-0_0a1b2c3d/app/0.log": log({ node: "alpha", ...CART, restart: 0 }) }],
  [
    "troubleshoot",
    "support-bundle",
    {
      "cluster-resources/custom-resources/clusteroperators.config.openshift.io.yaml": objects(
        "clusteroperators.config.openshift.io",
      ),
      "host-collectors/system/block_devices.json": skipped(/not used/),
      "cluster-resources/custom-resources/nodes.longhorn.io/storage.json": objects("nodes.longhorn.io", "storage"),
      "cluster-resources/pods/logs/shop/cart-0/app-previous.log": log({ ...CART, previous: true }),
      "cluster-resources/events/shop.json": objects("events", "shop"),
      "cluster-resources/pods/logs/shop/cart-0/app-logs-errors.log": skipped(/collector/),
    },
  ],
  [
    "microk8s",
    "inspection-report-20240312_100500.tar.gz",
    {
      "inspection-report/snap.microk8s.daemon-kubelite/journal.log": log({
        unit: "snap.microk8s.daemon-kubelite",
        component: "kubelite",
      }),
      "inspection-report/args/kubelet": config("kubelet.flags"),
    },
  ],
  [
    "rancher",
    "cp-1-2024-03-12_10_05_00",
    {
      "journald/kubelet": log({ node, ...KUBELET }),
      "rke2/podlogs/kube-system-etcd-cp-1-previous": log({
        namespace: "kube-system",
        pod: "etcd-cp-1",
        previous: true,
      }),
    },
  ],
  [
    "eks",
    "eks_i-0a1b_2024-03-12_1005-UTC_0.7.8.tar.gz",
    {
      "kubelet/kubelet.log": unknown({ node: "i-0a1b", ...KUBELET }),
      "kernel/dmesg.current": log({ node: "i-0a1b", component: "kernel" }),
    },
  ],
  ["openshift-ci", "artifacts", { "pods/shop_cart-0_app_previous.log.gz": log({ ...CART, previous: true }) }],
  ["host-files", "cp-1-logs.zip", { "var/log/kern.log.1": log({ node, component: "kernel" }) }],
];

describe.each(BUNDLES)("%s in %s", (layout, root, paths) => {
  test.each(Object.entries(paths))("%s", (path, role) => {
    const entry = placed(`${root}/${path}`);
    expect(entry.role).toEqual(role);
    expect(entry.bundle).toEqual({ layout, root });
  });
});

test.each([
  ["kubelet-worker-2.log", { node: "worker-2", ...KUBELET }],
  ["case-4711/apiserver.txt", { component: "kube-apiserver" }],
  ["before-reboot-2/journal.log", {}],
  ["etcd-operator.log", { container: "etcd-operator" }],
  ["coredns-5d78c9869d-x7k2p-previous.log", { component: "coredns", pod: "coredns-5d78c9869d-x7k2p", previous: true }],
  ["logs/kube-system/etcd-cp-1/etcd.log", { pod: "etcd-cp-1", component: "etcd" }],
  ["mail-worker-8847b58fc-tl7vz/mail-worker.log", { pod: "mail-worker-8847b58fc-tl7vz", container: "mail-worker" }],
  ["boot/notes.txt", {}],
  ["etcd.yaml", {}],
])("the name %s suggests no more than it says", (path, identity) => {
  expect(placed(path).role).toEqual(unknown(identity));
});

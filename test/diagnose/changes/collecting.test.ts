import { utimesSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { observedDifferences } from "../../../src/diagnose/changes/openshift.ts";
import type { Change } from "../../../src/model/result.ts";
import { at, bundleOf, diagnoseFiles, diagnoseInputs, event, journal, objects, type Line } from "../scenario.ts";
import { LONG_AGO, replicaSets, RESTARTED } from "./revisions.ts";

const second = (time: string | undefined) => (time ? (Date.parse(time) - Date.parse(at(0))) / 1000 : "-");
const lineOf = ({ time, entity, by, summary }: Change) =>
  `${second(time)} ${entity.kind} ${entity.name}${by ? ` by ${by}` : ""}: ${summary}`;
const listed = async (tree: Record<string, string>) => (await diagnoseFiles(tree)).changes.map(lineOf);

const object = (kind: string, name: string, created: number, rest: object = {}, metadata: object = {}) => ({
  apiVersion: "v1",
  kind,
  metadata: { name, namespace: "shop", uid: name, creationTimestamp: at(created), ...metadata },
  ...rest,
});
const ofCluster = (kind: string, name: string, created: number, rest: object = {}) =>
  object(kind, name, created, rest, { namespace: undefined });
const scaled = (name: string, words: string, when: number) =>
  event("ScalingReplicaSet", `Scaled ${words}`, { kind: "Deployment", name, namespace: "shop" }, when);
const write = (manager: string, when: number, fieldsV1: object) => ({ manager, time: at(when), fieldsV1 });
const yaml = (items: object[]) => dump({ apiVersion: "v1", kind: "List", items }, { noRefs: true });

test("tells a rollout, a restart and a roll-back from scaling", async () => {
  const sets = replicaSets(
    "cart",
    { second: LONG_AGO },
    { second: 100, annotations: RESTARTED },
    { second: 400, annotations: RESTARTED, container: { image: "cart:1.5" } },
  );
  const [first, restarted, newest] = sets.map(({ metadata }) => metadata.name);
  Object.assign(sets[1]!.metadata.annotations, {
    "deployment.kubernetes.io/revision": "4",
    "deployment.kubernetes.io/revision-history": "2",
  });
  const events = [
    scaled("cart", `up replica set ${restarted} from 0 to 1`, 100),
    scaled("cart", `down replica set ${first} from 1 to 0`, 220),
    scaled("cart", `up replica set ${newest} to 1`, 400),
    scaled("cart", `down replica set ${newest} to 0 from 1`, 700),
    scaled("cart", `up replica set ${restarted} from 1 to 5`, 900),
  ];
  expect(await listed(objects([...sets, ...events]))).toEqual([
    "100 Deployment cart: Revision 2 restarted the pods",
    "400 Deployment cart: Revision 3 changed image from cart:1.4 to cart:1.5",
    "700 Deployment cart: Revision 4 changed image from cart:1.5 to cart:1.4, going back to revision 2",
    "900 Deployment cart: Scaled from 1 to 5 replicas",
  ]);
});

test("takes scaling from kubectl's table of events, and an application that is applied again for none", async () => {
  const row = (age: string, name: string, words: string) =>
    `${age.padEnd(12)}Normal   ScalingReplicaSet   ${`deployment/${name}`.padEnd(18)}Scaled ${words}`;
  const table = [
    "$ kubectl get events -n shop",
    "LAST SEEN   TYPE     REASON              OBJECT            MESSAGE",
    ...["40m", "30m", "20m"].map((age) => row(age, "cart", "up replica set cart-7d9c6b5f48 to 1")),
    row("20m", "web", "up replica set web-7d9c6b5f48 to 2"),
    row("5m", "web", "down replica set web-7d9c6b5f48 to 0 from 2"),
  ];
  expect(await listed({ "ticket.txt": `${table.join("\n")}\n` })).toEqual([
    "- Deployment web: Scaled from 2 to 0 replicas, 5 min before collection",
  ]);
});

test("reads a StatefulSet's revisions, one of them used again, and its scaling down", async () => {
  const revision = (name: string, number: number, created: number, memory: string) => {
    const template = { spec: { containers: [{ name: "db", resources: { limits: { memory } } }] } };
    const ownerReferences = [{ kind: "StatefulSet", name: "db" }];
    return object(
      "ControllerRevision",
      name,
      created,
      { revision: number, data: { spec: { template } } },
      { ownerReferences },
    );
  };
  const about = { kind: "StatefulSet", name: "db", namespace: "shop" };
  const deleted = (pod: number, when: number) =>
    event("SuccessfulDelete", `delete Pod db-${pod} in StatefulSet db successful`, about, when);
  const tree = {
    "controllerrevisions.yaml": yaml([revision("db-a", 3, 0, "1Gi"), revision("db-b", 2, 300, "64Mi")]),
    ...objects([
      object("StatefulSet", "db", 0, { spec: { replicas: 1 } }),
      deleted(0, 300),
      deleted(2, 900),
      deleted(1, 910),
    ]),
  };
  expect(await listed(tree)).toEqual([
    "0 StatefulSet db: Created",
    "300 StatefulSet db: Revision 2 changed resources.limits.memory from 1Gi to 64Mi",
    "- StatefulSet db: Revision 3 changed resources.limits.memory from 64Mi to 1Gi, going back to an earlier one",
    "900 StatefulSet db: Scaled from 3 to 1 replica",
  ]);
});

test("takes people's writes from managedFields, of any kind, and leaves out those of controllers", async () => {
  const edited = (kind: string, name: string, ...managedFields: object[]) =>
    object(kind, name, LONG_AGO, {}, { managedFields });
  const tree = {
    "configmaps.yaml": yaml([
      edited("ConfigMap", "rates", write("kubectl-edit", 100, { "f:data": { "f:VAT": {} } })),
      edited("ConfigMap", "lock", write("queue-operator", 200, { "f:data": { "f:holder": {} } })),
    ]),
    "widgets.yaml": yaml([edited("Widget", "blue", write("deploy.py", 300, { "f:spec": { "f:size": {} } }))]),
  };
  expect((await listed(tree)).filter((line) => !line.includes("Created"))).toEqual([
    "100 ConfigMap rates by kubectl-edit: Edited; this author has set data.VAT",
    "300 Widget blue by deploy.py: Edited; this author has set size",
  ]);
});

test("takes from the audit log what people and pipelines wrote, and names the author of a revision", async () => {
  const request = (when: number, username: string, verb: string, uri: string, rest: object = {}) =>
    JSON.stringify({
      kind: "Event",
      apiVersion: "audit.k8s.io/v1",
      stage: "ResponseComplete",
      requestURI: uri,
      verb,
      user: { username },
      userAgent: "kubectl/v1.30.0",
      responseStatus: { code: 200 },
      ...rest,
      requestReceivedTimestamp: at(when),
      stageTimestamp: at(when),
    });
  const cart = "/apis/apps/v1/namespaces/shop/deployments/cart";
  const requests = [
    request(99, "jo@example.org", "patch", `${cart}?fieldManager=kubectl-set`),
    request(150, "jo@example.org", "get", cart),
    request(160, "jo@example.org", "patch", `${cart}?dryRun=All`),
    request(170, "sam", "delete", cart, { responseStatus: { code: 403 } }),
    request(180, "system:serviceaccount:kube-system:deployment-controller", "update", cart),
    request(190, "system:serviceaccount:shop:leader", "update", cart, { userAgent: "leader/v0.0.0" }),
    request(200, "system:serviceaccount:ci:deployer", "delete", "/api/v1/namespaces/shop/secrets/tls"),
    request(300, "sam", "create", "/api/v1/namespaces/shop/resourcequotas", { objectRef: { name: "cap" } }),
    request(310, "sam", "create", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"),
  ];
  const sets = replicaSets("cart", { second: LONG_AGO }, { second: 100, container: { args: ["-v"] } });
  expect(await listed({ "audit.log": `${requests.join("\n")}\n`, ...objects(sets) })).toEqual([
    "100 Deployment cart by jo@example.org: Revision 2 added the argument -v",
    "200 Secret tls by system:serviceaccount:ci:deployer: Deleted",
    "300 ResourceQuota cap by sam: Created",
  ]);
});

test("lists nodes that joined, were cordoned, tainted or removed, and no taint that only says how a node is", async () => {
  const taints = [
    { key: "node.kubernetes.io/unreachable", effect: "NoExecute", timeAdded: at(150) },
    { key: "repair", value: "disk", effect: "NoExecute", timeAdded: at(200) },
  ];
  const tree = objects([
    ofCluster("Node", "node-a", 0, { spec: { taints } }),
    event("NodeNotSchedulable", "Node node-a status is now: NodeNotSchedulable", { kind: "Node", name: "node-a" }, 100),
    event(
      "RemovingNode",
      "Node node-b event: Removing Node node-b from Controller",
      { kind: "Node", name: "node-b" },
      300,
    ),
  ]);
  expect(await listed(tree)).toEqual([
    "0 Node node-a: Joined the cluster",
    "100 Node node-a: Cordoned",
    "200 Node node-a: Tainted with repair=disk:NoExecute",
    "300 Node node-b: Removed from the cluster",
  ]);
});

const boot = (when: number, version: string): Line => [when, `kernel: Linux version ${version} (gcc-12) #1 SMP`];
const systemd = (when: number, words: string): Line => [when, `systemd[1]: ${words}`];

test("tells a first boot from a reboot, and a restart on request from a shutdown and from a crash", async () => {
  const lines = [
    boot(0, "6.1.0-17"),
    systemd(2, "Detected first boot."),
    systemd(4000, "Stopping containerd container runtime..."),
    systemd(4001, "Started containerd container runtime."),
    systemd(4500, "kubelet.service: Scheduled restart job, restart counter is at 1."),
    systemd(4500, "Started kubelet.service - kubelet: The Kubernetes Node Agent."),
    systemd(5000, "Stopping kubelet.service - kubelet: The Kubernetes Node Agent..."),
    boot(5100, "6.1.0-18"),
    systemd(5110, "Started kubelet.service - kubelet: The Kubernetes Node Agent."),
    systemd(6000, "Stopping firewalld.service - firewalld - dynamic firewall daemon..."),
    systemd(6100, "Stopping packagekit.service - PackageKit Daemon..."),
  ];
  expect(await listed(journal("node-a", lines))).toEqual([
    "0 Node node-a: Booted for the first time",
    "4000 Unit containerd: Restarted",
    "5100 Node node-a: Rebooted, which changed kernel from 6.1.0-17 to 6.1.0-18",
    "6000 Unit firewalld: Stopped",
  ]);
});

const SOS = "sosreport-node-a-2024-03-12-abcdefg";
const ofHost = (files: Record<string, string>) => {
  const all = { "sos_commands/date/date": "Tue Mar 12 12:00:00 UTC 2024\n", ...files };
  return Object.fromEntries(Object.entries(all).map(([path, text]) => [`${SOS}/${path}`, text]));
};

test("gives one change for each run of dpkg, dnf or rpm-ostree, with what matters to a cluster first", async () => {
  const tree = ofHost({
    "var/log/dpkg.log": [
      "2024-03-12 10:00:00 upgrade curl:amd64 7.88.1-9 7.88.1-10",
      "2024-03-12 10:00:01 status installed curl:amd64 7.88.1-10",
      "2024-03-12 10:00:05 upgrade containerd.io:amd64 1.6.28-1 1.7.13-1",
      "2024-03-12 10:20:00 remove ufw:all 0.36.2-1 <none>\n",
    ].join("\n"),
    "var/log/dnf.rpm.log": [
      "2024-03-12T10:40:00+0000 SUBDEBUG Upgrade: cri-o-1.29.2-3.el9.x86_64",
      "2024-03-12T10:40:02+0000 SUBDEBUG Upgraded: cri-o-1.28.4-1.el9.x86_64\n",
    ].join("\n"),
    "var/log/messages":
      "Mar 12 11:00:00 node-a rpm-ostree[25]: Txn Rebase on /org/projectatomic/rpmostree1/rhcos successful\n",
  });
  expect(await listed(tree)).toEqual([
    "0 Node node-a by dpkg: Changed 2 packages: containerd.io from 1.6.28-1 to 1.7.13-1 and curl from 7.88.1-9 to 7.88.1-10",
    "1200 Node node-a by dpkg: Removed 1 package: ufw 0.36.2-1",
    "2400 Node node-a by dnf: Changed 1 package: cri-o from 1.28.4-1.el9 to 1.29.2-3.el9",
    "3600 Node node-a by rpm-ostree: Prepared another system image for the next boot",
  ]);
});

test("lists a configuration file by its own time, and not by the time of its copying", async () => {
  const written = {
    "sos_commands/date/date": 7000,
    "etc/fstab": 7010,
    "etc/containerd/config.toml": 500,
    "etc/motd": 600,
  };
  const folder = bundleOf(
    ofHost({ "etc/fstab": "#\n", "etc/containerd/config.toml": "version = 2\n", "etc/motd": "hello\n" }),
  );
  for (const [path, when] of Object.entries(written))
    utimesSync(join(folder, SOS, path), new Date(at(when)), new Date(at(when)));
  expect((await diagnoseInputs([folder])).changes.map(lineOf)).toEqual([
    "500 Unit containerd: /etc/containerd/config.toml was written",
  ]);
});

test("folds OpenShift's installation and upgrade, and keeps what came after them", async () => {
  const release = (version: string, from: number, to: number) => ({
    version,
    state: "Completed",
    startedTime: at(from),
    completionTime: at(to),
  });
  const history = [release("4.16.3", 5000, 6000), release("4.16.1", 0, 1000)];
  const operator = { kind: "Deployment", name: "etcd-operator", namespace: "openshift-etcd-operator" };
  const revision = (number: number, when: number) =>
    event("RevisionTriggered", `new revision ${number} triggered by "configmap/etcd-pod has changed"`, operator, when);
  const rendered = (hash: string, created: number, kernelArguments: string[], source: string) =>
    ofCluster("MachineConfig", `rendered-worker-${hash.repeat(32)}`, created, {
      spec: { kernelArguments, config: { storage: { files: [{ path: "/etc/chrony.conf", contents: { source } }] } } },
    });
  const name = `rendered-worker-${"b".repeat(32)}`;
  const tree = objects([
    ofCluster("ClusterVersion", "version", 0, { status: { history } }),
    object("Deployment", "early", 500),
    object("Deployment", "meanwhile", 5500),
    revision(1, 600),
    revision(2, 5100),
    revision(3, 9000),
    revision(4, 9500),
    event(
      "NodeTargetRevisionChanged",
      'Updating node "node-a" from revision 3 to 4 because it is the oldest',
      operator,
      9510,
    ),
    rendered("a", 100, [], "data:,old"),
    rendered("b", 9600, ["nosmt"], "data:,new"),
    event("Reboot", `Node will reboot into config ${name}`, { kind: "Node", name: "node-b" }, 9700),
  ]);
  expect(await listed(tree)).toEqual([
    "0 ClusterVersion version: Installation of 4.16.1 (and 2 changes inside it)",
    "5000 ClusterVersion version: Upgrade from 4.16.1 to 4.16.3 (and 1 change inside it)",
    "5500 Deployment meanwhile: Created",
    "9500 Pod etcd by etcd-operator: Revision 4, because configmap/etcd-pod has changed; rollout begun on node-a (and 1 change before it)",
    `9600 MachineConfigPool worker by machine-config-controller: ${name} added kernelArguments nosmt, and changed /etc/chrony.conf`,
    `9700 Node node-b by machine-config-daemon: Began to take the machine configuration ${name}`,
  ]);
});

test("reads the diff in an operator's event, plain or quoted", () => {
  const diff = [
    "  map[string]any{",
    '  \t"servingInfo": map[string]any{',
    '- \t\t"minTLSVersion": string("VersionTLS12"),',
    '+ \t\t"minTLSVersion": string("VersionTLS13"),',
    "  \t\t... // 2 identical entries",
    "  \t},",
    '+ \t"audiences": []any{string("a"), string("b")},',
    "  }",
  ].join("\n");
  const expected = [
    { field: "servingInfo.minTLSVersion", before: "VersionTLS12", after: "VersionTLS13" },
    { field: "audiences", after: "a, b" },
  ];
  expect(observedDifferences(`Writing updated observed config: ${diff}`)).toEqual(expected);
  expect(observedDifferences(`Writing updated section ("x") of observed config: ${JSON.stringify(diff)}`)).toEqual(
    expected,
  );
});

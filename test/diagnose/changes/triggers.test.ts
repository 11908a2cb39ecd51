import { expect, test } from "vitest";
import { onWorker } from "../faults.ts";
import { at, diagnoseFiles, event, every, incidentOf } from "../scenario.ts";
import { collect, crashing, END, said, serving, single, unready, type World } from "../world.ts";
import { LONG_AGO, replicaSets, type Revision } from "./revisions.ts";

const BEFORE: Revision = { second: LONG_AGO };
const NEW_IMAGE: Revision = { second: 1480, container: { image: "ledger:1.5" } };
const unreadyLedger = single("shop", "ledger", unready("node-b", 1500));
const incidentIn = async (world: World, objects: object[], harmed = "ledger") =>
  incidentOf(await diagnoseFiles(collect({ ...world, objects })), harmed)!;

test("a revision that fails while the one before it serves is the likely cause, and can be rolled back", async () => {
  const incident = await incidentIn(
    onWorker([], unreadyLedger),
    replicaSets("ledger", { ...BEFORE, serves: true }, NEW_IMAGE),
  );
  expect(incident).toMatchObject({
    title: "Deployment shop/ledger cannot roll out since revision 2 changed image from ledger:1.4 to ledger:1.5",
    confidence: "likely",
    culprit: { name: "ledger", field: "spec.template.spec.containers[ledger].image" },
    setOffBy: "ledger: Revision 2 changed image from ledger:1.4 to ledger:1.5",
  });
  expect(incident.nextSteps[0]).toBe(
    "Roll back revision 2: `kubectl rollout undo deployment -n shop ledger --to-revision=1`. Revision 1 still serves.",
  );
});

test("with no older revision to compare with, it is only possible", async () => {
  const incident = await incidentIn(onWorker([], unreadyLedger), replicaSets("ledger", BEFORE, NEW_IMAGE));
  expect(incident).toMatchObject({ confidence: "possible", root: { condition: "workload.changed" } });
});

test("a new image is not why a pod finds no node, though the revision before it serves", async () => {
  const pending = single("shop", "ledger", { node: "node-b", state: { is: "pending", since: 1500 } });
  const incident = await incidentIn(
    onWorker([], pending),
    replicaSets("ledger", { ...BEFORE, serves: true }, NEW_IMAGE),
  );
  expect(incident.root.condition).not.toBe("workload.changed");
});

test("a revision is the trigger of crashes that begin anew with it, shortly after an earlier pod's have ended", async () => {
  const about = { kind: "Pod", name: "ledger-5b8f7c6d09-x7k2b", namespace: "shop" };
  const earlier = event("BackOff", "Back-off restarting failed container", about, 900, 1250, 20);
  const world = onWorker([], single("shop", "ledger", crashing("node-b", 1500, "FATAL invalid value for rounding")));
  const incident = await incidentIn(world, [earlier, ...replicaSets("ledger", BEFORE, NEW_IMAGE)]);
  expect(incident).toMatchObject({ start: at(900), setOffBy: expect.stringContaining("Revision 2") });
});

test("a change to something else is no trigger, however recent", async () => {
  const world = onWorker([], unreadyLedger, single("shop", "mailer", { node: "node-b" }));
  const incident = await incidentIn(world, replicaSets("mailer", BEFORE, NEW_IMAGE));
  expect(incident.trigger).toBeUndefined();
});

test("a callee's rollout is blamed for the errors that its callers get from then on", async () => {
  const refused = every(10, 1500, END, (second) =>
    said(second, "ERROR", "GET http://books:8080/v1/items returned 500 Internal Server Error"),
  );
  const ledger = single("shop", "ledger", unready("node-b", 1500, [...serving(), ...refused]), {
    env: { BACKEND_URL: "http://books:8080" },
  });
  const books = single("shop", "books", { node: "node-c", log: serving() }, { port: 8080 });
  const incident = await incidentIn(onWorker([], ledger, books), replicaSets("books", BEFORE, NEW_IMAGE));
  expect(incident).toMatchObject({
    blamed: "Deployment shop/books",
    setOffBy: expect.stringMatching(/^books: Revision 2/),
  });
  expect(incident.confidence).not.toBe("confirmed");
});

test("an edit of a ConfigMap is the trigger only for a workload that reads it", async () => {
  const edited = (name: string, second: number) => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: {
      name,
      namespace: "shop",
      uid: name,
      managedFields: [{ manager: "helm", time: at(second), fieldsV1: { "f:data": {} } }],
    },
  });
  const tree = collect(
    onWorker([], single("shop", "ledger", crashing("node-b", 1500, "FATAL invalid value for rounding"))),
  );
  tree["pods.yaml"] = tree["pods.yaml"]!.replace("env: []", "envFrom: [{ configMapRef: { name: rates } }]");
  tree["maps.json"] = JSON.stringify({ kind: "List", items: [edited("rates", 1450), edited("banner", 1490)] });
  const incident = incidentOf(await diagnoseFiles(tree), "ledger")!;
  expect(incident.setOffBy).toMatch(/^rates: Edited/);
  expect(incident.nextSteps.at(-1)).toMatch(/^Ask helm why .* ConfigMap rates/);
});

test("a taint that keeps a workload off its node is the trigger, and one on another node is not", async () => {
  const tainted = (name: string, second: number, labels: object) => ({
    apiVersion: "v1",
    kind: "Node",
    metadata: {
      name,
      uid: name,
      labels,
      managedFields: [{ manager: "kubectl-taint", time: at(second), fieldsV1: { "f:spec": { "f:taints": {} } } }],
    },
    spec: { taints: [{ key: "reserved", effect: "NoSchedule" }] },
    status: { conditions: [{ type: "Ready", status: "True" }] },
  });
  const tree = collect(
    onWorker([], single("shop", "ledger", { node: "node-b", state: { is: "pending", since: 1500 } })),
  );
  tree["pods.yaml"] = tree["pods.yaml"]!.replace("hostNetwork: false", "nodeSelector: { disk: fast }");
  const items = [tainted("node-b", 1480, { disk: "fast" }), tainted("node-c", 1495, { disk: "slow" })];
  tree["nodes.yaml"] = JSON.stringify({ kind: "List", items });
  expect(incidentOf(await diagnoseFiles(tree), "ledger")!.setOffBy).toMatch(/^node-b: /);
});

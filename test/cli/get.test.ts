import { load } from "js-yaml";
import { beforeAll, expect, test } from "vitest";
import { firstfault, SAMPLES } from "../support/command.ts";
import { expectNoSecret, keepStore, rowsOf, writeBundle } from "./small-bundle.ts";

let store: string;
beforeAll(async () => {
  store = await keepStore();
});

test("lists pods as kubectl would have at collection", async () => {
  expect((await firstfault(["get", store, "po", "-A"])).stdout.split("\n")).toEqual([
    "NAMESPACE  NAME    READY  STATUS            RESTARTS  NODE          AGE",
    "shop       cart-1  1/1    Running           0         oak.acme.com  3h",
    "shop       till-1  0/1    CrashLoopBackOff  7         elm.acme.com  3h",
    "",
  ]);
});

test("lists nodes straight from a bundle, in any namespace", async () => {
  expect(await rowsOf("get", writeBundle(), "nodes", "-n", "shop")).toEqual([
    { name: "elm.acme.com", status: "NotReady", roles: "worker", version: "v1.29.2", age: "10d" },
    { name: "oak.acme.com", status: "Ready", roles: "worker", version: "v1.29.2", age: "10d" },
  ]);
});

test("gives a pasted row back as it was", async () => {
  const stdin = "NAME   READY   STATUS             RESTARTS   AGE\nweb-0  2/3     CrashLoopBackOff   12         5d\n";
  const { stdout } = await firstfault(["get", "-", "pods", "--format", "csv"], { stdin });
  expect(stdout).toBe("name,ready,status,restarts,node,age\nweb-0,2/3,CrashLoopBackOff,12,,5d\n");
});

test("claims no state for a pod that is known only by its manifest", async () => {
  const rows = await rowsOf("get", SAMPLES.sosreport, "pod", "storefront");
  expect(rows).toMatchObject([{ ready: null, status: null, restarts: null }]);
});

test("prints one object whole and masked, the same in YAML and JSON", async () => {
  const yaml = await firstfault(["get", store, "pod", "till-1", "-o", "yaml"]);
  const json = await firstfault(["get", store, "pod/till-1", "-n", "shop", "-o", "json"]);
  expect(load(yaml.stdout)).toEqual(JSON.parse(json.stdout));
  expect(JSON.parse(json.stdout).spec.containers[0].env).toEqual([{ name: "DB_PASSWORD", value: "[masked]" }]);
});

test("prints events oldest first, or those about one object", async () => {
  const { stdout } = await firstfault(["get", store, "events", "-o", "json"]);
  expectNoSecret(stdout);
  expect(JSON.parse(stdout)).toMatchObject({ kind: "List", items: [{ reason: "Unhealthy" }, { reason: "BackOff" }] });
  expect(await rowsOf("get", store, "events", "till-1")).toMatchObject([{ object: "pod/till-1", count: 2 }]);
});

test("a message is no formula in CSV", async () => {
  expect((await firstfault(["get", store, "ev", "cart-1", "--format", "csv"])).stdout.split("\n")).toEqual([
    "last_seen,namespace,type,reason,object,count,message",
    "2024-03-12T10:02:00.000Z,shop,Warning,Unhealthy,pod/cart-1,2,'=probe of 10.7.0.1 with password=[masked]",
    "",
  ]);
});

test.each([
  [["pods", "-n", "other"], 0, "No Pod found in namespace other."],
  [["pod", "nobody"], 1, 'There is no Pod "nobody"'],
  [["rolebindings"], 0, "No RoleBinding found in the bundle."],
  [["gizmos"], 2, '"gizmos" is not among the kinds'],
  [["pods", "-A", "-n", "shop"], 2, "cannot be used with"],
])("%j prints no rows, and says why", async (args, status, message) => {
  const outcome = await firstfault(["get", store, ...args]);
  expect(outcome).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("says where the input goes when it is given last", async () => {
  const outcome = await firstfault(["get", "pods", store]);
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining("comes first") });
});

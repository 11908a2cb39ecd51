import { join } from "node:path";
import { dump } from "js-yaml";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadStore } from "../../src/load/load-store.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
import { shelve, unshelve } from "../../src/parse/documents/shelf.ts";
import { readAnyKind } from "../../src/store/any-kind.ts";
import { readObjects } from "../../src/store/read.ts";
import type { Store } from "../../src/store/store.ts";
import { TABLES } from "../../src/store/tables.ts";
import { scratchFolder, writeTree } from "../support/command.ts";
import { base64, list, PLANTED, plantedIn, SECRETS_BUNDLE } from "./secrets-bundle.ts";

const network = (group: string) => ({ apiVersion: `${group}/v1`, kind: "Network", metadata: { name: "cluster" } });
const REPEATED = "Zq7vLm2xTr9pWk4s";

let store: Store;
beforeAll(async () => {
  const folder = writeTree({
    ...SECRETS_BUNDLE,
    "mg/cluster-scoped-resources/config.openshift.io/networks.yaml": list(network("config.openshift.io")),
    "mg/cluster-scoped-resources/config.openshift.io/networks/cluster.yaml": dump(network("config.openshift.io")),
    "mg/cluster-scoped-resources/operator.openshift.io/networks/cluster.yaml": dump(network("operator.openshift.io")),
    "mg/namespaces/openshift-dns/core/secrets.yaml": list({
      kind: "Secret",
      metadata: { name: "login", namespace: "openshift-dns" },
      data: { password: base64(REPEATED) },
    }),
    "mg/namespaces/openshift-dns/core/configmaps.yaml": list({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: "dns", namespace: "openshift-dns" },
      data: { password: "Hx83kdPq0aa", greeting: `hello ${REPEATED}` },
    }),
  });
  const kept = join(scratchFolder(), "store");
  const first = await loadStore([join(folder, "mg")], { store: kept });
  await first.keep();
  await first.close();
  store = await loadStore([kept]);
});
afterAll(() => store.close());

const namesOf = async (kind: string) => (await readAnyKind(store, [kind])).map(({ name }) => name).sort();

test("reads every file, and gives each object once, by kind or by kind and group", async () => {
  expect(store.manifest.files.filter(({ status }) => status !== "parsed")).toEqual([]);
  expect(await namesOf("Network")).toEqual(["cluster", "cluster"]);
  expect(await readAnyKind(store, ["Network.operator.openshift.io"])).toMatchObject([
    { body: network("operator.openshift.io"), line: 1 },
  ]);
  expect(await namesOf("Role")).toEqual(["among-services", "cut", "reader"]);
  expect(await readObjects(store, ["Network", "Role"])).toEqual([]);
});

test("keeps of a Secret its keys and what its certificates say", async () => {
  const secrets = await readAnyKind(store, ["Secret"]);
  expect(secrets).toHaveLength(6);
  expect(secrets.find(({ name }) => name === "cart-tls")!.body).toEqual({
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "cart-tls", namespace: "shop" },
    type: "kubernetes.io/tls",
    data: { motto: "[masked]", "tls.crt": "[masked]" },
    certificates: [
      {
        key: "tls.crt",
        subject: "O=shop, CN=cart.shop.svc",
        issuer: "O=shop, CN=cart.shop.svc",
        notBefore: "2026-12-25T16:47:23Z",
        notAfter: "2027-01-24T16:47:23Z",
      },
    ],
  });
});

test("no value of a Secret is in any table", async () => {
  expect(plantedIn(JSON.stringify(SECRETS_BUNDLE))).toEqual(PLANTED);
  for (const table of TABLES) {
    const rows = await store.query(`SELECT t::VARCHAR AS unmasked FROM ${table} t`);
    expect(plantedIn(JSON.stringify(rows)), table).toEqual([]);
  }
});

test("masks a shelved ConfigMap, also where it repeats a Secret's value", async () => {
  const [found] = await readAnyKind(store, ["ConfigMap"]);
  expect(found!.body.data).toEqual({ password: "[masked]", greeting: "hello [masked]" });
});

const widget = { apiVersion: "a.example/v1", kind: "Widget", metadata: { name: "w" }, spec: { kind: "Other" } };
test.each([
  ["one object", dump(widget)],
  ["a list", list(widget)],
  ["an indented list", dump({ apiVersion: "v1", kind: "List", items: [widget] })],
  ["a bare list", dump([widget])],
  ["documents", `---\n${dump(widget)}---\n`],
  ["CRLF", list(widget).replaceAll("\n", "\r\n")],
  ["JSON", JSON.stringify({ apiVersion: "v1", kind: "List", items: [widget] })],
  [
    "items with no kind",
    JSON.stringify({ apiVersion: "a/v1", kind: "WidgetList", items: [{ metadata: widget.metadata }] }),
  ],
])("indexes %s by the kind that parsing it gives", (_, text) => {
  const [shelved] = shelve(text, "widgets.yaml", { is: "objects", kind: "widgets" }, DEFAULT_LIMITS).shelved;
  expect(shelved!.isParsed).toBe(false);
  expect(shelved!.kinds.split(" ")).toContain("Widget");
  expect(unshelve(shelved!, DEFAULT_LIMITS).objects).toMatchObject([{ kind: "Widget", name: "w" }]);
});

test("keeps a long file in several rows, and loses none of its objects", () => {
  const items = ["a", "b", "c"].map((name) => ({
    ...widget,
    metadata: { name },
    spec: { notes: "so ".repeat(10 ** 6) },
  }));
  const { shelved } = shelve(JSON.stringify({ kind: "List", items }), "w.json", { is: "objects" }, DEFAULT_LIMITS);
  const names = shelved.map((row) => unshelve(row, DEFAULT_LIMITS).objects.map(({ name }) => name));
  expect(names).toEqual([["a", "b"], ["c"]]);
});

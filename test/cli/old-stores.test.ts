// The fixture was written by the first release, from etcd's and the scheduler's logs and the nodes, pods and events of
// samples/kops-dump.tar.gz. Users keep such stores, so it is never made again: a new format gets a fixture beside it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/model/package-path.ts";
import { analyzeInputs, scratchFolder } from "../support/command.ts";
import { keepStore, rowsOf, writeBundle } from "./small-bundle.ts";

const VERSION_1 = packagePath("test/fixtures/store-v1");

test("a store of version 1 is diagnosed", async () => {
  const { result } = await analyzeInputs([VERSION_1]);
  const root = result.findings.find(({ id }) => id === result.incidents[0]?.rootCause);
  expect(root).toMatchObject({ area: "disk", node: "cp-1" });
  expect(root?.evidence[0]?.text).toContain("slow fdatasync");
  expect(result.inventory).toMatchObject({ nodes: 3, pods: 4 });
});

test("a store of version 1 answers questions", async () => {
  expect(await rowsOf("logs", VERSION_1, "--at", "etcd.log:113", "-C", "0")).toMatchObject([
    { time: "2026-12-25T06:01:33.655Z", level: "warning", text: expect.stringContaining("slow fdatasync") },
  ]);
  expect(await rowsOf("patterns", VERSION_1, "--grep", "fdatasync")).toMatchObject([{ count: 11 }]);
  expect(await rowsOf("get", VERSION_1, "pod", "kube-scheduler-cp-1")).toMatchObject([{ restarts: 1 }]);
});

test("a store of version 1 is queried together with one of today", async () => {
  const stores = scratchFolder();
  cpSync(VERSION_1, join(stores, "old"), { recursive: true });
  await keepStore(writeBundle(), join(stores, "new"));
  const views = ["records", "sources", "objects", "events", "findings", "bundles"];
  const counts = views.map((view) => `(SELECT count(DISTINCT bundle) FROM (SELECT DISTINCT * FROM ${view})) ${view}`);
  expect(await rowsOf("sql", stores, `SELECT ${counts.join()}`)).toEqual([
    Object.fromEntries(views.map((view) => [view, 2])),
  ]);
});

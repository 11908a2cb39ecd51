import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { LONG_AGO, replicaSets } from "../diagnose/changes/revisions.ts";
import { onWorker } from "../diagnose/faults.ts";
import { at, bundleOf } from "../diagnose/scenario.ts";
import { collect, single, unready } from "../diagnose/world.ts";
import { analyzeInputs, firstfault } from "../support/command.ts";

const PASSWORDS = ["Vq83nTzr5Lw1", "Hk27sBxe9Mp4"];
const settings = (host: string, password: string) => ({
  env: [
    { name: "DB_URL", value: `postgres://ledger:${password}@${host}.northwind-traders.com/books` },
    { name: "DB_PASSWORD", value: password },
  ],
});
const maps = ["red", "green", "blue"].map((name, index) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, namespace: "paint", uid: name, creationTimestamp: at(100 + index) },
}));
const sets = replicaSets(
  "ledger",
  { second: LONG_AGO, serves: true, container: settings("oslo", PASSWORDS[0]!) },
  { second: 1480, container: { ...settings("bergen", PASSWORDS[1]!), args: ["<img src=x>|*now*"] } },
);
const bundle = bundleOf(
  collect({ ...onWorker([], single("shop", "ledger", unready("node-b", 1500))), objects: [...sets, ...maps] }),
);

let analysis: Awaited<ReturnType<typeof analyzeInputs>>;
beforeAll(async () => void (analysis = await analyzeInputs([bundle, "--store", "case.store"])), 60_000);
const changes = async (...flags: string[]) =>
  (await firstfault(["changes", join(analysis.cwd, "case.store"), ...flags])).stdout;

test("prints the latest change first, and says which set off an incident", async () => {
  const [, first] = (await changes()).split("\n");
  expect(first).toMatch(/^2024-03-12T10:24:40Z +Deployment +shop\/ledger +- +Revision 2 .* \[trigger of I1\]$/);
});

test("the card and the terminal show the trigger as a diff, in which a value stays text", () => {
  expect(analysis.stdout).toMatch(
    /Trigger: +Deployment shop\/ledger: Revision 2 .*\n +spec.*DB_URL.*\n +- postgres.*oslo.*\n +\+ postgres.*bergen/,
  );
  const html = readFileSync(analysis.report, "utf8");
  expect(html).toContain('<span class="added">+ &lt;img src&#x3D;x&gt;|*now*</span>');
  expect(html).not.toContain("<img src=x>");
});

test("gives the result's changes as JSON, from a bundle as from a store", async () => {
  expect(JSON.parse(await changes("--format", "json"))).toEqual(analysis.result.changes);
  expect(JSON.parse((await firstfault(["changes", bundle, "--format", "json"])).stdout)).toEqual(
    analysis.result.changes,
  );
});

test("a filter looks inside a fold", async () => {
  expect(await changes("-n", "paint")).toMatch(/3 objects were created/);
  expect(await changes("--grep", "GREEN", "-i")).toMatch(/^TIME.*\n.*paint\/green .*Created\n$/);
  expect(await changes("--since", at(101), "--until", at(200), "--all")).toMatch(
    /^TIME.*\n.*paint\/blue.*\n.*paint\/green.*\n$/,
  );
  expect(await changes("--pod", "ledger-7d9c6b5f48-x7k2b", "--since", "1h")).toMatch(/^TIME.*\n.*Revision 2.*\n$/);
});

test("shows both values, and no secret", async () => {
  const text = [await changes("--wide"), analysis.stdout, JSON.stringify(analysis.result)].join("\n");
  expect(text).toMatch(/oslo\.northwind-traders\.com\/books -> postgres:.*bergen/);
  for (const password of PASSWORDS) expect(text + readFileSync(analysis.report, "utf8")).not.toContain(password);
});

test("--anonymize replaces the names in both values, and in the command that rolls back", async () => {
  const { result, report, stdout, stderr } = await analyzeInputs([bundle, "--anonymize"]);
  expect(result.changes.at(-1)!.differences.length).toBeGreaterThan(0);
  expect([JSON.stringify(result), readFileSync(report, "utf8"), stdout, stderr].join()).not.toMatch(
    /northwind|oslo\.|bergen/,
  );
});

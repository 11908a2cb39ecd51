import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import { beforeAll, expect, test } from "vitest";
import type { Check } from "../../src/model/result.ts";
import { parseRuleFile } from "../../src/rules/rule-file.ts";
import { chromiumPath, openReport } from "../report/browser.ts";
import { analyzeInputs, firstfault, writeTree } from "../support/command.ts";

const PODS = `NAMESPACE   NAME    READY   STATUS    RESTARTS   AGE
shop        web-0   1/1     Running   0          3d
`;
const BUDGETS = `NAMESPACE   NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
shop        web    1               N/A               0                     3d
`;
const backup = (keep: number, owner = "ops") =>
  dump({ apiVersion: "example.org/v1", kind: "Backup", metadata: { name: "nightly" }, spec: { keep, owner } });
const RULE = {
  title: "Backups",
  role: "risk",
  area: "storage",
  each: { object: { kind: "Backup" } },
  fail: {
    where: [
      { field: "spec.keep", below: 7 },
      { field: "spec.owner", matches: "(?P<owner>.+)" },
    ],
    says: "Backup {name} of {owner} keeps too few",
  },
  explanation: "A week is the least.",
  fix: "Keep more.",
  samples: { fires: [{ objects: backup(1) }], quiet: [{ objects: backup(7) }] },
};

const cwd = writeTree({
  "dump/pods.txt": PODS,
  "dump/pdb.txt": BUDGETS,
  "dump/backups.yaml": backup(2, "<img src=x>"),
  "ours/backups.yaml": dump(RULE),
  "wrong/backups.yaml": dump({ ...RULE, samples: { fires: [{ objects: backup(9) }], quiet: [{ objects: PODS }] } }),
});
let analysis: Awaited<ReturnType<typeof analyzeInputs>>;
beforeAll(async () => {
  analysis = await analyzeInputs(["dump", "--rules", "ours", "--store", "store", "--markdown", "ticket.md"], { cwd });
});

test("a cluster at risk is still healthy, and no output reads as all clear", () => {
  const { result, stdout, report } = analysis;
  expect(result).toMatchObject({ verdict: { state: "healthy" }, incidents: [], findings: [] });
  expect(stdout).toContain("At risk: 1 check fails and 1 warns. Backup nightly of <img src=x> keeps too few.");
  expect(readFileSync(join(cwd, "ticket.md"), "utf8")).toContain("At risk");
  expect(readFileSync(report, "utf8")).toContain("<b>At risk</b> <span>Backup nightly of &lt;img src&#x3D;x&gt; keeps");
});

test("check gives the result's checks, from a store too", async () => {
  const { stdout, status } = await firstfault(["check", "store", "--rules", "ours", "--format", "json"], { cwd });
  expect(JSON.parse(stdout) as Check[]).toEqual(analysis.result.checks);
  expect(status).toBe(0);
});

test.each([
  [["--fail-on", "fail"], 0],
  [["--fail-on", "warn"], 3],
  [["--fail-on", "warn", "--mute", "risks/disruption-budget"], 0],
  [["--fail-on", "fail", "--rules", "ours"], 3],
])("check %j ends with status %i", async (flags, status) => {
  expect(await firstfault(["check", "store", ...flags], { cwd })).toMatchObject({ status, stderr: "" });
});

test("a risk's samples must fire, and must pass to be quiet", async () => {
  const { stdout, status } = await firstfault(["rules", "test", "--rules", "wrong"], { cwd });
  expect(stdout).toMatch(/backups.yaml:\d+: this sample should warn or fail, but gives "pass: Backups"/);
  expect(stdout).toMatch(/backups.yaml:\d+: this sample should pass, but gives no row/);
  expect(status).toBe(1);
});

test.each([
  [
    { each: { reading: "quota" } },
    "fail tests spec.keep, which is not one of its fields (resource, used, hard, percent)",
  ],
  [{ each: { reading: "quotas" } }, "each.reading must be one of certificate, "],
  [{ pass: "All {keep} are kept" }, "pass uses keep, which is neither a field nor a capture"],
  [{ fail: undefined }, "the rule needs fail or warn"],
])("a risk with %j is refused", (keys, reason) => {
  expect(() =>
    parseRuleFile("ours/backups", "backups.yaml", dump({ ...RULE, ...keys }, { skipInvalid: true })),
  ).toThrow(reason);
});

test.skipIf(!chromiumPath)("the line under the verdict leads to the review's own tab", async () => {
  const page = await openReport(analysis.report);
  expect(await page.locator("#review").isVisible()).toBe(false);
  await page.locator(".review-line a").click();
  await expect.poll(() => page.locator("#tabs [aria-current]").innerText()).toContain("Health review");
  expect(await page.locator(".review-view .finding").count()).toBe(analysis.result.checks.length);
  expect(await page.locator(".review-view .fail").innerText()).toContain("spec.owner: <img src=x>");
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runRiskSamples } from "../../src/diagnose/review/run-samples.ts";
import { parseRuleFile } from "../../src/rules/rule-file.ts";
import { readBuiltInRules } from "../../src/rules/rule-folders.ts";
import { runSamples } from "../../src/load/samples/run-samples.ts";
import { packagePath } from "../../src/model/package-path.ts";
import { AREAS } from "../../src/model/result.ts";
import { run } from "../support/command.ts";

const files = readBuiltInRules();
const rules = files.map((file) => file.rule);
const causes = rules.flatMap((rule) => (rule.role === "cause" ? rule : []));

test("every built-in rule fires on its samples and not on its near misses, and meets the standards", async () => {
  const { samples, failures, shortfalls } = await runSamples(files, rules);
  expect(failures).toEqual([]);
  expect([...shortfalls.values()].flat()).toEqual([]);
  expect(samples).toBeGreaterThanOrEqual(2 * rules.filter((rule) => rule.role !== "risk").length);
});

test("every built-in risk gives the rows that its samples say", async () => {
  const { samples, failures } = await runRiskSamples(files);
  expect(failures).toEqual([]);
  expect(samples).toBeGreaterThanOrEqual(2 * rules.filter((rule) => rule.role === "risk").length);
});

test("every built-in rule names what it was checked against", () => {
  expect(rules.filter((rule) => rule.references.length === 0).map((rule) => rule.id)).toEqual([]);
});

test("every cause says how to verify and fix it", () => {
  expect(causes.filter((rule) => !rule.verify || !rule.fix).map((rule) => rule.id)).toEqual([]);
});

test("every area has a cause", () => {
  expect(AREAS.filter((area) => !causes.some((rule) => rule.area === area))).toEqual([]);
});

test("the examples in the manual pass their own samples", async () => {
  const manual = readFileSync(packagePath("docs/rules.md"), "utf8");
  const examples = [...manual.matchAll(/^```yaml\n(.*?)^```/gms)].map(([, yaml], at) =>
    parseRuleFile(`manual/example-${at + 1}`, `example ${at + 1}`, yaml!),
  );
  expect(examples).toHaveLength(6);
  expect((await runSamples(examples, rules)).failures).toEqual([]);
  expect(await runRiskSamples(examples)).toEqual({ samples: 2, failures: [] });
});

test("the rule reference and the schemas are those that the source gives now", async () => {
  const outcome = await run(process.execPath, [packagePath("scripts/generate.mjs"), "--check"]);
  expect(outcome).toMatchObject({ stderr: "", status: 0 });
});

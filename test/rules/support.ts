import { dump } from "js-yaml";
import { evaluateRules } from "../../src/rules/evaluate.ts";
import { mute } from "../../src/rules/load.ts";
import { parseRuleFile } from "../../src/rules/rule-file.ts";
import { loadSamples } from "../../src/load/samples/sample-facts.ts";
import type { SamplePart } from "../../src/rules/schema.ts";

const SAMPLES = { fires: [{ log: "pump jammed" }], quiet: [{ log: "pump runs" }] };

/** The file of a valid rule, with these keys in place of its own. */
export function ruleYaml(keys: Record<string, unknown> = {}) {
  const role = keys.role === "harmless" ? {} : { role: "cause", area: "workload", asserts: "disk.slow" };
  const when = { log: { contains: "pump jammed" } };
  return dump({ title: "Jammed", ...role, when, explanation: "It is stuck.", samples: SAMPLES, ...keys });
}

/** Evaluates rules, named r0, r1 and so on, over a small input. */
export async function evaluate(rules: Record<string, unknown>[], ...parts: SamplePart[]) {
  const parsed = rules.map((keys, at) => parseRuleFile(`r${at}`, `r${at}.yaml`, ruleYaml(keys)).rule);
  const { store, samples } = await loadSamples([parts]);
  try {
    return await evaluateRules(store, samples[0]!.facts, mute(parsed, []), []);
  } finally {
    await store.close();
  }
}

export async function signalsOf(rule: Record<string, unknown>, ...parts: SamplePart[]) {
  return (await evaluate([rule], ...parts)).signals;
}

export function timeAt(seconds: number) {
  return Date.UTC(2024, 2, 12, 10) + seconds * 1000;
}

/** A log with each message at so many seconds after ten o'clock. */
export function logOf(...lines: [seconds: number, message: string][]) {
  return lines.map(([seconds, message]) => `${new Date(timeAt(seconds)).toISOString()} ${message}`).join("\n");
}

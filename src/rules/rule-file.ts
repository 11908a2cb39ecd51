import { load, YAMLException } from "js-yaml";
import type { z } from "zod";
import { UserError } from "../model/user-error.ts";
import { captureNames, placeholdersIn, placeholdersOf } from "./placeholders.ts";
import { unknownNameIn } from "./risks/check-names.ts";
import type { RiskRule } from "./risks/risk-rule.ts";
import { leavesOf, listOf, type AnyRule, type Rule } from "./rule.ts";
import { ruleSchema, type WrittenRule } from "./schema.ts";
import { lineOf } from "./yaml-line.ts";

/** A valid rule, with what a run does not need. */
export interface RuleFile {
  path: string;
  yaml: string;
  rule: AnyRule;
  samples: WrittenRule["samples"];
}

export function ruleError(file: { path: string; yaml: string }, field: PropertyKey[], reason: string): UserError {
  const name = field.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
  return new UserError(`${file.path}:${lineOf(file.yaml, field)}: ${name.slice(1) || "the rule"} ${reason}.`);
}

export function parseRuleFile(id: string, path: string, yaml: string): RuleFile {
  const file = { path, yaml };
  const parsed = ruleSchema.safeParse(loadYaml(path, yaml), { reportInput: true });
  if (!parsed.success) throw ruleError(file, ...describe(parsed.error.issues));
  const rule = compileRule(id, parsed.data);
  if (rule.role === "risk") checkNames(file, rule);
  else checkCaptures(file, rule);
  return { ...file, rule, samples: parsed.data.samples };
}

function loadYaml(path: string, yaml: string): unknown {
  try {
    return load(yaml, { maxAliases: 0 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new UserError(`${path}:${(error.mark?.line ?? 0) + 1}: not valid YAML (${error.reason}).`);
  }
}

function describe(issues: z.core.$ZodIssue[]): [field: PropertyKey[], reason: string] {
  // A misspelt key also makes the right one missing, and the misspelling is the more useful of the two.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]!;
  if (issue.code === "unrecognized_keys") return [[...issue.path, issue.keys[0]!], "is not a known key here"];
  if (issue.input === undefined && issue.code !== "custom") return [issue.path, "is missing"];
  if (issue.code === "invalid_value") return [issue.path, `must be one of ${issue.values.join(", ")}`];
  if (issue.code === "invalid_type") return [issue.path, `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`];
  if (issue.code === "invalid_union" && issue.errors.length > 0) {
    const [field, reason] = describe(issue.errors[Array.isArray(issue.input) ? issue.errors.length - 1 : 0]!);
    return [[...issue.path, ...field], reason];
  }
  return [issue.path, /^[a-z]/.test(issue.message) ? issue.message : `is wrong (${issue.message})`];
}

const TYPE_NAMES: Record<string, string> = {
  string: "text (put quotes around it if it holds a colon or starts with a brace)",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map of keys and values",
};

function compileRisk(id: string, written: Extract<WrittenRule, { role: "risk" }>): RiskRule {
  const { samples: _samples, fail, warn, needs, per, ...rest } = written;
  const cases = [
    ...listOf(fail).map((one) => ({ outcome: "fail" as const, ...one })),
    ...listOf(warn).map((one) => ({ outcome: "warn" as const, ...one })),
  ];
  const keys = per === undefined ? undefined : listOf(per).filter((key) => key !== "cluster");
  // What does no harm today may still be a risk.
  const each = rest.each.log ? { log: { ...rest.each.log, evenIfHarmless: true as const } } : rest.each;
  return { id, ...rest, each, cases, needs: listOf(needs), per: keys };
}

function checkNames(file: { path: string; yaml: string }, rule: RiskRule): void {
  const [key, reason] = unknownNameIn(rule) ?? [];
  if (key && reason) throw ruleError(file, [key], reason);
}

function compileRule(id: string, written: WrittenRule): AnyRule {
  if (written.role === "risk") return compileRisk(id, written);
  const { title, when, unless, explanation, references } = written;
  if (written.role === "harmless") {
    return { id, role: "harmless", title, when, unless, explanation, references, brieflyMs: written.briefly };
  }
  if (written.role === "hint") {
    const settled = { per: [], atLeast: 1, persists: false, harmful: false, asserts: "error.unknown", explains: [] };
    return {
      id,
      role: "symptom",
      isHint: true,
      title,
      when,
      unless,
      explanation,
      references,
      area: written.area,
      ...settled,
    };
  }
  const { samples: _samples, per, within, lasting, spanning, explains, ...rest } = written;
  return {
    id,
    ...rest,
    per: listOf(per).filter((key) => key !== "cluster"),
    withinMs: within,
    lastingMs: lasting,
    spanningMs: spanning,
    explains: explains.map(({ within: withinMs, ...mechanism }) => ({ ...mechanism, withinMs })),
  };
}

function checkCaptures(file: { path: string; yaml: string }, rule: Rule): void {
  const confirming = rule.role === "harmless" ? [] : leavesOf(rule.confirmedBy);
  const leaves = [...leavesOf(rule.when), ...confirming];
  const known = new Set(placeholdersOf(rule));
  const inTitle = placeholdersIn(rule.title).find((name) => !known.has(name));
  if (inTitle) throw ruleError(file, ["title"], `uses {${inTitle}}, which no matcher captures`);
  const inPer = rule.role === "harmless" ? undefined : rule.per.find((name) => !known.has(name));
  if (inPer) throw ruleError(file, ["per"], `uses ${inPer}, which no matcher captures`);
  for (const leaf of leaves) {
    const { above, below, beforeCollection } = leaf.config ?? {};
    const tested = [...Object.keys(above ?? {}), ...Object.keys(below ?? {}), ...listOf(beforeCollection)];
    const missing = tested.find((name) => !captureNames(leaf).includes(name));
    const field = confirming.includes(leaf) ? "confirmedBy" : "when";
    if (missing) throw ruleError(file, [field], `tests ${missing}, which its config matcher does not capture`);
  }
}

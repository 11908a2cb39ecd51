import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { packagePath } from "../model/package-path.ts";
import { UserError } from "../model/user-error.ts";
import { CONDITIONS } from "./conditions/conditions.ts";
import { parseRuleFile, ruleError, type RuleFile } from "./rule-file.ts";
import type { AnyRule } from "./rule.ts";

const RULE_FILE = /\.ya?ml$/;

/** Reads and checks the rules under `folders`. They may refer to conditions that the `loaded` rules assert. */
export function readRuleFolders(folders: string[], loaded: AnyRule[]): RuleFile[] {
  const distinct = new Map(folders.map((folder) => [resolve(folder), folder]));
  const files = [...distinct.values()].flatMap(readFolder);
  const ids = new Set(loaded.map((rule) => rule.id));
  for (const { rule, path } of files) {
    if (ids.has(rule.id)) throw new UserError(`${path}:1: another rule is already named ${rule.id}; rename this file.`);
    ids.add(rule.id);
  }
  checkConditions(files, [...loaded, ...files.map((file) => file.rule)]);
  return files;
}

export function readBuiltInRules(): RuleFile[] {
  return readRuleFolders([packagePath("rules")], []);
}

function readFolder(folder: string): RuleFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`There is no folder of rules at ${folder}.`);
  }
  // Hidden names are editors' leftovers, or the `..data` copies in a mounted ConfigMap.
  const names = readable(folder, () => readdirSync(folder, { recursive: true, encoding: "utf8" }))
    .map((name) => name.split(sep).join("/"))
    .filter((name) => RULE_FILE.test(name) && !/(^|\/)\./.test(name));
  if (names.length === 0) throw new UserError(`${folder} holds no .yaml rule files.`);
  return names.sort().map((name) => {
    const path = join(folder, name);
    const id = (name.includes("/") ? name : `${basename(resolve(folder))}/${name}`).replace(RULE_FILE, "");
    return parseRuleFile(id, path, legacyHookDecode(readable(path, () => readFileSync(path))));
  });
}

function readable<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new UserError(`${path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function checkConditions(files: RuleFile[], rules: AnyRule[]): void {
  const findings = rules.filter((rule) => rule.role !== "harmless" && rule.role !== "risk");
  const asserted = new Set([...Object.keys(CONDITIONS), ...findings.map((rule) => rule.asserts)]);
  const explained = new Set(findings.flatMap((rule) => rule.explains.map((effect) => effect.condition)));
  for (const file of files) {
    const { rule } = file;
    if (rule.role === "harmless" || rule.role === "risk" || rule.isHint) continue;
    for (const [index, { condition }] of rule.explains.entries()) {
      if (asserted.has(condition)) continue;
      throw ruleError(file, ["explains", index, "condition"], `names ${condition}, which is not a known condition`);
    }
    const isLinked = rule.asserts in CONDITIONS || rule.explains.length > 0 || explained.has(rule.asserts);
    if (!isLinked && !rule.harmful) {
      throw ruleError(file, ["asserts"], `names a new condition, ${rule.asserts}, so it needs explains or harmful`);
    }
  }
}

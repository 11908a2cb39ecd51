import { readFile } from "node:fs/promises";
import { packagePath } from "../model/package-path.ts";
import { UserError } from "../model/user-error.ts";
import type { AnyRule, Library } from "./rule.ts";

/** Written by the build, so that a run pays for neither YAML nor validation unless it has rules of its own. */
export const COMPILED_RULES = packagePath("dist/rules.json");

export async function loadRules({ folders, muted }: { folders: string[]; muted: string[] }): Promise<Library> {
  const rules = JSON.parse(await readFile(COMPILED_RULES, "utf8")) as AnyRule[];
  if (folders.length > 0) {
    const { readRuleFolders } = await import("./rule-folders.ts");
    rules.push(...readRuleFolders(folders, rules).map((file) => file.rule));
  }
  return mute(rules, muted);
}

export function mute(rules: AnyRule[], muted: string[]): Library {
  const unknown = muted.find((id) => !rules.some((rule) => rule.id === id));
  if (unknown !== undefined) {
    throw new UserError(`There is no rule ${unknown} to mute; \`firstfault rules list\` shows their names.`);
  }
  const kept = rules.filter((rule) => !muted.includes(rule.id)).sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    rules: kept.filter((rule) => rule.role !== "risk"),
    risks: kept.filter((rule) => rule.role === "risk"),
    muted: [...new Set(muted)].sort(),
  };
}

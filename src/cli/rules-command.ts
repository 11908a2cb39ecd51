import type { Command } from "commander";
import type { RuleFile } from "../rules/rule-file.ts";
import { UserError } from "../model/user-error.ts";
import { roleOf } from "../rules/rule.ts";
import { EXIT_STATUS } from "./exit-status.ts";
import { print } from "./output.ts";
import { collect } from "./values.ts";

interface Flags {
  rules?: string[];
  mute?: string[];
  json?: boolean;
}

const EXAMPLES = `
Examples:
  firstfault rules list etcd/
  firstfault rules show etcd/slow-disk
  firstfault rules test --rules our-rules`;

export function addRulesCommand(program: Command): void {
  const rules = program.command("rules").description("list, show and test rules").addHelpText("after", EXAMPLES);
  const subcommand = (usage: string, description: string): Command =>
    rules
      .command(usage)
      .description(description)
      .option("--rules <dir>", "add the rules in this folder; repeatable", collect);
  subcommand("list [prefix...]", "list the rules, or those whose name starts with a prefix")
    .option("--json", "print JSON")
    .action(list);
  subcommand("show <rule>", "print a rule's file").action(show);
  subcommand("test [prefix...]", "run the samples of the rules named, else those of --rules, else all")
    .option("--mute <rule>", "leave out a harmless rule that takes your samples' lines; repeatable", collect)
    .action(test);
}

async function readFiles({ rules = [] }: Flags): Promise<{ all: RuleFile[]; added: RuleFile[] }> {
  const { readBuiltInRules, readRuleFolders } = await import("../rules/rule-folders.ts");
  const builtIn = readBuiltInRules();
  const added = readRuleFolders(
    rules,
    builtIn.map((file) => file.rule),
  );
  return { all: [...builtIn, ...added], added };
}

function noSuchRule(wanted: string): UserError {
  return new UserError(`No rule's name starts with ${wanted}; \`firstfault rules list\` shows their names.`);
}

function select(files: RuleFile[], prefixes: string[]): RuleFile[] {
  const unknown = prefixes.find((prefix) => !files.some(({ rule }) => rule.id.startsWith(prefix)));
  if (unknown !== undefined) throw noSuchRule(unknown);
  return files.filter(({ rule }) => prefixes.length === 0 || prefixes.some((prefix) => rule.id.startsWith(prefix)));
}

async function list(prefixes: string[], flags: Flags): Promise<void> {
  const rows = select((await readFiles(flags)).all, prefixes).map(({ rule }) => ({
    id: rule.id,
    role: roleOf(rule),
    area: rule.role === "harmless" ? undefined : rule.area,
    title: rule.title,
  }));
  if (flags.json) return print(JSON.stringify(rows, null, 2));
  const widthOf = (column: "id" | "role" | "area"): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const columns = (["id", "role", "area"] as const).map((column) => [column, widthOf(column)] as const);
  const lines = rows.map((row) => [...columns.map(([column, width]) => (row[column] ?? "").padEnd(width)), row.title]);
  print(lines.map((cells) => cells.join("  ")).join("\n"));
}

async function show(id: string, flags: Flags): Promise<void> {
  const { all } = await readFiles(flags);
  const exact = all.filter(({ rule }) => rule.id === id);
  const files = exact.length > 0 ? exact : select(all, [id]);
  print(files.map(({ rule, yaml }) => `# ${rule.id}\n${yaml.replaceAll("\r\n", "\n").trimEnd()}`).join("\n---\n"));
}

async function test(prefixes: string[], flags: Flags): Promise<void> {
  const { all, added } = await readFiles(flags);
  const files = prefixes.length === 0 && added.length > 0 ? added : select(all, prefixes);
  const { mute } = await import("../rules/load.ts");
  const library = mute(
    all.map((file) => file.rule),
    flags.mute ?? [],
  );
  const { runSamples } = await import("../load/samples/run-samples.ts");
  const { runRiskSamples } = await import("../diagnose/review/run-samples.ts");
  const { shortfalls, ...ofFindings } = await runSamples(files, library.rules);
  const ofRisks = await runRiskSamples(files);
  const [samples, failures] = [ofFindings.samples + ofRisks.samples, [...ofFindings.failures, ...ofRisks.failures]];
  const builtIn = files.filter((file) => !added.includes(file));
  const faults = [...failures, ...builtIn.flatMap((file) => shortfalls.get(file) ?? [])];
  for (const fault of faults) print(fault);
  print(
    `${samples - failures.length} of ${samples} samples passed, in ${files.length} rule${files.length === 1 ? "" : "s"}.`,
  );
  if (faults.length > 0) process.exitCode = EXIT_STATUS.failed;
}

import { type Command, Option } from "commander";
import type { Check } from "../model/result.ts";
import { EXIT_STATUS } from "./exit-status.ts";
import { print } from "./output.ts";
import { addReadingFlags, type ReadingFlags } from "./reading-flags.ts";
import { collect } from "./values.ts";
import { withStore } from "./with-store.ts";

interface CheckFlags extends ReadingFlags {
  format: "table" | "json";
  failOn?: "warn" | "fail";
  rules?: string[];
  mute?: string[];
}

const EXAMPLES = `
Examples:
  firstfault check must-gather.tar.gz
  firstfault check must-gather.tar.gz sosreport-node-a.tar.xz --format json
  firstfault check case.store --rules our-rules --fail-on warn`;

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("say what will break next: at an upgrade, a drain or a reboot, or as time passes")
    .argument("<input...>", "a store, or bundles that are read as one")
    .addOption(new Option("--format <format>", "how the rows are printed").choices(["table", "json"]).default("table"))
    .addOption(new Option("--fail-on <outcome>", "exit with status 3 on this or worse").choices(["warn", "fail"]))
    .option("--rules <dir>", "add the rules in this folder; repeatable", collect)
    .option("--mute <rule>", "leave out a check; repeatable", collect);
  addReadingFlags(command).addHelpText("after", EXAMPLES).action(run);
}

function fails(checks: Check[], failOn: CheckFlags["failOn"]): boolean {
  return failOn !== undefined && checks.some(({ outcome }) => outcome === "fail" || outcome === failOn);
}

async function run(inputs: string[], flags: CheckFlags): Promise<void> {
  const { loadRules } = await import("../rules/load.ts");
  // First, so that a mistake in a rule does not wait for a large bundle.
  const library = await loadRules({ folders: flags.rules ?? [], muted: flags.mute ?? [] });
  await withStore(inputs, flags, async (store) => {
    const checks = await (await import("../diagnose/review/review.ts")).reviewStore(store, library.risks);
    if (flags.format === "json") print(JSON.stringify(checks, undefined, 2));
    else print((await import("../report/review/text.ts")).renderReview(checks, store.manifest, library.muted));
    if (fails(checks, flags.failOn)) process.exitCode = EXIT_STATUS.incidentFound;
  });
}

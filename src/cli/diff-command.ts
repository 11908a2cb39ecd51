import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { checkWritable } from "../output-file.ts";
import type { Store } from "../store/store.ts";
import { print, warn } from "./output.ts";
import { addReadingFlags, type ReadingFlags } from "./reading-flags.ts";
import { describeRemains } from "./remains.ts";
import { withStore } from "./with-store.ts";
import { writeMapping } from "./write-analysis.ts";

interface DiffFlags extends ReadingFlags {
  nodes?: [string, string];
  all?: boolean;
  format: "text" | "json";
  anonymize?: boolean;
  mapping?: string;
}

const EXAMPLES = `
Examples:
  firstfault diff monday.tar.gz tuesday.tar.gz
  firstfault diff monday.store tuesday.store --all --anonymize
  firstfault diff sosreport-good.tar.xz sosreport-bad.tar.xz
  firstfault diff case.store --nodes worker-1,worker-2`;

function parseNodes(text: string): [string, string] {
  const [first, second, ...rest] = text.split(",").map((name) => name.trim());
  if (first && second && rest.length === 0) return [first, second];
  throw new InvalidArgumentError("Give two nodes, the healthy one first, such as worker-1,worker-2.");
}

export function addDiffCommand(program: Command): void {
  const command = program
    .command("diff")
    .description("say what differs between two bundles, or between two nodes")
    .argument("<earlier>", "a store or a bundle from when it worked")
    .argument("[later]", "a store or a bundle; with --nodes it can be left out")
    .option("--nodes <first,second>", "compare these two nodes", parseNodes)
    .optionsGroup("Output:")
    .option("--all", "every difference, with its values and where it stands")
    .addOption(new Option("--format <format>", "how the answer is printed").choices(["text", "json"]).default("text"))
    .option("--anonymize", "replace host names, domains and addresses with stand-ins")
    .option("--mapping <file>", "with --anonymize, write each original and its stand-in as JSON");
  addReadingFlags(command).addHelpText("after", EXAMPLES).action(run);
}

async function printDiff(stores: [Store, Store], flags: DiffFlags): Promise<void> {
  const { diff, mapping, remains } = await (await import("../diff.ts")).diffStores(stores, flags);
  if (flags.format === "json") print(JSON.stringify(diff, undefined, 2));
  else print((await import("../report/diff.ts")).renderDiff(diff, flags.all ?? false));
  if (flags.mapping) await writeMapping(flags.mapping, mapping);
  if (flags.anonymize) warn(describeRemains(remains));
  const [before, after] = [stores[0].manifest, stores[1].manifest];
  const shareANode = before.nodes.some((node) => after.nodes.some(({ name }) => name === node.name));
  const areSwapped = shareANode && (before.collectedAt ?? -Infinity) > (after.collectedAt ?? Infinity);
  if (areSwapped && !flags.nodes) warn("warning: the first input was collected after the second.");
}

async function run(earlier: string, later: string | undefined, flags: DiffFlags, command: Command): Promise<void> {
  if (later === undefined && !flags.nodes) command.error("error: give two inputs, or one and --nodes");
  if (earlier === "-" && later === "-") command.error("error: only one input can be standard input");
  if (flags.mapping && !flags.anonymize) command.error("error: --mapping needs --anonymize");
  if (flags.mapping && [earlier, later].some((input) => input && resolve(input) === resolve(flags.mapping!)))
    command.error(`error: ${flags.mapping} is an input, and would be overwritten`);
  if (flags.mapping) await checkWritable(flags.mapping);
  await withStore([earlier], flags, (first) =>
    later === undefined
      ? printDiff([first, first], flags)
      : withStore([later], flags, (second) => printDiff([first, second], flags)),
  );
}

import type { Command } from "commander";
import { qualifiedName } from "../kube/objects.ts";
import { describeValues, type ToldChanges } from "../model/changes.ts";
import { counted } from "../model/counts.ts";
import type { Change } from "../model/result.ts";
import { UserError } from "../model/user-error.ts";
import { namesForPod, searchChanges, type ChangeFilter } from "../query/changes.ts";
import { diagnoseNow } from "../query/diagnose-now.ts";
import type { Store } from "../store/store.ts";
import { wildcard, type LineFlags } from "./line-flags.ts";
import { parseMoment, showTime } from "./moments.ts";
import { print, warn } from "./output.ts";
import { addReadingFlags, type ReadingFlags } from "./reading-flags.ts";
import { formatOption, printRows, type Columns, type Format } from "./rows.ts";
import { collect } from "./values.ts";
import { withStore } from "./with-store.ts";

interface ChangesFlags extends Omit<LineFlags, "level" | "pattern">, ReadingFlags {
  format: Format;
  all?: boolean;
  wide?: boolean;
}

const EXAMPLES = `
Examples:
  firstfault changes must-gather.tar.gz
  firstfault changes case.store --since 2h -n shop --wide
  firstfault changes case.store --node worker-2 --all
  firstfault changes case.store --grep 'image|alice' --format json`;

export function addChangesCommand(program: Command): void {
  const command = program
    .command("changes")
    .description("list what was changed, when and by whom, the latest first")
    .argument("<input...>", "a store, or bundles")
    .optionsGroup("Filters (names are repeatable, and may hold *):")
    .option("--since <time>", "a time in UTC, or an age at collection such as 10m", parseMoment)
    .option("--until <time>", "the same, for the end", parseMoment)
    .option("--node <name>", "to this node and its services", collect)
    .option("-n, --namespace <name>", "to objects in this namespace", collect)
    .option("--component <name>", "to the workload, unit or other object of this name", collect)
    .option("--pod <name>", "to this pod or its workload", collect)
    .option("--grep <regex>", "whose object, author, summary or values match, in RE2's syntax")
    .option("-i, --ignore-case", "for --grep")
    .optionsGroup("Output:")
    .option("--all", "do not fold routine changes")
    .addOption(formatOption())
    .option("--wide", "add each change's values, and where it is recorded, to the table");
  addReadingFlags(command)
    .addHelpText("after", EXAMPLES)
    .action((inputs: string[], flags: ChangesFlags) => withStore(inputs, flags, (store) => run(store, flags)));
}

/** A kept store holds what `analyze` concluded. Anything else is diagnosed now. */
async function changesIn(store: Store): Promise<ToldChanges> {
  const kept = await (await import("../store/diagnosis-tables.ts")).readChanges(store);
  return kept ?? (await diagnoseNow(store)).changes;
}

function toFilter(flags: ChangesFlags, end: number): ChangeFilter {
  const { node, namespace, component, pod, grep, ignoreCase, all } = flags;
  const [since, until] = [flags.since?.(end), flags.until?.(end)];
  if ((since ?? -Infinity) > (until ?? Infinity)) throw new UserError("--since is later than --until.");
  const given = Object.entries({ node, namespace, component, pod: pod?.flatMap(namesForPod) });
  const names = Object.fromEntries(given.flatMap(([flag, wanted]) => (wanted ? [[flag, wanted.map(wildcard)]] : [])));
  return { since, until, names, grep, ignoreCase, all };
}

function columnsOf({ times, triggers }: ToldChanges, yearKnown: boolean, flags: ChangesFlags): Columns<Change> {
  const setOff = (id: string): string => (triggers[id] ? ` [trigger of ${triggers[id].join(", ")}]` : "");
  const isWhole = flags.wide || flags.format === "csv";
  return {
    time: ({ id }) => showTime(times[id], yearKnown)?.replace(/\.\d+Z$/, "Z"),
    kind: ({ entity }) => entity.kind,
    name: ({ entity }) => qualifiedName(entity) + (entity.node ? `@${entity.node}` : ""),
    by: ({ by }) => by,
    ...(isWhole && { at: ({ evidence: [first] }) => first && [first.path, first.line].filter(Boolean).join(":") }),
    summary: ({ id, summary }) => summary + setOff(id),
    ...(isWhole && {
      differences: ({ differences }) => differences.map(describeValues).join("; "),
    }),
  };
}

async function run(store: Store, flags: ChangesFlags): Promise<void> {
  const told = await changesIn(store);
  const changes = await searchChanges(store, told, toFilter(flags, told.end ?? 0));
  if (flags.format === "json") print(JSON.stringify(changes, undefined, 2));
  else await printRows(flags.format, columnsOf(told, store.manifest.yearKnown, flags), [changes.toReversed()]);
  if (told.listed.length === 0) warn("The input records no change. That does not show that nothing was changed.");
  else if (changes.length === 0)
    warn(`No change matches, of ${counted(told.listed.length, "that is", "that are")} listed without filters.`);
  else if (flags.format === "table" && changes.some(({ folds }) => folds))
    warn("Routine changes are folded; --all lists each.");
}

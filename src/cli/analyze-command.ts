import { resolve, sep } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { AnalyzeOptions } from "../analyze.ts";
import { distinct } from "../model/lists.ts";
import type { Incident } from "../model/result.ts";
import { checkWritable } from "../output-file.ts";
import { EXIT_STATUS } from "./exit-status.ts";
import { print, warn } from "./output.ts";
import { addReadingFlags, type ReadingFlags, toLoadOptions } from "./reading-flags.ts";
import { describeRemains } from "./remains.ts";
import { collect, parseSize, parseTime } from "./values.ts";
import { type Outputs, STANDARD_OUTPUT, writeAnalysis } from "./write-analysis.ts";

interface AnalyzeFlags extends ReadingFlags, Outputs {
  each?: boolean;
  baseline?: string;
  anonymize?: boolean;
  rules?: string[];
  mute?: string[];
  note?: string;
  rootCause?: string;
  failOn?: "ongoing" | "any";
  since?: number;
  until?: number;
}

const SMALLEST_REPORT_BYTES = 1_000_000;

const EXAMPLES = `
Examples:
  firstfault analyze must-gather.tar.gz
  firstfault analyze must-gather.tar.gz sosreport-node-a.tar.xz -o case.html --json case.json
  firstfault analyze must-gather.tar.gz --store case.store
  firstfault analyze dump/ --anonymize --mapping names.json --max-size 1MB
  firstfault analyze tuesday.tar.gz --baseline monday.store
  firstfault analyze --each uploads/ -o reports --store stores
  kubectl cluster-info dump -A | firstfault analyze - --fail-on ongoing`;

export function addAnalyzeCommand(program: Command): void {
  const command = program
    .command("analyze")
    .description("diagnose bundles and write the HTML report")
    .argument("<input...>", "archives, folders, files or - for standard input, analysed as one")
    .optionsGroup("Output:")
    .option("-o, --output <file>", "the HTML report (default: report.html)")
    .option("--each", "one report for each cluster, and an index; every output is then a folder (default: reports)")
    .option("--json <file>", "also write the result as JSON (- for standard output)")
    .option("--markdown <file>", "also write a summary for a ticket (- for standard output)")
    .option("--text <file>", "the same summary as plain text, for Jira and e-mail (- for standard output)")
    .option("--max-size <size>", "the largest report, 1MB or more (default: 10MB)", parseReportSize)
    .option("--anonymize", "replace host names, domains and addresses with stand-ins")
    .option("--mapping <file>", "with --anonymize, write each original and its stand-in as JSON")
    .option("--store <dir>", "keep the store for other commands; it is as sensitive as the bundle")
    .optionsGroup("Diagnosis:")
    .option("--baseline <input>", "a bundle or store from when it worked: adds what differs, and discounts its errors")
    .option("--rules <dir>", "add the rules in this folder; repeatable", collect)
    .option("--mute <rule>", "silence a rule; repeatable", collect)
    .option("--note <text>", "your own conclusion, shown on top and marked as yours")
    .option("--root-cause <finding>", "the finding that you hold to be the root cause, such as F3")
    .addOption(new Option("--fail-on <incident>", "exit with status 3 on such an incident").choices(["ongoing", "any"]))
    .option("--since <time>", "leave out what is earlier (UTC unless an offset is given)", parseTime)
    .option("--until <time>", "leave out what is later", parseTime);
  addReadingFlags(command).addHelpText("after", EXAMPLES).action(run);
}

function parseReportSize(text: string): number {
  const bytes = parseSize(text);
  if (bytes < SMALLEST_REPORT_BYTES) throw new InvalidArgumentError("A report needs at least 1MB.");
  return bytes;
}

function findMisuse(inputs: string[], outputs: string[], flags: AnalyzeFlags): string | undefined {
  if (flags.mapping && !flags.anonymize) return "--mapping needs --anonymize";
  if ((flags.since ?? -Infinity) > (flags.until ?? Infinity)) return "--since is later than --until";
  if (flags.output === STANDARD_OUTPUT) return "the report needs a file; only --json, --markdown and --text take -";
  if (outputs.includes("") || flags.store === "") return "an output's name is empty";
  const paths = outputs.map((path) => resolve(path));
  const twice = outputs.find((path, index) => paths.indexOf(resolve(path)) < index);
  if (twice) return `two outputs would both go to ${twice}`;
  const inStore =
    flags.store && outputs.find((path) => `${resolve(path)}${sep}`.startsWith(resolve(flags.store!) + sep));
  if (inStore) return `${inStore} would be inside the store, which holds nothing else`;
  if (flags.baseline === "-" && inputs.includes("-")) return "only one input can be standard input";
  const overwritten = distinct([...inputs, flags.baseline]).find(
    (input) => input !== "-" && paths.includes(resolve(input)),
  );
  return overwritten && `${overwritten} is an input, and would be overwritten`;
}

function findMisuseOfEach(inputs: string[], outputs: string[], flags: AnalyzeFlags): string | undefined {
  if (inputs.includes("-")) return "--each reads its inputs twice, so it cannot take standard input";
  if (outputs.includes(STANDARD_OUTPUT)) return "with --each, every output is a folder";
  if ((flags.note ?? flags.rootCause) !== undefined) return "--note and --root-cause are about one cluster, not --each";
  if (flags.baseline !== undefined) return "a baseline is of one cluster, so --each cannot have one";
  if (flags.tz?.some(({ node }) => node !== undefined)) return "with --each, --tz cannot name one cluster's node";
  return undefined;
}

async function run(inputs: string[], given: Partial<AnalyzeFlags>, command: Command): Promise<void> {
  const flags = { ...given, output: given.output ?? (given.each ? "reports" : "report.html") };
  const outputs = [flags.output, flags.json, flags.markdown, flags.text, flags.mapping].filter(
    (path) => path !== undefined,
  );
  // The files of each cluster have different endings, and so can share a folder.
  const misuse = flags.each
    ? (findMisuseOfEach(inputs, outputs, flags) ??
      findMisuse(inputs, distinct(outputs.map((path) => path && resolve(path))), flags))
    : findMisuse(inputs, outputs, flags);
  if (misuse) command.error(`error: ${misuse}`);

  const { baseline, rules, mute, note, rootCause, anonymize, since, until, failOn } = flags;
  const options = { ...toLoadOptions(flags), baseline, rules, mute, note, rootCause, anonymize, since, until };
  const incidents = flags.each
    ? await (await import("./each-cluster.ts")).analyzeEach(inputs, flags, options)
    : await analyzeAsOne(inputs, outputs, flags, options);
  if (incidents.some(({ status }) => failOn === "any" || status === failOn))
    process.exitCode = EXIT_STATUS.incidentFound;
}

async function analyzeAsOne(
  inputs: string[],
  outputs: string[],
  flags: AnalyzeFlags,
  options: AnalyzeOptions,
): Promise<Incident[]> {
  for (const path of outputs) if (path !== STANDARD_OUTPUT) await checkWritable(path);
  const { result, remains } = await writeAnalysis(inputs, flags, options);
  const { renderVerdict } = await import("../report/terminal.ts");
  for (const warning of result.warnings) warn(`warning: ${warning}`);
  const tell = outputs.includes(STANDARD_OUTPUT) ? warn : print;
  tell(`${renderVerdict(result).trimEnd()}\n\nReport: ${flags.output}`);
  if (flags.store) tell(`Store:  ${flags.store}`);
  if (flags.anonymize) warn(describeRemains(remains()));
  return result.incidents;
}

// The filters that `logs` and `patterns` share.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Manifest } from "../model/manifest.ts";
import { LEVELS, type Level, type Source } from "../model/records.ts";
import { UserError } from "../model/user-error.ts";
import type { LineFilter } from "../query/search.ts";
import { type Moment, parseMoment, showTime } from "./moments.ts";
import { collect } from "./values.ts";

export interface LineFlags {
  since?: Moment;
  until?: Moment;
  node?: string[];
  namespace?: string[];
  component?: string[];
  pod?: string[];
  level?: Level;
  grep?: string;
  ignoreCase?: boolean;
  pattern?: string;
}

const NAMING_FLAGS = ["node", "namespace", "component", "pod"] as const;
export const LINE_FLAGS = [...NAMING_FLAGS, "since", "until", "level", "grep", "ignoreCase", "pattern"];
const NAMES_SUGGESTED = 12;

export function addLineFlags(command: Command): Command {
  return command
    .optionsGroup("Filters (names are repeatable, and may hold *):")
    .option("--since <time>", "a time in UTC, or an age at collection such as 10m", parseMoment)
    .option("--until <time>", "the same, for the end", parseMoment)
    .option("--node <name>", "of this node", collect)
    .option("-n, --namespace <name>", "of pods in this namespace", collect)
    .option("--component <name>", "of this program, container or unit", collect)
    .option("--pod <name>", "of this pod", collect)
    .option("--level <level>", `at least this level: ${LEVELS.slice(1).join(", ")}`, parseLevel)
    .option("--grep <regex>", "whose text matches, in RE2's syntax")
    .option("-i, --ignore-case", "for --grep")
    .addOption(new Option("--pattern <id>", "of this pattern, as `patterns` lists it"));
}

function parseLevel(text: string): Level {
  const level = LEVELS.find((each) => each === text.toLowerCase().replace(/^warn$/, "warning"));
  if (!level) throw new InvalidArgumentError(`Give one of ${LEVELS.slice(1).join(", ")}.`);
  return level;
}

function namesOf(source: Source, flag: (typeof NAMING_FLAGS)[number], { nodes }: Manifest): (string | undefined)[] {
  if (flag === "component") return [source.component, source.container, source.unit];
  if (flag !== "node") return [source[flag]];
  return [source.node, source.node?.split(".")[0], ...(nodes.find(({ name }) => name === source.node)?.aliases ?? [])];
}

/** A name in which `*` stands for anything. */
export function wildcard(name: string): RegExp {
  return new RegExp(`^${name.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`, "i");
}

/** A misspelt name is an error, because an empty answer would read as "it logged nothing". */
function sourcesNamed(
  wanted: string,
  flag: (typeof NAMING_FLAGS)[number],
  sources: Source[],
  manifest: Manifest,
): Source[] {
  const expression = wildcard(wanted);
  const named = sources.filter((source) =>
    namesOf(source, flag, manifest).some((name) => name && expression.test(name)),
  );
  if (named.length > 0) return named;
  const known = [...new Set(sources.flatMap((source) => source[flag] ?? []))].sort();
  const similar = known.filter((name) => name.includes(wanted.toLowerCase()));
  const offered = similar.length > 0 ? similar : known;
  const more = offered.length > NAMES_SUGGESTED ? ` and ${offered.length - NAMES_SUGGESTED} more` : "";
  const hint = offered.length > 0 ? `; there are logs of ${offered.slice(0, NAMES_SUGGESTED).join(", ")}${more}` : "";
  throw new UserError(`There is no log of the ${flag} "${wanted}"${hint}.`);
}

export function toLineFilter(flags: LineFlags, sources: Source[], manifest: Manifest): LineFilter {
  let chosen: Source[] | undefined;
  for (const flag of NAMING_FLAGS) {
    const named = flags[flag] && new Set(flags[flag].flatMap((name) => sourcesNamed(name, flag, sources, manifest)));
    if (named) chosen = (chosen ?? sources).filter((source) => named.has(source));
  }
  const end = manifest.collectedAt ?? sources.reduce((latest, { lastTime }) => Math.max(latest, lastTime ?? 0), 0);
  const [since, until] = [flags.since?.(end), flags.until?.(end)];
  if ((since ?? -Infinity) > (until ?? Infinity)) throw new UserError("--since is later than --until.");
  const { level, grep, ignoreCase, pattern } = flags;
  return { sources: chosen?.map(({ id }) => id), since, until, level, grep, ignoreCase, pattern };
}

/** Silence in a window that the logs do not reach must not read as calm. */
export function explainNoLines(filter: LineFilter, sources: Source[], { yearKnown }: Manifest): string {
  const ids = filter.sources && new Set(filter.sources);
  const searched = sources.filter(({ id }) => ids?.has(id) ?? true);
  const first = searched.reduce((earliest, { firstTime }) => Math.min(earliest, firstTime ?? Infinity), Infinity);
  const last = searched.reduce((latest, { lastTime }) => Math.max(latest, lastTime ?? -Infinity), -Infinity);
  if (first > last || (filter.since === undefined && filter.until === undefined)) return "No line matches.";
  return `No line matches. These logs run from ${showTime(first, yearKnown)} to ${showTime(last, yearKnown)}.`;
}

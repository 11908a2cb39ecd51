import { someOf } from "../model/lists.ts";
import type { Difference } from "../model/result.ts";
import type { Diff, DiffEntry } from "../query/diff.ts";
import { entityLabel } from "./chain.ts";
import { clip, counted, oneLine } from "./format.ts";

/** With the notes below them they fill a screen of 24 lines. */
const MOST_ENTRIES = 18;
/** Errors come last but for trifles, and there is no end to them. */
const MOST_OF_ERRORS = 6;
const LONGEST_LINE = 300;
const MARKS: Partial<Record<string, string>> = {
  culprit: " [at fault]",
  harmed: " [harmed]",
  "depended on": " [needed by what is harmed]",
};

function headOf({ entity, others, file, summary, bearing }: DiffEntry): string {
  const subject = someOf(
    [entityLabel(entity), ...others.map((other) => entityLabel(other).replace(`${other.kind} `, ""))],
    2,
  );
  const said = others.length > 0 && !file ? summary.replace(/^is /, "are ") : summary;
  return oneLine(`${subject}${MARKS[bearing ?? ""] ?? ""}${file ? `, ${file}` : ""}: ${said}`);
}

function detailOf({ field, before, after }: Difference): string[] {
  const side = (sign: string, value: string | undefined): string[] =>
    value === undefined ? [] : value.split("\n").map((line) => `      ${sign} ${line}`);
  return [`    ${oneLine(field)}`, ...side("-", before), ...side("+", after)];
}

/** One line for each entry, as many as fit a screen. With `isWhole`, every entry with every value. */
export function renderDiff({ entries, notCompared }: Diff, isWhole: boolean): string {
  const lesserErrors = new Set(entries.filter(({ type }) => type === "errors").slice(MOST_OF_ERRORS));
  const shown = isWhole ? entries : entries.filter((entry) => !lesserErrors.has(entry)).slice(0, MOST_ENTRIES);
  const lines = shown.flatMap((entry) => {
    if (!isWhole) return clip(headOf(entry), LONGEST_LINE);
    const others = entry.others.length > 1 ? [`    also: ${entry.others.map(entityLabel).join(", ")}`] : [];
    const [word, quotes] =
      entry.earlierEvidence.length > 0 ? ["was at", entry.earlierEvidence] : ["at", entry.evidence];
    const places = quotes.map(({ path, line }) => `    ${word} ${path}${line ? `:${line}` : ""}`);
    return [headOf(entry), ...others, ...entry.differences.flatMap(detailOf), ...places];
  });
  const more = entries.length - shown.length;
  const notes = [
    ...(more > 0 ? [`And ${counted(more, "lesser difference")}; --all shows everything.`] : []),
    ...notCompared.map((what) => `Not compared: ${oneLine(what)}.`),
  ];
  return [
    ...(entries.length > 0 ? lines : ["Nothing differs in what both hold."]),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ].join("\n");
}

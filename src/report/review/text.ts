import { groupBy } from "../../model/lists.ts";
import type { Manifest } from "../../model/manifest.ts";
import type { Check } from "../../model/result.ts";
import { clip, formatMoment, oneLine } from "../format.ts";
import { isAtRisk, tallyOf } from "./summary.ts";

const LABELS: Record<Check["outcome"], string> = {
  fail: "FAIL",
  warn: "WARN",
  pass: "PASS",
  "not-collected": "NOT COLLECTED",
};
/** Further rows of the same rule and outcome get one line each. */
const TOLD_IN_FULL = 3;
const QUOTES_OF_A_RISK = 3;
const LONGEST_QUOTE = 160;

function detailsOf(check: Check): [label: string, value: string | undefined][] {
  const quotes = check.evidence.slice(0, isAtRisk(check) ? QUOTES_OF_A_RISK : 1);
  const texts = quotes.map(({ text }, at): [string, string] => [
    at === 0 ? "Evidence" : "",
    clip(oneLine(text), LONGEST_QUOTE),
  ]);
  if (!isAtRisk(check)) return [...texts, ["Collect", check.collect]];
  const [{ path, line } = {}] = quotes;
  const place = line === undefined ? path : `${path}:${line}`;
  return [["Why", check.explanation], ...texts.slice(0, 1), ["At", place], ...texts.slice(1), ["Fix", check.fix]];
}

function linesOf(check: Check, isInFull: boolean): string[] {
  const heading = `${LABELS[check.outcome]}  ${oneLine(check.title)}  [${check.rule}]`;
  if (!isInFull) return [heading];
  const details = detailsOf(check).flatMap(([label, value]) =>
    value ? `      ${(label && `${label}:`).padEnd(10)}${oneLine(value)}` : [],
  );
  return [heading, ...details];
}

/** The health review for a terminal. */
export function renderReview(checks: Check[], { collectedAt, yearKnown }: Manifest, muted: string[]): string {
  const asOf = collectedAt === undefined ? "" : `, as of ${formatMoment(collectedAt, yearKnown)} UTC`;
  const blocks = groupBy(checks, (check) => (isAtRisk(check) ? `${check.outcome} ${check.rule}` : check.outcome));
  const paragraphs = [...blocks.values()].map((rows) =>
    rows.flatMap((check, at) => linesOf(check, !isAtRisk(check) || at < TOLD_IN_FULL)).join("\n"),
  );
  const silenced = muted.length > 0 ? [`Muted: ${muted.join(", ")}`] : [];
  return [`${tallyOf(checks)}${asOf}.`, ...paragraphs, ...silenced].join("\n\n");
}

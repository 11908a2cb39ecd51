// The answer of `why` in words, for the terminal and for the report.
import { qualifiedName } from "../kube/objects.ts";
import type { Evidence } from "../model/result.ts";
import type { Answer } from "../query/why/answer.ts";
import type { MappedPart } from "../query/why/dependency-map.ts";
import { formatMoment, formatSpan, oneLine } from "./format.ts";
import { quoteInOneLine } from "./quote-cutting.ts";

const LONGEST_QUOTE = 300;
const MOST_PERIODS = 5;

function describePeriod({ start, end, status }: Answer["unavailable"][number], yearKnown: boolean): string {
  if (start === undefined) return status === "recovered" ? "earlier" : "at collection";
  if (status === "ongoing") return `since ${formatMoment(start, yearKnown)} UTC`;
  const span = `${formatSpan({ start, end: end ?? start }, yearKnown)} UTC`;
  return status === "unknown" ? `${span}, and perhaps later` : span;
}

export function describeUnavailable({ unavailable }: Answer, yearKnown: boolean): string {
  const last = unavailable.slice(-MOST_PERIODS).map((period) => describePeriod(period, yearKnown));
  return [
    ...(unavailable.length > MOST_PERIODS ? [`${unavailable.length - MOST_PERIODS} earlier times`] : []),
    ...last,
  ].join("; ");
}

export function partLabel(part: Pick<MappedPart, "kind" | "name" | "namespace">): string {
  return `${part.kind} ${qualifiedName(part)}`;
}

function quoteLines(quote: Evidence): string[] {
  const { path, line } = quote;
  return [`       > ${quoteInOneLine(quote, LONGEST_QUOTE)}`, `         ${oneLine(line ? `${path}:${line}` : path)}`];
}

function chainLines({ steps }: Answer["chains"][number], yearKnown: boolean): string[] {
  return steps.flatMap((step, at) => [
    `  ${at + 1}. ${at > 0 ? "because " : ""}${oneLine(step.title)} (${describePeriod(step, yearKnown)})`,
    ...step.evidence.slice(0, at === steps.length - 1 ? undefined : 1).flatMap(quoteLines),
  ]);
}

function mapLines({ dependencies, omitted }: MappedPart, indent: string): string[] {
  const lines = dependencies.flatMap((part) => {
    const state = part.health === "healthy" && part.shownBy ? `healthy, ${part.shownBy}` : part.health;
    return [`${indent}${oneLine(`${part.relation} ${partLabel(part)}: ${state}`)}`, ...mapLines(part, `${indent}  `)];
  });
  return omitted > 0 ? [...lines, `${indent}and ${omitted} more`] : lines;
}

export function renderWhy(answer: Answer, yearKnown: boolean): string {
  const { summary, at, chains, map } = answer;
  const unavailable = describeUnavailable(answer, yearKnown);
  const [step] = chains[0]?.incident?.nextSteps ?? [];
  const sections = [
    [oneLine(summary)],
    [
      ...(at === undefined ? [] : [`Looked at:   ${formatMoment(at, yearKnown)} UTC`]),
      ...(unavailable ? [`Unavailable: ${unavailable}`] : []),
    ],
    ...chains.map((chain, index) => [index === 0 ? "Why:" : "Also:", ...chainLines(chain, yearKnown)]),
    map.dependencies.length > 0 ? ["Dependencies:", ...mapLines(map, "  ")] : [],
    step ? [`Next: ${oneLine(step)}`] : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}

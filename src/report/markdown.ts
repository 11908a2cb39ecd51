import { mixedInputAmong } from "../model/mixed-input.ts";
import type { Finding, Incident, Result } from "../model/result.ts";
import { chainsOf, culpritLabel, inputLabel, mermaidLabel, ownerLabel, phaseSummary, rootLabel } from "./chain.ts";
import { clip, counted, formatMoment, formatSpan, oneLine, spanOf } from "./format.ts";

const MOST_LINES = 40;
const MOST_LINKS = 7;

/** A summary for a ticket, of at most 40 lines. */
export function renderMarkdown(result: Result): string {
  const [first, ...others] = result.incidents.filter(({ phase }) => phase === undefined);
  const lines = [`**${text(result.verdict.summary)}**`, "", text(describeInput(result))];
  const mixedInput = mixedInputAmong(result.warnings);
  if (mixedInput) lines.unshift(`> **Warning:** ${prose(mixedInput)}`, "");
  if (first) lines.push(...incidentLines(first, chainsOf(result)(first)));
  const folded = phaseSummary(result.incidents);
  if (folded) lines.push("", text(folded));
  const unexplainedIds = new Set(result.unexplained);
  const unexplained = result.findings.filter(({ id }) => unexplainedIds.has(id));
  const lists: [string, string[]][] = [
    ["Other incidents", others.map((other) => `${text(other.title)} (${standing(other)})`)],
    [
      "Missing evidence",
      result.gaps.map((gap) => `${prose(gap.what)}${gap.collect ? ` ${command(gap.collect)}` : ""}`),
    ],
    ["Seen, but not explained", unexplained.map((finding) => text(finding.title))],
  ];
  for (const [heading, items] of lists) {
    const room = Math.min(MOST_LINES - lines.length - 2, 6);
    if (items.length === 0 || room < 1) continue;
    const shown = items.length > room ? items.slice(0, room - 1) : items;
    lines.push("", `**${heading}**`, ...shown.map((item) => `- ${item}`));
    if (shown.length < items.length) lines.push(`- ${items.length - shown.length} more in the report`);
  }
  return `${lines.join("\n")}\n`;
}

function describeInput(result: Result): string {
  const { cluster, collectedAt } = result;
  return [
    `firstfault read ${inputLabel(result) || "the input"}`,
    ...cluster.versions.slice(0, 3).map(({ name, version }) => `${name} ${version}`),
    ...(cluster.nodes.length > 0 ? [counted(cluster.nodes.length, "node")] : []),
    ...(collectedAt ? [`collected ${formatMoment(Date.parse(collectedAt), true)} UTC`] : []),
  ].join(" · ");
}

function standing(incident: Incident): string {
  const status = incident.status === "unknown" ? "status unknown" : incident.status;
  return `${status}, ${incident.confidence}; owner: ${text(ownerLabel(incident))}`;
}

function incidentLines(incident: Incident, chain: Finding[]): string[] {
  const [root] = chain;
  const quote = root?.evidence[0];
  const span = spanOf([incident.start, incident.end].map((time) => (time ? Date.parse(time) : undefined)));
  return [
    "",
    `### ${text(incident.title)}`,
    `- **${rootLabel(incident)}:** ${text(root?.title ?? incident.title)} (${standing(incident)})`,
    `- **Culprit:** ${text(culpritLabel(incident))}`,
    ...(span ? [`- **When:** ${formatSpan(span, true)} UTC`] : []),
    `- **Impact:** ${prose(incident.impact)}`,
    ...(quote
      ? [`- **Evidence:** ${code(quote.text)} at ${code(quote.path + (quote.line ? `:${quote.line}` : ""))}`]
      : []),
    ...incident.nextSteps.slice(0, 3).map((step) => `- **Next:** ${prose(step)}`),
    ...diagramLines(incident, chain.slice(0, MOST_LINKS + 1)),
  ];
}

/** One link into each finding keeps the block as short as the chain. */
function diagramLines(incident: Incident, chain: Finding[]): string[] {
  const [root] = chain;
  if (!root) return [];
  const box = (finding: Finding): string => `n${chain.indexOf(finding)}["${mermaidLabel(finding.title)}"]`;
  const links = chain.slice(1).flatMap((effect) => {
    const cause = chain.findIndex(({ id }) => incident.links.some((link) => link.from === id && link.to === effect.id));
    return cause < 0 ? [] : [`  n${cause} --> ${box(effect)}`];
  });
  return [
    "",
    "```mermaid",
    "flowchart LR",
    `  ${box(root)}`,
    ...links,
    "  style n0 stroke:#c0312b,stroke-width:3px",
    "```",
  ];
}

/** Escapes markup, and the starts of what trackers turn into links and mentions. */
function text(raw: string): string {
  return escape(clip(oneLine(raw), 600));
}

function escape(raw: string): string {
  return raw.replace(/[\\`*_[\]<>&|~#!$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}

/** Our own sentences, in which commands stand in backticks. */
function prose(raw: string): string {
  const pieces = clip(oneLine(raw), 900).split(/`([^`]+)`/);
  return pieces.map((piece, index) => (index % 2 ? code(piece) : escape(piece))).join("");
}

function command(raw: string): string {
  return raw.includes("`") ? prose(raw) : code(raw);
}

function code(raw: string): string {
  const content = clip(oneLine(raw), 500);
  const longestRun = Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${content} ${fence}` : `${fence}${content || " "}${fence}`;
}

import type { Manifest } from "../../model/manifest.ts";
import type { Evidence, FileReport, Result } from "../../model/result.ts";
import type { ApiClient } from "../../store/api-clients.ts";
import { ownerLabel, rootLabel } from "../chain.ts";
import { clip, counted, formatDuration, formatMoment, formatSpan, type Span } from "../format.ts";
import { MOST, quoteKey } from "../quoted.ts";
import type { Beat, Chapter, Story } from "../story.ts";
import { drawDiagram } from "./diagram.ts";
import { stripOf, type Activity } from "./strip.ts";

/** How much the part that reads without scripts holds. */
export interface Detail {
  incidents: number;
  findings: number;
  quotes: number;
  characters: number;
  listed: number;
}

/** Tried in turn until the page fits its share of the budget. */
export const DETAILS: Detail[] = [
  { incidents: 40, findings: MOST.findings, quotes: MOST.quotes, characters: 1500, listed: MOST.harmless },
  { incidents: 20, findings: 80, quotes: 3, characters: 500, listed: 30 },
  { incidents: 8, findings: 24, quotes: 2, characters: 300, listed: 10 },
];

export interface OverviewInput {
  result: Result;
  story: Story;
  manifest: Pick<Manifest, "inputs" | "clocks" | "collectedAt" | "yearKnown">;
  clients: ApiClient[];
  lines: number;
  covered: Span | undefined;
  activity: Activity[];
}

const VERDICTS: Record<Result["verdict"]["state"], string> = {
  broken: "Broken",
  unclear: "Unclear",
  recovered: "Recovered",
  healthy: "No fault found",
  "too-little": "Too little to judge",
};
const STATUSES = { ongoing: "Ongoing", recovered: "Recovered", unknown: "Status unknown" };

/** What the page's templates show, as plain data. */
export async function overviewOf(input: OverviewInput, detail: Detail): Promise<object> {
  const { result, story, manifest } = input;
  const chapters = story.chapters.slice(0, detail.incidents);
  const roots = chapters.flatMap(({ beats }) => beats.slice(0, 1));
  const candidates = new Set([...roots, ...chapters.flatMap(({ beats }) => beats), ...story.unexplained]);
  const shown = new Set([...candidates].slice(0, detail.findings));
  const listed = <Item>(items: Item[]): { items: Item[]; more: number } => ({
    items: items.slice(0, detail.listed),
    more: Math.max(0, items.length - detail.listed),
  });
  const when = (span: Span | undefined): string | undefined => span && formatSpan(span, manifest.yearKnown);
  const quoteOf = ({ path, line, text }: Evidence, key: string, time?: number): object => ({
    text: clip(text, detail.characters),
    folder: clip(path.slice(0, path.lastIndexOf("/") + 1), detail.characters),
    file: clip(path.slice(path.lastIndexOf("/") + 1), detail.characters) + (line ? `:${line}` : ""),
    time: time === undefined ? undefined : formatMoment(time, false),
    key,
  });
  const quotesOf = (beat: Beat): object[] =>
    beat.finding.evidence
      .slice(0, detail.quotes)
      .map((each, index) => quoteOf(each, quoteKey(beat, index), beat.quoteTimes[index]));
  const findingOf = (beat: Beat, chapter?: Chapter): object => {
    const { finding } = beat;
    const causes = (chapter?.incident.links ?? []).flatMap(({ from, to, because }) => {
      const cause = to === finding.id && chapter?.beats.find((other) => other.finding.id === from);
      return cause && shown.has(cause) ? [{ number: cause.number, title: cause.finding.title, because }] : [];
    });
    return {
      ...finding,
      number: beat.number,
      role: beat.role,
      roleLabel: !chapter ? undefined : beat.role === "root" ? rootLabel(chapter.incident) : "Effect",
      open: beat.role === "root",
      when: when(beat.span),
      timed: beat.span !== undefined,
      statusLabel: STATUSES[finding.status],
      seen: finding.count > 1 ? `seen ${counted(finding.count, "time")}` : undefined,
      where: [finding.component, finding.node].filter(Boolean).join(" on "),
      pods: listed(finding.pods),
      references: finding.references.filter((address) => address.startsWith("https://")),
      causes,
      quotes: quotesOf(beat),
    };
  };
  const told = new Set<Beat>();
  const incidentOf = async (chapter: Chapter): Promise<object> => {
    const { incident, beats, span } = chapter;
    const [root] = beats;
    const own = beats.filter((beat) => shown.has(beat) && !told.has(beat));
    for (const beat of own) told.add(beat);
    return {
      ...incident,
      number: chapter.number,
      statusLabel: STATUSES[incident.status],
      rootLabel: rootLabel(incident),
      root: root && { number: root.number, title: root.finding.title, quote: quotesOf(root)[0] },
      rootIsTitle: !root || incident.title.includes(root.finding.title),
      owner: ownerLabel(incident),
      when: when(span),
      lasted: span && span.end - span.start >= 1000 ? formatDuration(span.end - span.start) : undefined,
      nextStep: incident.nextSteps[0],
      findings: own.map((beat) => findingOf(beat, chapter)),
      diagram: await drawDiagram(chapter, shown),
    };
  };
  const troubled = result.files.filter(({ status }) => status === "failed" || status === "partial");
  return {
    title: clip(manifest.inputs.join(", "), 200),
    verdict: { ...result.verdict, label: VERDICTS[result.verdict.state] },
    facts: factsOf(input),
    gapsFirst: result.verdict.state === "too-little",
    incidents: await Promise.all(chapters.map(incidentOf)),
    moreIncidents: story.chapters.length - chapters.length,
    moreFindings: story.beats.length - shown.size,
    strip: stripOf({ ...input, ...manifest, collectedAt: manifest.collectedAt, shown }),
    unexplained: story.unexplained.filter((beat) => shown.has(beat)).map((beat) => findingOf(beat)),
    harmless: listed(
      result.harmless.map((each, index) => ({
        ...each,
        quote: each.evidence[0] && quoteOf(each.evidence[0], quoteKey(undefined, index)),
      })),
    ),
    clients: input.clients.map((client) => ({ ...client, share: `${Math.round(client.share * 100)}%` })),
    gaps: listed(result.gaps.map(({ what, collect }) => ({ what, collect: collect && inBackticks(collect) }))),
    warnings: listed(result.warnings.map((warning) => clip(warning, detail.characters))),
    clocks: listed(manifest.clocks.map(({ node, zone, basis, assumed }) => ({ node, zone, basis, assumed }))),
    rules: { ...result.rules, notEvaluated: result.rules.notEvaluated.length, muted: result.rules.muted.join(", ") },
    files: {
      summary: summarise(result.files),
      troubled: troubled.length,
      ...listed([...troubled, ...result.files.filter((file) => file.status === "parsed" || file.status === "skipped")]),
    },
  };
}

function inBackticks(command: string): string {
  return command.includes("`") ? command : `\`${command}\``;
}

function summarise(files: FileReport[]): string {
  const words = { parsed: "read", partial: "read in part", skipped: "skipped", failed: "unreadable" };
  const counts = Object.entries(words).flatMap(([status, word]) => {
    const count = files.filter((file) => file.status === status).length;
    return count > 0 ? [counted(count, word, word)] : [];
  });
  return `${counted(files.length, "file")}: ${counts.join(", ")}`;
}

function factsOf({ result, manifest, covered, lines }: OverviewInput): { name: string; value: string }[] {
  const { cluster, inventory } = result;
  const { collectedAt, yearKnown } = manifest;
  const amounts: [number, string][] = [
    [inventory.pods, "pod"],
    [inventory.events, "event"],
    [lines, "log line"],
  ];
  const read = amounts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  const nodes = cluster.nodes.length;
  return [
    { name: "Input", value: cluster.layouts.join(", ") },
    ...cluster.versions.slice(0, 3).map(({ name, version }) => ({ name, value: clip(version, 40) })),
    { name: nodes === 1 ? "Node" : "Nodes", value: nodes === 1 ? cluster.nodes[0]! : nodes > 0 ? String(nodes) : "" },
    { name: "Read", value: read.join(", ") || "no logs, events or pods" },
    {
      name: "Covers",
      value: covered
        ? `${formatSpan(covered, yearKnown)} UTC${yearKnown ? "" : ", year unknown"}`
        : "no times in the input",
    },
    { name: "Collected", value: collectedAt === undefined ? "" : `${formatMoment(collectedAt, yearKnown)} UTC` },
  ].filter(({ value }) => value);
}

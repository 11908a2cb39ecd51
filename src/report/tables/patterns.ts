import { groupBy } from "../../model/lists.ts";
import type { Facts } from "../../store/facts.ts";
import { latest } from "../../model/times.ts";
import type { Span } from "../format.ts";
import { coverageOf, speakerOf } from "../timeline/coverage.ts";
import type { PatternFacts } from "../queries/patterns.ts";
import { MINUTE } from "../../model/durations.ts";
import type { PatternRow } from "../report-data.ts";

/** A log that begins later than this before the onset cannot tell what was usual. */
const SHORTEST_BASELINE = 2 * MINUTE;
const SURGE = { factor: 4, fewestLines: 20 };
const SILENCE = { shortest: 5 * MINUTE, usualGaps: 5, fewestLines: 3 };

/** For each log, from its first line to the end of what is known of its writer. */
export function timesHeard(facts: Facts): (Span & { id: number })[] {
  const covered = coverageOf(facts);
  return [...groupBy(covered.keys(), speakerOf).values()].flatMap((logs) => {
    const end = latest(logs.map((log) => covered.get(log)!.end))!;
    return logs.map(({ id, firstTime }) => ({ id, start: firstTime!, end }));
  });
}

export function patternRow(pattern: PatternFacts, onset: number | undefined): PatternRow {
  const { id, template, levels, count, first, last, nodes, nodeCount, components, namespaces } = pattern;
  return {
    id,
    template: template.trim() || "(no text)",
    levels,
    count,
    first: first ?? undefined,
    last: last ?? undefined,
    status: trendOf(pattern, onset),
    nodes: nodes.join(", ") + (nodeCount > nodes.length ? ` and ${nodeCount - nodes.length} more` : ""),
    components,
    namespaces,
  };
}

/** "new" and "surging" compare with the time before the main incident, and "stopped" with the end of its writers' logs. */
function trendOf({ count, since, first, last, logsStart, logsEnd }: PatternFacts, onset: number | undefined): string {
  if (first === null || last === null || logsStart === null || logsEnd === null) return "";
  const words = [];
  if (onset !== undefined && onset - logsStart >= SHORTEST_BASELINE) {
    const before = (count - since) / (onset - logsStart);
    const after = since / Math.max(last - onset, MINUTE);
    if (since === count) words.push("new");
    else if (since >= SURGE.fewestLines && after >= SURGE.factor * before) words.push("surging");
  }
  const silence = Math.max(SILENCE.shortest, (SILENCE.usualGaps * (last - first)) / count);
  if (count >= SILENCE.fewestLines && logsEnd - last > silence) words.push("stopped");
  return words.join(", ");
}

// Fills a report's budget with the viewer's data. Each table may take a share of what is left, and the logs get the rest.
import type { Store } from "../store/store.ts";
import type { Budget } from "./budget.ts";
import { chunkOf } from "./excerpts.ts";
import { counted, formatCount } from "./format.ts";
import type { Material } from "./material.ts";
import { nodeRows, operatorRows } from "./tables/cluster.ts";
import { documentRows } from "./tables/documents.ts";
import { alertRows, eventRows } from "./tables/events.ts";
import { podRows } from "./tables/pods.ts";
import { restartRows } from "./tables/restarts.ts";
import { buildTimeline, type Timeline } from "./timeline/timeline.ts";

const BYTES_PER = { lane: 1000, document: 25_000 };
const LANES = { most: 20_000, fewest: 16 };
const TIMELINE_SHARE = 0.3;
/** Large enough to compress well. Chunks are compressed on other threads while the next one is prepared. */
const LINES_PER_CHUNK = 10_000;

const NOUNS: Record<string, string> = {
  nodes: "nodes",
  operators: "operators",
  alerts: "alerts",
  pods: "unhealthy pods",
  restarts: "restarted containers",
  documents: "objects whose YAML is of interest",
  events: "events",
  patterns: "patterns",
  files: "file names",
};

/** Has as many lanes as fit its share. */
export async function embedTimeline(store: Store, material: Material, budget: Budget): Promise<Timeline> {
  for (let lanes = Math.min(LANES.most, budget.left / BYTES_PER.lane); ; lanes /= 2) {
    const timeline = await buildTimeline(store, material, lanes);
    const part = await budget.pack("timeline", timeline.data);
    if (budget.keep(part, lanes < LANES.fewest ? 1 : TIMELINE_SHARE) || lanes < LANES.fewest) return timeline;
  }
}

export async function embedTablesAndLogs(material: Material, timeline: Timeline, budget: Budget): Promise<void> {
  const { facts, story, quoted, excerpts, patterns } = material;
  const [nodes, operators, pods, restarts] = [
    nodeRows(facts),
    operatorRows(facts),
    podRows(facts),
    restartRows(facts, excerpts),
  ];
  const keys = [pods, nodes, operators, restarts].flatMap((rows) => rows.flatMap(({ document }) => document ?? []));
  const documents = await documentRows(facts, quoted, keys, budget.left / BYTES_PER.document);
  const files = facts.manifest.files;
  const fileOrder = ["failed", "partial", "parsed", "skipped"];

  await budget.keepRows("nodes", nodes, { share: 0.05 });
  await budget.keepRows("operators", operators, { share: 0.03 });
  await budget.keepRows("alerts", alertRows(facts), { share: 0.03 });
  await budget.keepRows("pods", pods, { share: 0.05 });
  await budget.keepRows("restarts", restarts, { share: 0.05 });
  await budget.keepRows("documents", documents.rows, { share: 0.12, total: documents.total });
  await budget.keepRows("events", eventRows(facts, timeline.eventLanes, story, quoted), { share: 0.2 });
  const keptPatterns = await budget.keepRows("patterns", patterns.rows, { share: 0.12, total: patterns.total });
  await budget.keepRows(
    "files",
    fileOrder.flatMap((status) => files.filter((file) => file.status === status)),
    { share: 0.1 },
  );
  await embedLogs(material, new Map(patterns.ids.slice(0, keptPatterns).map((id, index) => [id, index])), budget);
}

async function embedLogs(
  { excerpts, lineCount }: Material,
  patterns: Map<string, number>,
  budget: Budget,
): Promise<void> {
  const sources = new Map(excerpts.sources.map(({ id }, index) => [id, index]));
  const shape = (lines: typeof excerpts.lines): unknown => chunkOf(lines, sources, patterns);
  const chunks = Array.from({ length: Math.ceil(excerpts.lines.length / LINES_PER_CHUNK) }, (_, index) => {
    const lines = excerpts.lines.slice(index * LINES_PER_CHUNK, (index + 1) * LINES_PER_CHUNK);
    return { lines, packing: budget.pack("logs", shape(lines), lines.length, lineCount) };
  });
  for (const { lines, packing } of chunks) {
    if (budget.keep(await packing, 1)) continue;
    await budget.keepRows("logs", lines, { share: 1, total: lineCount, shape });
    return;
  }
}

/** What the report does not hold, as sentences. */
export function describeLeftOut({ parts }: Budget, { lineCount }: Material, { isFolded }: Timeline): string[] {
  const lines = parts.reduce((sum, { name, kept }) => sum + (name === "logs" ? kept : 0), 0);
  const tables = parts.filter(({ name, kept, total }) => name in NOUNS && kept < total);
  const sentences = [
    lines < lineCount &&
      `This report holds ${formatCount(lines)} of ${counted(lineCount, "log line")}: first the evidence and its context, then the incidents' time, an example of each pattern, and what repeats least. Densities and counts cover all lines.`,
    tables.length > 0 &&
      `It holds ${tables.map(({ name, kept, total }) => `${formatCount(kept)} of ${formatCount(total)} ${NOUNS[name]}`).join(", ")}.`,
    isFolded && "Some lesser logs and pods share a lane on the timeline.",
  ].filter((sentence) => sentence !== false);
  return sentences.length > 0
    ? [...sentences, "Lines are cut at 2,000 characters. A larger `--max-size` holds more of the rest."]
    : ["Every log line and event that was read is in this report, up to 2,000 characters of each."];
}

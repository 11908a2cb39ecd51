// Fills a report's budget with the viewer's data. Each table may take a share of what is left, and the logs get the rest.
import type { LogLine } from "../model/records.ts";
import type { Series } from "../model/series.ts";
import type { Store } from "../store/store.ts";
import type { Budget, Part } from "./budget.ts";
import { chunkOf } from "./excerpts.ts";
import { counted, formatCount } from "./format.ts";
import type { Material } from "./material.ts";
import { nodeRows, operatorRows } from "./tables/cluster.ts";
import { documentRows } from "./tables/documents.ts";
import { alertRows, eventRows } from "./tables/events.ts";
import { podRows } from "./tables/pods.ts";
import { buildTimeline, type Timeline } from "./timeline/timeline.ts";

const BYTES_PER = { lane: 1000, document: 25_000 };
const LANES = { most: 20_000, fewest: 16 };
const TIMELINE_SHARE = 0.3;
/** Large enough to compress well. Chunks are compressed on other threads while the next one is prepared. */
const LINES_PER_CHUNK = 10_000;

const NOUNS: Record<string, string> = {
  changes: "changes",
  nodes: "nodes",
  operators: "operators",
  alerts: "alerts",
  pods: "unhealthy pods",
  restarts: "restarted containers",
  documents: "objects whose YAML is of interest",
  events: "events",
  olderEvents: "events of older snapshots",
  patterns: "patterns",
  files: "file names",
};

/** Has as many lanes as fit its share. */
export async function embedTimeline(
  store: Store,
  material: Material,
  metrics: Series[],
  budget: Budget,
): Promise<Timeline> {
  for (let lanes = Math.min(LANES.most, budget.left / BYTES_PER.lane); ; lanes /= 2) {
    const timeline = await buildTimeline(store, material, metrics, lanes);
    const part = await budget.pack("timeline", timeline.data);
    if (budget.keep(part, lanes < LANES.fewest ? 1 : TIMELINE_SHARE) || lanes < LANES.fewest) return timeline;
  }
}

export async function embedTablesAndLogs(material: Material, timeline: Timeline, budget: Budget): Promise<void> {
  const { facts, story, quoted, restarts, patterns } = material;
  const [nodes, operators, pods] = [nodeRows(facts), operatorRows(facts), podRows(facts)];
  const events = eventRows(facts, timeline.eventLanes, story, quoted);
  const keys = [pods, nodes, operators, restarts].flatMap((rows) => rows.flatMap(({ document }) => document ?? []));
  const documents = await documentRows(facts, quoted, keys, budget.left / BYTES_PER.document);
  const files = facts.manifest.files;
  const fileOrder = ["failed", "partial", "parsed", "skipped"];

  await budget.keepRows("changes", material.changes, { share: 0.05 });
  await budget.keepRows("nodes", nodes, { share: 0.05 });
  await budget.keepRows("operators", operators, { share: 0.03 });
  await budget.keepRows("alerts", alertRows(facts), { share: 0.03 });
  await budget.keepRows("pods", pods, { share: 0.05 });
  await budget.keepRows("restarts", restarts, { share: 0.05 });
  await budget.keepRows("documents", documents.rows, { share: 0.12, total: documents.total });
  await budget.keepRows("events", events.current, { share: 0.2 });
  await budget.keepRows("olderEvents", events.older, { share: 0.03 });
  const keptPatterns = await budget.keepRows("patterns", patterns.rows, { share: 0.12, total: patterns.total });
  await budget.keepRows(
    "files",
    fileOrder.flatMap((status) => files.filter((file) => file.status === status)),
    { share: 0.1 },
  );
  await embedLogs(material, new Map(patterns.rows.slice(0, keptPatterns).map(({ id }, index) => [id, index])), budget);
}

async function embedLogs(
  { excerpts, lineCount }: Material,
  patterns: Map<string, number>,
  budget: Budget,
): Promise<void> {
  const sources = new Map(excerpts.sources.map(({ id }, index) => [id, index]));
  const shape = (lines: LogLine[]): unknown => chunkOf(lines, sources, patterns);
  const fits = async (lines: LogLine[], packing: Promise<Part>): Promise<boolean> => {
    if (budget.keep(await packing, 1)) return true;
    await budget.keepRows("logs", lines, { share: 1, total: lineCount, shape });
    return false;
  };
  let hasRoom = Promise.resolve(true);
  for await (const lines of inChunks(excerpts.lines)) {
    if (!(await hasRoom)) return;
    hasRoom = fits(lines, budget.pack("logs", shape(lines), lines.length, lineCount));
  }
  await hasRoom;
}

async function* inChunks(batches: Material["excerpts"]["lines"]): AsyncIterable<LogLine[]> {
  let chunk: LogLine[] = [];
  for await (const lines of batches) {
    chunk.push(...lines);
    if (chunk.length < LINES_PER_CHUNK) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

/** What the report does not hold, as sentences. */
export function describeLeftOut({ parts }: Budget, { lineCount }: Material, { isFolded }: Timeline): string[] {
  const lines = parts.reduce((sum, { name, kept }) => sum + (name === "logs" ? kept : 0), 0);
  const tables = parts.filter(({ name, kept, total }) => name in NOUNS && kept < total);
  const sentences = [
    lines < lineCount &&
      `This report holds ${formatCount(lines)} of ${counted(lineCount, "log line")}: first the evidence and its context, then an example of each pattern, the errors and other lines of the incidents' time, and what repeats least. Densities and counts cover all lines.`,
    tables.length > 0 &&
      `It holds ${tables.map(({ name, kept, total }) => `${formatCount(kept)} of ${formatCount(total)} ${NOUNS[name]}`).join(", ")}.`,
    isFolded && "Some lesser logs and pods share a lane on the timeline.",
  ].filter((sentence) => sentence !== false);
  return sentences.length > 0
    ? [...sentences, "Lines are cut at 2,000 characters. A larger `--max-size` holds more of the rest."]
    : ["Every log line and event that was read is in this report, up to 2,000 characters of each."];
}

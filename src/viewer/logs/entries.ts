import { SECOND } from "../../model/durations.ts";
import { groupBy } from "../../model/lists.ts";
import { LEVELS, TIME_QUALITIES, type TimeQuality } from "../../model/records.ts";
import type { EventRow, FindingData, LogChunk, QuoteData, TimelineData } from "../../report/report-data.ts";
import type { LaneNode } from "../timeline/lanes.ts";
import { finerTime } from "./finer-time.ts";

/** A log line, an event, or a quote from anything else. */
export interface Entry {
  /** Its index among all entries. */
  id: number;
  /** Where it is placed. Infinity where it has no time, which sorts it last. */
  time: number;
  /** The time as the input gives it. */
  stated: number;
  /** The time under which its lane counts it. */
  counted: number;
  quality: TimeQuality;
  level: number;
  lane: LaneNode;
  text: string;
  path: string;
  line: number;
  /** Indexes into the sources and the pattern table, or -1. */
  source: number;
  pattern: number;
  event?: EventRow;
  quote?: QuoteData;
  /** The finding that quotes it. */
  finding?: FindingData;
}

export function isLogLine({ source }: Entry): boolean {
  return source >= 0;
}

/** A line stamped to the second was still written after the line above it, which may give a fraction. */
function keepOrderOfFile(lines: Entry[], isNewestFirst: boolean): void {
  let above = -Infinity;
  for (const entry of lines.sort((a, b) => (isNewestFirst ? b.line - a.line : a.line - b.line))) {
    if (entry.time % SECOND === 0 && above > entry.time && above < entry.time + SECOND) entry.time = above;
    above = entry.time;
  }
}

/** In the order in which each file's lines were written. */
export function entriesOfLogs(chunks: LogChunk[], sources: TimelineData["sources"], lanes: LaneNode[]): Entry[] {
  const entries: Entry[] = [];
  for (const chunk of chunks) {
    let stamp = 0;
    for (const [index, text] of chunk.texts.entries()) {
      const [source, difference] = [chunk.sources[index]!, chunk.times[index]!];
      const { path, lane } = sources[source]!;
      stamp += difference ?? 0;
      const time = difference === null ? Infinity : finerTime(stamp, text);
      entries.push({
        id: 0,
        time,
        stated: time,
        counted: difference === null ? Infinity : stamp,
        quality: TIME_QUALITIES[chunk.qualities[index]!]!,
        level: chunk.levels[index]!,
        lane: lanes[lane]!,
        text,
        path,
        line: chunk.lines[index]!,
        source,
        pattern: chunk.patterns[index]!,
      });
    }
  }
  const files = [...groupBy(entries, ({ path }) => path).values()];
  for (const lines of files) keepOrderOfFile(lines, sources[lines[0]!.source]!.isNewestFirst ?? false);
  return files.flat();
}

function entryOutsideLogs(
  { path, line = 0 }: { path: string; line?: number },
  time = Infinity,
): Omit<Entry, "level" | "lane" | "text"> {
  const quality = time === Infinity ? "none" : "exact";
  return { id: 0, time, stated: time, counted: time, quality, path, line, source: -1, pattern: -1 };
}

export function entryOfEvent(event: EventRow, lanes: LaneNode[]): Entry {
  return {
    ...entryOutsideLogs(event, event.last),
    level: LEVELS.indexOf(event.type === "Warning" ? "warning" : "info"),
    lane: lanes[event.lane]!,
    text: [event.reason + (event.count > 1 ? ` (×${event.count})` : ""), event.message].filter(Boolean).join(": "),
    event,
  };
}

export function entryOfQuote(quote: QuoteData, lane: LaneNode, finding: FindingData | undefined): Entry {
  const level = LEVELS.indexOf("none");
  return { ...entryOutsideLogs(quote, quote.time), level, lane, text: quote.text, quote, finding };
}

/** Sorts them by time, and numbers them. Those of one file and one time keep their order. */
export function mergeEntries(entries: Entry[]): Entry[] {
  // Two entries without a time differ by NaN, which falls through to their files.
  entries.sort((a, b) => a.time - b.time || (a.path === b.path ? 0 : a.path < b.path ? -1 : 1));
  entries.forEach((entry, id) => (entry.id = id));
  return entries;
}

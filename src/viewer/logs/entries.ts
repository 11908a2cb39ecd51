import { LEVELS, TIME_QUALITIES, type TimeQuality } from "../../model/records.ts";
import type { EventRow, FindingData, LogChunk, TimelineData } from "../../report/report-data.ts";
import type { LaneNode } from "../timeline/lanes.ts";

/** A log line or an event. */
export interface Entry {
  /** Its index among all entries. */
  id: number;
  /** Infinity where it has none, which sorts it last. */
  time: number;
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
  /** The finding that quotes it. */
  finding?: FindingData;
}

export function mergeEntries(
  chunks: LogChunk[],
  events: EventRow[],
  sources: TimelineData["sources"],
  lanes: LaneNode[],
): Entry[] {
  const entries: Entry[] = [];
  for (const chunk of chunks) {
    let time = 0;
    for (const [index, text] of chunk.texts.entries()) {
      const [source, difference] = [chunk.sources[index]!, chunk.times[index]!];
      const { path, lane } = sources[source]!;
      time += difference ?? 0;
      entries.push({
        id: 0,
        time: difference === null ? Infinity : time,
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
  for (const event of events) {
    entries.push({
      id: 0,
      time: event.last ?? Infinity,
      quality: event.last === undefined ? "none" : "exact",
      level: LEVELS.indexOf(event.type === "Warning" ? "warning" : "info"),
      lane: lanes[event.lane]!,
      text: [event.reason + (event.count > 1 ? ` (×${event.count})` : ""), event.message].filter(Boolean).join(": "),
      path: event.path,
      line: event.line ?? 0,
      source: -1,
      pattern: -1,
      event,
    });
  }
  // Two entries without a time differ by NaN, which falls through to their places.
  entries.sort((a, b) => a.time - b.time || (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1));
  entries.forEach((entry, id) => (entry.id = id));
  return entries;
}

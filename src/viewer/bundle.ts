import { padded, type Span } from "../report/format.ts";
import { SECOND } from "../model/durations.ts";
import { groupBy } from "../model/lists.ts";
import type { MetricData } from "../report/metrics/trace.ts";
import type { LogChunk, PatternRow, QuoteData, TimelineData } from "../report/report-data.ts";
import { entriesOfLogs, entryOfEvent, entryOfQuote, mergeEntries, type Entry } from "./logs/entries.ts";
import { readParts, readTable } from "./parts.ts";
import { growLanes, hiddenLane, type LaneNode, type Lanes } from "./timeline/lanes.ts";

/** What the timeline and the log list show. */
export interface Bundle extends Omit<TimelineData, "lanes">, Lanes {
  /** All the time that can be looked at. Absent where the input has no times. */
  bounds: Span | undefined;
  /** Log lines, events and other quotes by time, and last those that have none. */
  entries: Entry[];
  patterns: PatternRow[];
  /** The log line or event that each quote stands for. */
  quoted: Map<QuoteData, Entry>;
}

let loading: Promise<Bundle> | undefined;

export function loadBundle(): Promise<Bundle> {
  return (loading ??= load());
}

async function load(): Promise<Bundle> {
  const [[data], chunks, events, olderEvents, patterns, metrics] = await Promise.all([
    readParts<TimelineData>("timeline"),
    readParts<LogChunk>("logs"),
    readTable("events"),
    readTable("olderEvents"),
    readTable("patterns"),
    readParts<MetricData[]>("metrics"),
  ]);
  const timeline = data!;
  const { lanes, roots } = growLanes(timeline, metrics.flat());
  const said = [
    ...entriesOfLogs(chunks, timeline.sources, lanes),
    ...[...events, ...olderEvents]
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
      .map((each) => entryOfEvent(each, lanes)),
  ];
  const quoted = findQuoted(said, timeline);
  const entries = mergeEntries([...said, ...otherQuotes(timeline, quoted, lanes)]);
  markEvents(entries);
  const bounds = timeline.range && padded(timeline.range, 0.02, 5 * SECOND);
  return { ...timeline, lanes, roots, bounds, entries, patterns, quoted };
}

/** What is quoted from objects and settings is listed too, so that a search finds all that the overview shows. */
function otherQuotes({ quotes, findings }: TimelineData, quoted: Map<QuoteData, Entry>, lanes: LaneNode[]): Entry[] {
  const elsewhere = hiddenLane(lanes);
  const alike = groupBy(
    quotes.filter((quote) => !quoted.has(quote)),
    ({ path, line, text }) => `${line} ${path} ${text}`,
  );
  return [...alike.values()].map(([quote]) => {
    const finding = findings.find(({ number }) => number === quote!.finding);
    return entryOfQuote(quote!, lanes[finding?.lane ?? -1] ?? elsewhere, finding);
  });
}

function markEvents(entries: Entry[]): void {
  for (const { event, lane, id, text } of entries) {
    for (const time of event ? new Set([event.first, event.last]) : []) {
      if (time !== undefined) lane.marks.push({ time, type: event!.type, label: text, entry: id });
    }
  }
}

function findQuoted(entries: Entry[], { findings, quotes }: TimelineData): Map<QuoteData, Entry> {
  const paths = new Set(quotes.map(({ path }) => path));
  const byPlace = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ path }) => paths.has(path))) {
    const key = entry.event?.key ?? `${entry.line} ${entry.path}`;
    if (!byPlace.has(key)) byPlace.set(key, []);
    byPlace.get(key)!.push(entry);
  }
  const quoted = new Map<QuoteData, Entry>();
  for (const quote of quotes.filter(({ document }) => !document)) {
    // Lines that were escaped inside one physical line share its number.
    const there = byPlace.get(quote.event ?? `${quote.line} ${quote.path}`) ?? [];
    const entry = there.find(({ text }) => text.includes(quote.text.slice(0, 80))) ?? there[0];
    if (!entry) continue;
    quoted.set(quote, entry);
    entry.finding ??= findings.find(({ number }) => number === quote.finding);
  }
  return quoted;
}

export function quoteAt({ quotes }: Bundle, key: string): QuoteData | undefined {
  return quotes.find((quote) => quote.key === key);
}

export function quotesOf({ quotes }: Bundle, finding: number | undefined): QuoteData[] {
  return finding === undefined ? [] : quotes.filter((quote) => quote.finding === finding);
}

/** The lanes whose lines belong to a lane: those below it, those that it lists, and for a finding those that its evidence is from. */
export function lanesBehind(bundle: Bundle, lane: LaneNode): Set<LaneNode> {
  const found = new Set([lane]);
  for (const { children, finding, lists } of found) {
    for (const child of children) found.add(child);
    for (const index of lists && "lanes" in lists ? lists.lanes : []) found.add(bundle.lanes[index]!);
    for (const quote of quotesOf(bundle, finding)) {
      const home = bundle.quoted.get(quote)?.lane ?? bundle.lanes[quote.lane ?? -1];
      // The lane of a namespace's events is about too many things.
      if (home && home.type !== "group") found.add(home);
    }
  }
  return found;
}

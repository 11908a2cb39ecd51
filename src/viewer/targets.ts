// Links from the overview and the tables name a finding, a quote or a line. Here each becomes the view that shows it.
import { SECOND } from "../model/durations.ts";
import { padded, type Span } from "../report/format.ts";
import { quoteAt, quotesOf, type Bundle } from "./bundle.ts";
import { isLogLine, type Entry } from "./logs/entries.ts";
import { NO_FILTERS } from "./logs/filter.ts";
import { spanText, type Route } from "./route.ts";
import { clamped, holds, windowOf } from "./timeline/window.ts";

const NO_TARGET: Route = { finding: undefined, quote: undefined, event: undefined, line: undefined };

/** The changes that show the route's target, or undefined if it has none. */
export function resolveTarget(bundle: Bundle, route: Route): Route | undefined {
  const { finding, quote, event, line } = route;
  if (finding) return { ...NO_TARGET, ...showFinding(bundle, route, Number(finding)) };
  if (quote) return { ...NO_TARGET, ...showQuote(bundle, route, quote) };
  if (!event && !line) return undefined;
  const entry = bundle.entries.find((each) =>
    event ? each.event?.key === event : `${each.source}.${each.line}` === line,
  );
  return { ...NO_TARGET, ...(entry && showInContext(bundle, route, entry)) };
}

function showFinding(bundle: Bundle, route: Route, number: number): Route {
  const finding = bundle.findings.find((each) => each.number === number);
  if (!finding?.span) return showQuote(bundle, route, `${number}.0`);
  const entry = quotesOf(bundle, number)
    .map((quote) => bundle.quoted.get(quote))
    .find(Boolean);
  const times = [finding.span.start, finding.span.end, ...(entry && entry.time < Infinity ? [entry.time] : [])];
  return {
    ...NO_FILTERS,
    window: spanText(padded({ start: Math.min(...times), end: Math.max(...times) }, 0.15, 30 * SECOND)),
    lane: entry && entry.lane.type !== "group" ? finding.lane?.toString() : undefined,
    entry: entry?.id.toString(),
  };
}

function showQuote(bundle: Bundle, route: Route, key: string): Route {
  const quote = quoteAt(bundle, key);
  const entry = quote && bundle.quoted.get(quote);
  if (entry) return { ...showInContext(bundle, route, entry), cited: entry.event && key };
  return {
    ...(quote?.time !== undefined && bringIntoView(bundle, route, quote.time)),
    at: quote?.time?.toString(),
    document: quote && key,
  };
}

/** A line's context is its file, and an event's is all that was said about the same thing. */
function showInContext(bundle: Bundle, route: Route, entry: Entry): Route {
  return {
    ...NO_FILTERS,
    ...showEntry(bundle, route, entry),
    lane: String(entry.lane.id),
    context: isLogLine(entry) ? "file" : undefined,
  };
}

export function showEntry(bundle: Bundle, route: Route, entry: Entry): Route {
  return { ...bringIntoView(bundle, route, entry.time), entry: String(entry.id), cited: undefined, at: undefined };
}

function bringIntoView(bundle: Bundle, route: Route, time: number): Route {
  const shown = windowOf(bundle, route);
  if (!shown || time === Infinity) return { window: "all", range: undefined };
  if (holds(shown, time)) return {};
  const half = (shown.end - shown.start) / 2;
  const moved: Span = { start: time - half, end: time + half };
  return { window: spanText(clamped(moved, bundle.bounds!)), range: undefined };
}

import type { JSX } from "preact";
import type { TimeQuality } from "../../model/records.ts";
import { counted, formatDuration } from "../../report/format.ts";
import type { QuoteData } from "../../report/report-data.ts";
import type { Clock } from "../clock.ts";
import { DocumentText, Drawer, Whereabouts } from "../drawer.tsx";
import { adjust, jump } from "../route.ts";
import { isLogLine, type Entry } from "./entries.ts";
import { NO_FILTERS } from "./filter.ts";

const DOUBTS: Partial<Record<TimeQuality, string>> = {
  assumed: "(zone or year assumed)",
  neighbour: "(taken from a line nearby)",
};

interface EntryDetailsProps {
  entry: Entry;
  /** A quote from an event stands some lines below the event's first. */
  cited: QuoteData | undefined;
  clock: Clock;
  isFile: boolean;
}

export function EntryDetails({ entry, cited, clock, isFile }: EntryDetailsProps): JSX.Element {
  const { stated: time, quality, lane, text, event, quote, finding, pattern } = entry;
  const facts = {
    Time: time < Infinity && `${clock.day(time)} ${clock.time(time)} ${clock.zone} ${DOUBTS[quality] ?? ""}`,
    Age: time === Infinity && event?.age !== undefined && formatDuration(event.age),
    Seen:
      event &&
      event.count > 1 &&
      `${counted(event.count, "time")}${event.first ? `, ${clock.span({ start: event.first, end: time })}` : ""}`,
    About: event?.object,
    From: !event && [lane.component, lane.pod].filter(Boolean).join(" in "),
    Node: lane.node,
  };
  return (
    <Drawer
      title={event ? `${event.type} event` : quote ? "Evidence" : "Log line"}
      onClose={() => adjust({ entry: undefined, context: undefined })}
    >
      <pre>{text}</pre>
      <Whereabouts {...(cited ?? entry)} />
      <div class="actions">
        {isLogLine(entry) && !isFile && (
          <button type="button" onClick={() => jump({ context: "file" })}>
            Show in its file
          </button>
        )}
        {pattern >= 0 && (
          <button type="button" onClick={() => jump({ ...NO_FILTERS, pattern: String(pattern) })}>
            Lines like this
          </button>
        )}
      </div>
      <dl class="particulars">
        {finding && [
          <dt key="name">Evidence</dt>,
          <dd key="link">
            <a href={`#finding-${finding.number}`}>{finding.title}</a>
          </dd>,
        ]}
        {Object.entries(facts).flatMap(([name, value]) =>
          value ? [<dt key={name}>{name}</dt>, <dd key={`${name} value`}>{value}</dd>] : [],
        )}
      </dl>
      {quote && <DocumentText key={quote.key} name={quote.document} quote={quote} />}
    </Drawer>
  );
}

import type { Facts } from "../../store/facts.ts";
import type { Json } from "../../model/documents.ts";
import { groupBy } from "../../model/lists.ts";
import { isFields, textAt } from "../../kube/fields.ts";
import { eventKey } from "../places.ts";
import { qualifiedName, timeAt } from "../../kube/objects.ts";
import type { Quoted } from "../quoted.ts";
import type { AlertRow, EventRow } from "../report-data.ts";
import type { Story } from "../story.ts";

/**
 * Those that are quoted first, then those of an incident's time, with warnings before the others. `current` are the
 * events that the result counts. `older` are from a snapshot inside the bundle, less those that a current one repeats.
 */
export function eventRows(
  { events }: Facts,
  lanes: number[],
  story: Story,
  quoted: Quoted,
): { current: EventRow[]; older: EventRow[] } {
  const cited = new Set(quoted.map(({ holder }) => holder?.key));
  const spans = story.chapters.flatMap(({ span }) => span ?? []).slice(0, 20);
  const rows = events.map((event, index) => {
    const { firstTime: first, lastTime: last = first, type, reason, node, count, message, path, line } = event;
    const object = [event.kind, qualifiedName(event)].filter(Boolean).join(" ");
    const key = eventKey(index);
    const row: EventRow = {
      key,
      lane: lanes[index]!,
      first,
      last,
      age: event.lastAge,
      type,
      reason,
      object,
      namespace: event.namespace,
      node,
      count,
      message,
      path,
      line,
    };
    const isDuring = last !== undefined && spans.some(({ start, end }) => last >= start && (first ?? last) <= end);
    return { event, row, weight: (cited.has(key) ? 4 : 0) + (type === "Warning" ? 2 : 0) + (isDuring ? 1 : 0) };
  });
  rows.sort((a, b) => b.weight - a.weight);
  const current = rows.filter(({ event }) => event.current !== false).map(({ row }) => row);
  const alike = groupBy(current, wordsOf);
  const isRepeated = (old: EventRow): boolean =>
    (alike.get(wordsOf(old)) ?? []).some(({ first = Infinity }) => first <= (old.last ?? Infinity));
  const older = rows.filter(({ event, row }) => event.current === false && (cited.has(row.key) || !isRepeated(row)));
  return { current, older: older.map(({ row }) => row) };
}

function wordsOf({ namespace, reason, message }: EventRow): string {
  return `${namespace} ${reason} ${message.trim()}`;
}

/** Prometheus's rule and alert lists and Alertmanager's all hold alerts of one shape, at different depths. */
export function alertRows({ configs }: Facts): AlertRow[] {
  const rows = new Map<string, AlertRow>();
  const visit = (_: string, value: Json): Json => {
    const name = textAt(value, "labels", "alertname");
    if (!name || !isFields(value) || !isFields(value.labels)) return value;
    const about = Object.keys(value.labels).filter((label) => !/^(alertname|severity|prometheus)$/.test(label));
    const row: AlertRow = {
      name,
      severity: textAt(value, "labels", "severity"),
      status: textAt(value, "state") ?? textAt(value, "status", "state"),
      since: timeAt(value, "activeAt") ?? timeAt(value, "startsAt"),
      namespace: textAt(value, "labels", "namespace"),
      about: about.map((label) => `${label}=${textAt(value, "labels", label)}`).join(" "),
      message: ["description", "message", "summary"].map((key) => textAt(value, "annotations", key)).find(Boolean),
    };
    rows.set(`${name} ${row.about}`, row);
    return value;
  };
  for (const { text } of configs.filter(({ name }) => name === "alerts")) {
    try {
      JSON.parse(text, visit);
    } catch {
      // Where the query failed, the collector saved its error message under the same name.
    }
  }
  const urgency = ({ severity = "" }: AlertRow): number => ["warning", "critical"].indexOf(severity);
  return [...rows.values()].sort((a, b) => urgency(b) - urgency(a));
}

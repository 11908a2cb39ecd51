import type { DocumentContent } from "../../model/documents.ts";
import { UNKNOWN_YEAR } from "../../model/records.ts";
import { latest } from "../../model/times.ts";
import { listAt, textAt } from "../../kube/fields.ts";
import { lastStamp, type Log, sumOver } from "../../parse/log.ts";
import { inYear, yearOf } from "../../parse/time/offsets.ts";
import { Clock, DAY } from "../../parse/time/stamp.ts";

/** Logs go on while a bundle is collected, and a local time may be a day ahead. */
const AFTER_COLLECTION = 3 * DAY;
/** Any other time may as well be before the end of the logs as after it. */
const HALF_YEAR = 183 * DAY;

/** Where the year of lines that give none comes from. */
export interface Calendar {
  basis: "flag" | "collection" | "other times" | "none";
  /** A moment near the end of the input. */
  end: number;
  /** The latest that a yearless line of the log can have been written. */
  horizonOf(log: Log): number;
}

/** The last time in a log that has a year, whether that is a line's own or one inside it or in a heading. */
function lastDated(log: Log): number | undefined {
  const inside = log.pieces.flatMap(({ offsets, marks }) => [
    ...[...offsets.values()].flat().map(({ last }) => last),
    ...marks.map((mark) => (mark.is === "heading" ? mark.end : undefined)),
  ]);
  return lastStamp(log, Clock.absolute) ?? lastStamp(log, Clock.local) ?? latest(inside);
}

function lastOfObjects({ objects, events }: Pick<DocumentContent, "objects" | "events">): number | undefined {
  const written = objects.flatMap(({ body }) => [
    textAt(body, "metadata", "creationTimestamp"),
    textAt(body, "status", "startTime"),
    ...listAt(body, "status", "conditions").map(
      (it) => textAt(it, "lastHeartbeatTime") ?? textAt(it, "lastTransitionTime"),
    ),
  ]);
  const times = [...written.map((time) => Date.parse(time ?? "")), ...events.map(({ lastTime }) => lastTime ?? NaN)];
  return latest(times.filter((time) => time > 0 && yearOf(time * 1000) > UNKNOWN_YEAR + 1).map((time) => time * 1000));
}

function lastRecorded(recordings: { last: number; days?: number[] }[]): number | undefined {
  return latest(recordings.map(({ last, days = [0] }) => last + days[0]!).filter(Number.isFinite));
}

/** Nearly the latest, so that among many logs one with an absurd date decides nothing. */
function nearlyLatest(times: (number | undefined)[]): number | undefined {
  const sorted = times.filter((time) => time !== undefined).sort((a, b) => b - a);
  return sorted[Math.floor(sorted.length / 10)];
}

/** `collected` has the collection time of each bundle that states one, by its root. */
export function settleCalendar(
  logs: Log[],
  documents: Pick<DocumentContent, "objects" | "events">,
  collected: Map<string, number>,
  year: number | undefined,
  recordings: { last: number; days?: number[] }[],
): Calendar {
  const collectedLast = latest([...collected.values()]);
  const dated =
    collectedLast ?? latest([nearlyLatest(logs.map(lastDated)), lastOfObjects(documents)]) ?? lastRecorded(recordings);
  if (dated !== undefined && year === undefined) {
    return {
      basis: collectedLast === undefined ? "other times" : "collection",
      end: dated,
      horizonOf(log) {
        const collectedAt = collected.get(log.bundle.root);
        return collectedAt === undefined ? (lastDated(log) ?? dated) + HALF_YEAR : collectedAt + AFTER_COLLECTION;
      },
    };
  }
  const [longest] = logs
    .filter((log) => lastStamp(log, Clock.yearless) !== undefined)
    .sort((a, b) => sumOver(b, "rowCount") - sumOver(a, "rowCount"));
  const end = inYear(
    (longest && lastStamp(longest, Clock.yearless)) ?? Date.UTC(UNKNOWN_YEAR, 6) * 1000,
    year ?? UNKNOWN_YEAR,
  );
  return { basis: year === undefined ? "none" : "flag", end, horizonOf: () => end + HALF_YEAR };
}

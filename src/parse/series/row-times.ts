// The times in a table's rows.
import { readExportedTime } from "../combined/times.ts";
import { Clock, type Stamp } from "../time/stamp.ts";
import { daysOf } from "./dates.ts";
import type { Recording } from "./recording.ts";

const SLASHED_DATE = /^(\d\d?\/\d\d?\/(?:\d\d){1,2}),? (\d\d?)(:\d\d:\d\d(?:[.,]\d+)?)$/;

/** With `days`, the stamp counts from the midnight of one of them. */
export function readRowTime(cell = ""): (Stamp & { days?: number[] }) | undefined {
  // A spreadsheet leaves the seconds out.
  const written = cell.replace(/(?<=[ T]\d\d?:\d\d)(?=$| [AP]M$|Z$)/, ":00");
  const [, date, hour, rest] = SLASHED_DATE.exec(written) ?? [];
  if (date === undefined) return readExportedTime(written);
  const days = daysOf(date, undefined);
  const stamp = readExportedTime(`2000-01-01 ${hour!.padStart(2, "0")}${rest}`);
  return stamp && days.length > 0
    ? { clock: Clock.local, micros: stamp.micros - Date.UTC(2000, 0) * 1000, days }
    : undefined;
}

/** On the recording's clock. The next date shows which number is the day, since it is the nearer one. */
export function timeInRecording(
  recording: Recording,
  { clock, micros, days }: Stamp & { days?: number[] },
): number | undefined {
  if (clock !== recording.clock || (days === undefined) !== (recording.days === undefined)) return undefined;
  if (!days) return micros;
  const steps = recording.days!.flatMap((first) => days.map((day) => ({ first, length: day - first })));
  const [nearest] = steps.sort((a, b) => Math.abs(a.length) - Math.abs(b.length));
  if (nearest!.length !== 0) recording.days = [nearest!.first];
  return nearest!.length + micros;
}

import { UNKNOWN_YEAR } from "../../model/records.ts";
import { Clock, MINUTE, SECOND, type Stamp } from "./stamp.ts";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
export const MONTH_NAME = `(?:${MONTHS.join("|")})`;
/** The source of an expression for all that `readDateTime` reads. */
export const DATE_TIME = String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| UTC| GMT)?`;

const WHOLE_DATE_TIME = new RegExp(`^${DATE_TIME}`);
const ZONE = /Z| ?([+-]\d\d):?(\d\d)| UTC| GMT/y;
const ZERO = 0x30;
/** Go writes year 1 for a time that was never set, and microseconds are no longer exact after 2255. */
const YEARS = { first: 1970, last: 2200 };

export function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;
}

let lastDay = { key: 0, micros: NaN };

/** Midnight of a date, or NaN if there is no such date. Successive lines nearly always share one. */
function midnight(year: number, month: number, day: number): number {
  const key = year * 10_000 + month * 100 + day;
  if (key !== lastDay.key) {
    const date = new Date(Date.UTC(year, month - 1, day));
    const exists = year >= YEARS.first && year <= YEARS.last && date.getUTCMonth() === month - 1;
    lastDay = { key, micros: exists ? date.getTime() * 1000 : NaN };
  }
  return lastDay.micros;
}

/** Where the last call of `timeOfDay` stopped reading. */
let timeEnd = 0;

/** Reads `hh:mm:ss` and any fraction, whose layout the caller has checked. */
function timeOfDay(text: string, at: number): number {
  const hours = twoDigits(text, at);
  const minutes = twoDigits(text, at + 3);
  const seconds = twoDigits(text, at + 6);
  let fraction = 0;
  timeEnd = at + 8;
  if (timeEnd < text.length && (text[timeEnd] === "." || text[timeEnd] === ",")) {
    for (let worth = 100_000; ++timeEnd < text.length; worth = (worth / 10) | 0) {
      const digit = text.charCodeAt(timeEnd) - ZERO;
      if (digit < 0 || digit > 9) break;
      fraction += digit * worth;
    }
  }
  return hours < 24 && minutes < 60 && seconds <= 60
    ? (hours * 3600 + minutes * 60 + seconds) * SECOND + fraction
    : NaN;
}

function withZone(micros: number, text: string, at: number): Stamp | undefined {
  if (Number.isNaN(micros)) return undefined;
  if (text[at] === "Z") return { clock: Clock.absolute, micros, offset: undefined };
  ZONE.lastIndex = at;
  const zone = ZONE.exec(text);
  if (!zone?.[1]) return { clock: zone ? Clock.absolute : Clock.local, micros, offset: undefined };
  const offset = Number(zone[1]) * 60 + Number(zone[2]) * (zone[1].startsWith("-") ? -1 : 1);
  return { clock: Clock.absolute, micros: micros - offset * MINUTE, offset };
}

/** Reads a time that matches DATE_TIME at `at`. */
export function readDateTime(text: string, at = 0): Stamp | undefined {
  const year = twoDigits(text, at) * 100 + twoDigits(text, at + 2);
  const micros = midnight(year, twoDigits(text, at + 5), twoDigits(text, at + 8)) + timeOfDay(text, at + 11);
  return withZone(micros, text, timeEnd);
}

/** Reads a date whose month has a name, and the `hh:mm:ss` and zone in `time`. */
export function readNamedDate(year: string | undefined, month: string, day: string, time: string): Stamp | undefined {
  const monthNumber = MONTHS.indexOf(month) + 1;
  if (year === undefined) return readYearless(monthNumber, Number(day), time, 0);
  return withZone(midnight(Number(year), monthNumber, Number(day)) + timeOfDay(time, 0), time, timeEnd);
}

/** Reads the `hh:mm:ss` at `at` as a time on a day of no stated year. */
export function readYearless(month: number, day: number, text: string, at: number): Stamp | undefined {
  const micros = midnight(UNKNOWN_YEAR, month, day) + timeOfDay(text, at);
  return Number.isNaN(micros) ? undefined : { clock: Clock.yearless, micros, offset: undefined };
}

export function readUptime(seconds: string): Stamp {
  return { clock: Clock.uptime, micros: Math.round(Number(seconds) * SECOND), offset: undefined };
}

/** Reads a field's value: a date and time, or a count since 1970 whose unit its size gives away. */
export function readTimeValue(value: string): Stamp | undefined {
  if (WHOLE_DATE_TIME.test(value)) return readDateTime(value);
  const count = Number(value);
  const microsPerUnit = [1e6, 1e3, 1, 1e-3].find((scale) => count * scale >= 1e15 && count * scale < 7e15);
  return microsPerUnit === undefined
    ? undefined
    : { clock: Clock.absolute, micros: Math.round(count * microsPerUnit), offset: undefined };
}

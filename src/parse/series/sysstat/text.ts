// The reports that sar prints: a banner, and then a table for each activity, each from the start of the day again.
import { Clock, DAY, HOUR, MINUTE, SECOND } from "../../time/stamp.ts";
import { scaleOf } from "../cells.ts";
import { detached, forEachLine } from "../lines.ts";
import type { SeriesFile, SeriesSink } from "../recording.ts";
import { dayInName, daysOf } from "../dates.ts";
import { HostReadings, type Reading, readingsOf, type Row } from "./readings.ts";

const BANNER = /^\s*Linux \S+ \((?<host>[^)\s]*)\)\s+(?<date>\d.{4,24}?)(?:\s+_\w+_\s+\((?<cpus>\d+) CPUs?\))?\s*$/;
/** Some locales put a word or a dot between hours, minutes and seconds, and some add the zone. */
const TIME =
  /^\s{0,12}(\d\d?)(?:[:.]|[時时시] ?)(\d\d)(?:[:.]|[分분] ?)(\d\d)[秒초]?(?: ([AaPp])\.? ?[Mm]\.?(?= ))?(?: {1,2}(?:[A-Z]{1,3}T|UTC|MSK)(?= ))?\s/;
/** `Average:` in any language. */
const SUMMARY = /^\s{0,12}[\p{L}.]{2,16} ?[:：](?:\s\s| (?:all|\d))/u;
/** sos saves what sar says of a damaged file along with the report. */
const COMPLAINT = /system activity file|^Requested activities not available/;
const HOLDS_NUMBER = /\s-?\d/g;
const DEVICE_COLUMNS = ["CPU", "DEV", "IFACE", "FILESYSTEM", "MOUNTPOINT"];
/** A clock is set back by less than this. After a longer step back comes the next day. */
const LONGEST_STEP_BACK = 2 * HOUR;
const HEAD_LINES = 12;

export function isSarBanner(text: string): boolean {
  return BANNER.test(text);
}

export function isSarHeading(text: string): boolean {
  const time = TIME.exec(text);
  return time !== null && readingsOf(text.slice(time[0].length).trim().split(/\s+/)).length > 0;
}

/** A row or a heading of any report, or the line that sums it up. */
export function isSarLine(text: string): boolean {
  return TIME.test(text) || SUMMARY.test(text) || COMPLAINT.test(text);
}

/** iostat and mpstat print the same banner. A file that was cut at its start has none. */
export function isSarText(head: string): boolean {
  const lines = head.split("\n").filter((text) => text.trim() !== "");
  const start = lines.slice(isSarBanner(lines[0] ?? "") ? 1 : Number(!isSarHeading(lines[0] ?? "")), HEAD_LINES);
  const isOnlySar = lines.slice(1, -1).every((text) => isSarLine(text) || isSarBanner(text));
  return start.length > 0 && isOnlySar && (isSarBanner(lines[0]!) || lines.some(isSarHeading));
}

/** `sar -h` adds a unit, and sizes are then scaled from kilobytes. */
function readValue(cell: string | undefined): number {
  const number = Number(cell);
  if (cell === undefined || !Number.isNaN(number)) return number;
  const [, digits = "", symbol] = /^(\d+(?:[.,]\d+)?)([%BkMGT])?$/.exec(cell) ?? [];
  const factor =
    symbol === undefined || symbol === "%" ? 1 : scaleOf(symbol === "B" ? symbol : `${symbol}i`)!.factor / 1024;
  return parseFloat(digits.replace(",", ".")) * factor;
}

interface Table {
  heading: string;
  line: number;
  places: Map<string, number>;
  width: number;
  readings: Reading[];
  deviceAt: number;
}

class SarReader {
  private readonly sink: SeriesSink;
  private readonly dayOfMonth: number | undefined;
  private host: HostReadings | undefined;
  private table: Table | undefined;
  /** Those that this day's report has had. After a restart they come round again, and go on in time. */
  private reached = new Map<string, number>();
  /** Since the report's midnight. */
  private time = 0;
  private start: number | undefined;
  private cells: string[] = [];

  constructor(sink: SeriesSink, path: string) {
    this.sink = sink;
    this.dayOfMonth = dayInName(path);
  }

  read(text: string, line: number): void {
    const stamp = TIME.exec(text);
    if (!stamp) return this.readOther(text, line);
    HOLDS_NUMBER.lastIndex = stamp[0].length - 1;
    const isRow = HOLDS_NUMBER.test(text);
    if (isRow && !this.table?.readings.length) return;
    const rest = text.slice(stamp[0].length).trim();
    if (/^(?:LINUX RESTART|COM )/.test(rest)) return;
    const hour = stamp[4] ? (Number(stamp[1]) % 12) + (/p/i.test(stamp[4]) ? 12 : 0) : Number(stamp[1]);
    const timeOfDay = hour * HOUR + Number(stamp[2]) * MINUTE + Number(stamp[3]) * SECOND;
    if (isRow) this.readRow(rest, timeOfDay, line);
    else this.readHeading(rest, timeOfDay, line);
  }

  private readOther(text: string, line: number): void {
    const { host, date, cpus } = BANNER.exec(text)?.groups ?? {};
    if (date === undefined) {
      // A file that was cut at its start begins in the middle of a line.
      const isForeign = line > 1 && text.trim() !== "" && !SUMMARY.test(text);
      return isForeign ? this.sink.problem(`line ${line} is no part of sar's report`) : undefined;
    }
    const { dayOfMonth } = this;
    const recording = {
      form: "sar",
      clock: Clock.local,
      host: host ? detached(host) : undefined,
      days: daysOf(date, dayOfMonth),
      dayOfMonth,
    } as const;
    this.host = new HostReadings(this.sink, recording, cpus);
    this.table = this.start = undefined;
    this.reached = new Map();
  }

  private readHeading(heading: string, timeOfDay: number, line: number): void {
    this.start ??= timeOfDay;
    if (heading !== this.table?.heading) {
      if (this.table) this.reached.set(this.table.heading, this.time);
      const columns = heading.split(/\s+/);
      const places = new Map(columns.map((column, at) => [column, at]));
      const deviceAt = columns.findIndex((column) => DEVICE_COLUMNS.includes(column));
      this.table = { heading, line, places, width: columns.length, readings: readingsOf(columns), deviceAt };
      this.time = this.reached.get(heading) ?? this.start;
    }
  }

  private readonly row: Row = (column) => {
    const at = this.table!.places.get(column);
    return at === undefined ? NaN : readValue(this.cells[at]);
  };

  private readRow(text: string, timeOfDay: number, line: number): void {
    const { places, width, readings, deviceAt, line: headingLine } = this.table!;
    const isOfCpu = places.get("CPU") === 0;
    if (isOfCpu && /^\d/.test(text)) return;
    this.cells = text.split(/\s+/);
    if (this.cells.length < width) return this.sink.problem(`line ${line} is cut short`);
    const sameDay = Math.floor(this.time / DAY) * DAY + timeOfDay;
    this.time = sameDay < this.time - LONGEST_STEP_BACK ? sameDay + DAY : sameDay;
    this.host ??= new HostReadings(
      this.sink,
      { form: "sar", clock: Clock.local, days: [], dayOfMonth: this.dayOfMonth },
      undefined,
    );
    this.host.add(readings, this.row, {
      time: this.time,
      line,
      headingLine,
      device: isOfCpu ? undefined : this.cells[deviceAt],
    });
  }
}

export function readSarText(file: SeriesFile, sink: SeriesSink): Promise<void> {
  const reader = new SarReader(sink, file.path);
  return forEachLine(file, sink, (text, line) => reader.read(text, line));
}

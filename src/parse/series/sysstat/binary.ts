// sysstat's binary file of a day: a header, a list of activities, and then a record of counters for each moment.
import { posix } from "node:path";
import { addTally, type OffsetTally } from "../../time/offsets.ts";
import { Clock, DAY, MINUTE, SECOND } from "../../time/stamp.ts";
import type { SeriesFile, SeriesReader, SeriesSink } from "../recording.ts";
import { ACTIVITIES, type Activity } from "./activities.ts";
import {
  CURRENT_FORMAT,
  type Machine,
  MAGIC_BYTES,
  NAME_BYTES,
  readMagic,
  type Shape,
  sizeOf,
  Struct,
} from "./binary-layout.ts";
import { HostReadings } from "./readings.ts";

/** The numbers of the file header's 32-bit fields. */
const HEADER = {
  cpus: 0,
  activities: 1,
  activityShape: 3,
  recordShape: 6,
  activityBytes: 9,
  recordBytes: 10,
  hasExtra: 11,
};
/** After the numbers come the day, the month, the size of a long, and the names of the system and the host. */
const [LONG_BYTES_AT, HOST_AT] = [2, 3 + NAME_BYTES];
const RECORD = { statistics: 1, restart: 2, lastStatistics: 3, comment: 4, lastExtra: 15 };
const COMMENT_BYTES = 64;
const EXTRA_SHAPE: Shape = [0, 0, 6];
/** The interrupts of a thousand CPUs take less. */
const MOST_BYTES_AT_ONCE = 2 ** 26;
const MOST_ACTIVITIES = 256;
/** The formats from sysstat 9.1.6 on, which `sadf -c` converts. */
const CONVERTIBLE_FORMATS = [0x2171, 0x2173];

class Damage extends Error {}

/** Yields how many bytes it wants next, and is given them. */
type Parser<Result> = Generator<number, Result, DataView>;

interface Listed {
  activity: Activity | undefined;
  count: number;
  parts: number;
  isCounted: boolean;
  bytes: number;
  shape: Shape;
  /** Its items in the record before, by device. */
  before?: Map<string | undefined, Struct[]>;
}

class SaParser {
  /** The file may end here. */
  isBetweenRecords = false;
  private readonly sink: SeriesSink;
  private readonly machine: Machine;
  private readonly offsets: OffsetTally[] = [];

  constructor(sink: SeriesSink, isLittleEndian: boolean) {
    this.sink = sink;
    this.machine = { isLittleEndian, longBytes: 8 };
  }

  *parse(): Parser<never> {
    const magic = yield* this.struct(MAGIC_BYTES, [0, 0, 7]);
    const header = yield* this.struct(magic.int(2), magic.shapeAt(4));
    this.machine.longBytes = header.byte(LONG_BYTES_AT);
    const listed = yield* this.readList(header);
    if (header.int(HEADER.hasExtra)) yield* this.skipExtras();
    const recording = {
      form: "sa",
      clock: Clock.absolute,
      host: header.text(HOST_AT, NAME_BYTES),
      offsets: this.offsets,
    } as const;
    // The count includes the sum of all.
    const host = new HostReadings(this.sink, recording, String(Math.max(header.int(HEADER.cpus) - 1, 1)));
    for (let uptime = NaN; ;) {
      this.isBetweenRecords = true;
      const record = yield* this.struct(header.int(HEADER.recordBytes), header.shapeAt(HEADER.recordShape));
      this.isBetweenRecords = false;
      const type = record.byte(0);
      if (type < RECORD.statistics || type > RECORD.lastExtra) throw new Damage();
      if (type === RECORD.restart) yield 4;
      if (type === RECORD.comment) yield COMMENT_BYTES;
      if (record.int(0)) yield* this.skipExtras();
      if (type === RECORD.restart) uptime = NaN;
      if (type !== RECORD.statistics && type !== RECORD.lastStatistics) continue;
      const hundredths = record.wide(0) - uptime;
      uptime = record.wide(0);
      const time = this.timeOf(record);
      for (const entry of listed) yield* this.readActivity(entry, host, time, hundredths);
    }
  }

  private *readList(header: Struct): Parser<Listed[]> {
    const listed: Listed[] = [];
    if (header.int(HEADER.activities) > MOST_ACTIVITIES) throw new Damage();
    while (listed.length < header.int(HEADER.activities)) {
      const entry = yield* this.struct(header.int(HEADER.activityBytes), header.shapeAt(HEADER.activityShape));
      const known = ACTIVITIES.get(entry.int(0));
      const activity = known?.magics.includes(entry.int(1)) ? known : undefined;
      if (known && !activity)
        this.sink.problem(
          `its record of ${known.readings[0]!.name} is of a version that is not read; print it with sar -A -f`,
        );
      const [count, parts, bytes, shape] = [entry.int(2), entry.int(3), entry.int(5), entry.shapeAt(6)];
      if (bytes === 0 || sizeOf(shape) > bytes) throw new Damage();
      listed.push({ activity, count, parts, isCounted: entry.int(4) !== 0, bytes, shape });
    }
    return listed;
  }

  /** A record has its time in UTC and the time of day on the host's clock, which together show the host's zone. */
  private timeOf(record: Struct): number {
    const time = record.wide(1) * SECOND;
    if (time > Number.MAX_SAFE_INTEGER) throw new Damage();
    const local = (record.byte(1) * 3600 + record.byte(2) * 60 + record.byte(3)) * SECOND;
    // No zone is more than 14 hours ahead of UTC, and hardly one more than 10 behind.
    const ahead = ((((local - time) % DAY) + DAY) % DAY) / MINUTE;
    if (ahead % 15 === 0) addTally(this.offsets, ahead >= 14 * 60 ? ahead - 24 * 60 : ahead, time);
    return time;
  }

  private *readActivity(entry: Listed, host: HostReadings, time: number, hundredths: number): Parser<void> {
    const { activity, bytes, parts, shape, before } = entry;
    const count = entry.isCounted ? (yield* this.struct(4, [0, 0, 1])).int(0) : entry.count;
    const view = yield count * parts * bytes;
    if (!activity) return;
    const now = (entry.before = new Map<string | undefined, Struct[]>());
    for (let at = 0; at < count; at++) {
      const item = new Struct(view, at * parts * bytes, shape, this.machine);
      const device = activity.deviceOf?.(item);
      if (device === undefined && at > 0) now.get(device)!.push(item);
      else now.set(device, [item]);
    }
    if (!(hundredths > 0)) return;
    for (const [device, items] of now) {
      // A device that is new has counted from nothing.
      const earlier = before?.get(device) ?? [new Struct(view, 0, [0, 0, 0], this.machine)];
      const columns = activity.columns(items, earlier, hundredths);
      if (columns) host.add(activity.readings, (column) => columns[column] ?? NaN, { time, line: 0, device });
    }
  }

  private *skipExtras(): Parser<void> {
    for (let hasMore = true; hasMore;) {
      const extra = yield* this.struct(sizeOf(EXTRA_SHAPE), EXTRA_SHAPE);
      yield extra.int(0) * extra.int(1);
      hasMore = extra.int(2) !== 0;
    }
  }

  private *struct(bytes: number, shape: Shape): Parser<Struct> {
    if (bytes === 0 || sizeOf(shape) > bytes) throw new Damage();
    return new Struct(yield bytes, 0, shape, this.machine);
  }
}

/** Gives how many bytes were left over. */
async function feed(parser: Parser<never>, body: SeriesFile["body"]): Promise<number> {
  let wanted = parser.next().value;
  let held: Buffer[] = [];
  let length = 0;
  for await (const chunk of body) {
    held.push(chunk);
    if ((length += chunk.length) < wanted) continue;
    const bytes = Buffer.concat(held);
    while (length >= wanted) {
      const view = new DataView(bytes.buffer, bytes.byteOffset + bytes.length - length, wanted);
      length -= wanted;
      wanted = parser.next(view).value;
      if (wanted > MOST_BYTES_AT_ONCE) throw new Damage();
    }
    held = [bytes.subarray(bytes.length - length)];
  }
  return length;
}

function adviceOn(path: string, format: number): string {
  const name = posix.basename(path);
  return CONVERTIBLE_FORMATS.includes(format)
    ? `convert it with: sadf -c ${name} > ${name}.new`
    : `convert it on its host with: sadf -x ${name} -- -A > ${name}.xml`;
}

export function saReaderOf(head: Buffer): SeriesReader | undefined {
  const magic = readMagic(head);
  if (!magic) return undefined;
  return async ({ path, body }, sink) => {
    if (magic.format !== CURRENT_FORMAT) {
      return sink.problem(
        `it is in the binary format of sysstat ${magic.version}, which is not read; ${adviceOn(path, magic.format)}`,
      );
    }
    const parser = new SaParser(sink, magic.isLittleEndian);
    try {
      const left = await feed(parser.parse(), body);
      if (left > 0 || !parser.isBetweenRecords) sink.problem("it ends in the middle of a record");
    } catch (error) {
      // A structure that is shorter than its fields is read beyond its end.
      if (!(error instanceof Damage || error instanceof RangeError)) throw error;
      sink.problem("it is damaged, and was read only up to there");
    }
  };
}

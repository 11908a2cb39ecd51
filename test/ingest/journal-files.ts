import { compressBlock } from "lz4js";
import { compress, numbers } from "./archives.ts";

export interface JournalEntry {
  micros: number;
  fields: Record<string, string>;
}

const HEADER_BYTES = 240;
const PACKERS = {
  none: { flag: 0, feature: 0, packUp: (plain: Buffer) => plain },
  xz: { flag: 1, feature: 1, packUp: (plain: Buffer) => compress("xz", plain) },
  zstd: { flag: 4, feature: 8, packUp: (plain: Buffer) => compress("zstd", plain) },
  lz4: {
    flag: 2,
    feature: 2,
    packUp(plain: Buffer) {
      const block = Buffer.alloc(2 * plain.length);
      const length = compressBlock(plain, block, 0, plain.length, new Uint32Array(2 ** 16));
      return Buffer.concat([numbers([8, plain.length]), block.subarray(0, length)]);
    },
  },
};

/** A binary journal with data and entry objects and no indexes. Like journald, it compresses only long fields. */
export function journalFile(entries: JournalEntry[], compression: keyof typeof PACKERS = "none", compact = false) {
  const { flag, feature, packUp } = PACKERS[compression];
  const objects: Buffer[] = [];
  const offsets = new Map<string, number>();
  let [last, end] = [0, HEADER_BYTES];
  const append = (type: number, flags: number, ...parts: Buffer[]) => {
    const body = Buffer.concat(parts);
    const padding = Buffer.alloc(-body.length & 7);
    objects.push(numbers([1, type], [7, flags], [8, 16 + body.length]), body, padding);
    [last, end] = [end, end + 16 + body.length + padding.length];
    return last;
  };
  const offsetOf = (assignment: string) => {
    const [plain, isLong] = [Buffer.from(assignment), assignment.length >= 512];
    if (!offsets.has(assignment)) {
      offsets.set(
        assignment,
        append(1, isLong ? flag : 0, Buffer.alloc(compact ? 56 : 48), isLong ? packUp(plain) : plain),
      );
    }
    return offsets.get(assignment)!;
  };
  for (const { micros, fields } of entries) {
    const found = Object.entries(fields).map(([name, value]) => offsetOf(`${name}=${value}`));
    const items = found.map((offset) => (compact ? numbers([4, offset]) : numbers([8, offset], [8, 0])));
    append(3, 0, numbers([8, 1], [8, micros]), Buffer.alloc(32), ...items);
  }
  const header = Buffer.alloc(HEADER_BYTES);
  header.write("LPKSHHRH");
  header.writeUInt32LE(feature | (compact ? 16 : 0), 12);
  numbers([8, HEADER_BYTES], [8, end]).copy(header, 88);
  numbers([8, last], [8, 0], [8, entries.length]).copy(header, 136);
  return Buffer.concat([header, ...objects, Buffer.alloc(256)]);
}

export function journalExport(entries: JournalEntry[]) {
  const field = ([name, value]: [string, string]) =>
    value.includes("\n") ? [`${name}\n`, numbers([8, Buffer.byteLength(value)]), `${value}\n`] : [`${name}=${value}\n`];
  const parts = entries.flatMap(({ micros, fields }) => [
    `__CURSOR=s=0;i=1\n__REALTIME_TIMESTAMP=${micros}\n`,
    ...Object.entries(fields).flatMap(field),
    "\n",
  ]);
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

// Samples are too many for the heap. They wait in a file until their series are settled, and then go into their table.
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { encodeDictionary, encodeInt32, encodeInt64, encodePage, packBits } from "./parquet/columns.ts";
import { ParquetFile } from "./parquet/file.ts";
import { LATER_TABLES } from "./tables.ts";

/** The samples of one series, by column. Times are in microseconds, or NaN. A line of 0 is none. */
export interface Points {
  times: number[];
  values: number[];
  lines: number[];
  paths: string[];
}

export function noPoints(): Points {
  return { times: [], values: [], lines: [], paths: [] };
}

/** A time, a value and a line. */
export const NUMBERS_PER_SAMPLE = 3;
/** A query for one series reads whole groups. */
const GROUP_ROWS = 65_536;

/** Numbers that wait on disk. */
export class SampleSpool {
  private readonly path: string;
  private readonly descriptor: number;
  private length = 0;

  constructor(path: string) {
    this.path = path;
    this.descriptor = openSync(path, "w+", 0o600);
  }

  /** Gives the place of the first. */
  append(numbers: Float64Array): number {
    writeFileSync(this.descriptor, numbers);
    this.length += numbers.length;
    return this.length - numbers.length;
  }

  read(start: number, count: number): Float64Array {
    const numbers = new Float64Array(count);
    readSync(this.descriptor, numbers, 0, numbers.byteLength, start * numbers.BYTES_PER_ELEMENT);
    return numbers;
  }

  remove(): void {
    closeSync(this.descriptor);
    rmSync(this.path, { force: true });
  }
}

export class SamplesTable {
  private readonly file: ParquetFile<typeof LATER_TABLES.samples>;
  private readonly series = new Int32Array(GROUP_ROWS);
  private readonly times = new Float64Array(GROUP_ROWS);
  private readonly values = new Float64Array(GROUP_ROWS);
  private readonly lines = new Int32Array(GROUP_ROWS);
  private paths: string[] = [];
  private groups = 0;

  constructor(path: string) {
    this.file = new ParquetFile(path, LATER_TABLES.samples);
  }

  add(series: number, { times, values, lines, paths }: Points): void {
    for (let at = 0; at < times.length; at++) {
      const row = this.paths.push(paths[at]!) - 1;
      this.series[row] = series;
      this.times[row] = times[at]!;
      this.values[row] = values[at]!;
      this.lines[row] = lines[at]!;
      if (row + 1 === GROUP_ROWS) this.flush();
    }
  }

  finish(): void {
    this.flush();
    this.file.finish();
  }

  close(): void {
    this.file.close();
  }

  private flush(): void {
    const count = this.paths.length;
    if (count === 0) return;
    const hasLine = new Uint16Array(count);
    let known = 0;
    for (let row = 0; row < count; row++) {
      if (this.lines[row] === 0) continue;
      hasLine[row] = 1;
      this.lines[known++] = this.lines[row]!;
    }
    this.file.addColumns(this.groups++, count, {
      series: encodeInt32(this.series.subarray(0, count)),
      time: encodeInt64(this.times.subarray(0, count)),
      value: encodePage(new Uint8Array(this.values.buffer, 0, count * this.values.BYTES_PER_ELEMENT), count),
      path: encodeDictionary(this.paths),
      line: encodePage(
        new Uint8Array(this.lines.buffer, 0, known * this.lines.BYTES_PER_ELEMENT),
        count,
        packBits(hasLine),
      ),
    });
    this.paths = [];
  }
}

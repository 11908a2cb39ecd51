/** Facts about a row, as bits. */
export const Trait = {
  /** It looks like part of the record above: indented, or a frame of a stack trace. */
  tail: 1 << 0,
  /** A collector put a time around it. */
  enveloped: 1 << 1,
  keyBegins: 1 << 2,
  keyEnds: 1 << 3,
  /** It holds a long run of base64, or is too short to tell and ends in a little. */
  keyMaterial: 1 << 4,
  keyRemainder: 1 << 5,
  /** It is nothing but one full line of a PEM block. */
  pemLine: 1 << 6,
  /** It opens a PEM block that is no secret, such as a certificate. */
  publicBegins: 1 << 7,
  // The rest are set when the rows are settled.
  continues: 1 << 8,
  secret: 1 << 9,
  /** Another file holds the same line, or it lies outside the time asked for. */
  omitted: 1 << 10,
} as const;

/** A multiple of eight, so that one run of rows can follow another in a buffer. */
export const BYTES_PER_ROW = 32;

const COLUMNS = ["time", "digest", "line", "source", "traits", "level", "clock", "quality"] as const;

/**
 * The narrow columns of a run of lines. A worker fills them with what each line says alone. They are settled once
 * every file has been read, because a line's time, number and source depend on other lines and other files.
 */
export class Rows {
  readonly count: number;
  readonly bytes: Uint8Array;
  /** Microseconds by `clock`; once settled, UTC. NaN where there is none. */
  readonly time: Float64Array;
  /** A hash of the text. */
  readonly digest: Float64Array;
  /** Within the piece; once settled, within the file. */
  readonly line: Int32Array;
  /** An index into the piece's speakers, or -1; once settled, into all sources. */
  readonly source: Int32Array;
  readonly traits: Uint16Array;
  readonly level: Uint8Array;
  readonly clock: Uint8Array;
  /** Once settled, an index into TIME_QUALITIES. */
  readonly quality: Uint8Array;

  constructor(count: number, buffer: ArrayBufferLike = new ArrayBuffer(count * BYTES_PER_ROW), at = 0) {
    this.count = count;
    this.bytes = new Uint8Array(buffer, at, count * BYTES_PER_ROW);
    this.time = new Float64Array(buffer, at, count);
    this.digest = new Float64Array(buffer, at + count * 8, count);
    this.line = new Int32Array(buffer, at + count * 16, count);
    this.source = new Int32Array(buffer, at + count * 20, count);
    this.traits = new Uint16Array(buffer, at + count * 24, count);
    this.level = new Uint8Array(buffer, at + count * 26, count);
    this.clock = new Uint8Array(buffer, at + count * 27, count);
    this.quality = new Uint8Array(buffer, at + count * 28, count);
  }

  /** Puts `count` of the other's rows, from `start`, at `at` among these. */
  copyFrom(other: Rows, start: number, count: number, at = 0): this {
    for (const column of COLUMNS) this[column].set(other[column].subarray(start, start + count), at);
    return this;
  }
}

/** Facts about a row, as bits. */
export const Trait = {
  /** It looks like part of the record above: indented, or a frame of a stack trace. */
  tail: 1 << 0,
  /** Its time was written by a journal or the kernel, in the host's zone. */
  hostClock: 1 << 1,
  /** A collector put a time around it. */
  enveloped: 1 << 2,
  keyBegins: 1 << 3,
  keyEnds: 1 << 4,
  /** It holds a long run of base64, or is too short to tell and ends in a little. */
  keyMaterial: 1 << 5,
  keyRemainder: 1 << 6,
  /** It is nothing but one full line of a PEM block. */
  pemLine: 1 << 7,
  /** It opens a PEM block that is no secret, such as a certificate. */
  publicBegins: 1 << 8,
  // The rest are set when the rows are settled.
  continues: 1 << 9,
  secret: 1 << 10,
  /** Another file holds the same line, or it lies outside the time asked for. */
  omitted: 1 << 11,
} as const;

const BYTES_PER_ROW = 29;

/**
 * The narrow columns of a batch of lines. A worker fills them with what each line says alone. They are settled once
 * every file has been read, because a line's time, number and source depend on other lines and other files.
 */
export class Rows {
  readonly count: number;
  readonly buffer: ArrayBuffer;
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

  constructor(buffer: ArrayBuffer) {
    const count = buffer.byteLength / BYTES_PER_ROW;
    this.count = count;
    this.buffer = buffer;
    this.time = new Float64Array(buffer, 0, count);
    this.digest = new Float64Array(buffer, count * 8, count);
    this.line = new Int32Array(buffer, count * 16, count);
    this.source = new Int32Array(buffer, count * 20, count);
    this.traits = new Uint16Array(buffer, count * 24, count);
    this.level = new Uint8Array(buffer, count * 26, count);
    this.clock = new Uint8Array(buffer, count * 27, count);
    this.quality = new Uint8Array(buffer, count * 28, count);
  }

  static empty(count: number): Rows {
    return new Rows(new ArrayBuffer(count * BYTES_PER_ROW));
  }

  /** A copy with room for exactly `count` rows. */
  resized(count: number): Rows {
    const copy = Rows.empty(count);
    for (const column of ["time", "digest", "line", "source", "traits", "level", "clock"] as const) {
      copy[column].set(this[column].subarray(0, count));
    }
    return copy;
  }
}

import { unwrap } from "./envelopes/all.ts";
import { type LineOptions, PIECE_REACH } from "./read-lines.ts";

/** Whole lines of one log, as a range of a batch's bytes. */
export interface Span {
  /** The caller's number for the log. */
  log: number;
  start: number;
  end: number;
  options: LineOptions;
}

const NEWLINE = 0x0a;

/** Whether a container runtime's split line is still waiting for its next piece at `cut`, which follows a newline. */
function splitsLine(bytes: Buffer, cut: number): boolean {
  const finished = new Set<string>();
  for (let end = cut - 1, seen = 0; end > 0 && seen < PIECE_REACH; seen++) {
    const start = bytes.lastIndexOf(NEWLINE, end - 1) + 1;
    const piece = unwrap(bytes.toString("latin1", start, end), true)?.piece;
    if (piece?.isLast) finished.add(piece.stream);
    else if (piece && !finished.has(piece.stream)) return true;
    end = start - 1;
  }
  return false;
}

/** The length of the longest start of `bytes` that can be parsed without what follows. */
function wholeLines(bytes: Buffer): number {
  let cut = bytes.lastIndexOf(NEWLINE) + 1;
  while (cut > 0 && splitsLine(bytes, cut)) cut = cut < 2 ? 0 : bytes.lastIndexOf(NEWLINE, cut - 2) + 1;
  return cut;
}

/** Copies as much as fits. Into shared memory, `fill` is many times quicker than `copy`, which may go byte by byte. */
function copy(source: Buffer, target: Buffer, at: number): number {
  const length = Math.min(source.length, target.length - at);
  if (length > 0) target.fill(source, at, at + length);
  return length;
}

/** Packs logs into batches of one size: many small logs share a batch, and a large one is split between lines. */
export class Batcher {
  private readonly allocate: () => Buffer;
  private readonly send: (bytes: Buffer, spans: Span[]) => Promise<void>;
  private bytes: Buffer;
  private used = 0;
  private spans: Span[] = [];

  /** The buffers that `allocate` gives must be longer than the line limit by at least two bytes. */
  constructor(allocate: () => Buffer, send: (bytes: Buffer, spans: Span[]) => Promise<void>) {
    this.allocate = allocate;
    this.send = send;
    this.bytes = allocate();
  }

  async add(log: number, body: AsyncIterable<Buffer>, options: LineOptions): Promise<void> {
    let start = this.used;
    let isInLongLine = false;
    for await (const chunk of body) {
      for (let at = 0; at < chunk.length;) {
        if (isInLongLine) {
          at = chunk.indexOf(NEWLINE, at);
          if (at < 0) break;
          isInLongLine = false;
        }
        const copied = copy(chunk.subarray(at), this.bytes, this.used);
        at += copied;
        this.used += copied;
        if (this.used < this.bytes.length) continue;

        const own = this.bytes.subarray(start);
        // A split line that fills a whole batch is far past the line limit, and becomes several rows.
        const length = wholeLines(own) || (start > 0 ? 0 : own.lastIndexOf(NEWLINE) + 1);
        if (start + length === 0) {
          this.used = options.lineBytes + 1;
          isInLongLine = true;
        } else {
          if (length > 0) this.spans.push({ log, start, end: start + length, options });
          await this.sendUpTo(start + length);
          start = 0;
        }
      }
    }
    if (this.used > start) this.spans.push({ log, start, end: this.used, options });
  }

  async finish(): Promise<void> {
    if (this.spans.length > 0) await this.send(this.bytes, this.spans.splice(0));
  }

  private async sendUpTo(end: number): Promise<void> {
    const full = this.bytes;
    this.bytes = this.allocate();
    this.used = copy(full.subarray(end), this.bytes, 0);
    await this.send(full, this.spans.splice(0));
  }
}

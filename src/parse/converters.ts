import type { Config } from "../model/documents.ts";
import type { Entry, IngestOptions } from "../model/entry.ts";

export interface Conversion extends IngestOptions {
  entry: Pick<Entry, "path" | "role" | "size">;
  /** Marks the file as partly read, with the reason. */
  damaged(reason: string): void;
  addConfig(config: Config): void;
}

/** Turns a log that is not made of plain lines into one that is. It runs on the main thread, before any worker. */
export interface Converter {
  /** `head` is the file's first 64 KiB, or all of a shorter one. */
  recognises(head: Buffer): boolean;
  /** Gives UTF-8 text. An empty line counts in the numbering and is otherwise ignored. */
  convert(body: AsyncIterable<Buffer>, conversion: Conversion): AsyncIterable<Buffer>;
}

export const CONVERTERS: Converter[] = [];

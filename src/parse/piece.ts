import type { OffsetTally } from "./time/offsets.ts";

/** One host and program in a log that several share. */
export interface Speaker {
  host?: string;
  tag: string;
}

/** Something that a line says about the clock. `row` counts within the piece: that line's, or for a note of journalctl's the next one's. */
export type Mark = { row: number } & (
  | { is: "boot" }
  /** journalctl's note that the host booted at some time since the row before. */
  | { is: "rebooted" }
  /** The kernel tells the time of day, in a line that counts from boot. */
  | { is: "anchor"; utc: number }
  /** Without `byMs`, the line says only that the clock was set. */
  | { is: "step"; byMs?: number }
  /** journalctl's heading, with the local time at which the journal ends. */
  | { is: "heading"; end: number; isUtc: boolean }
);

/** What was read from a run of whole lines of one log. All of it adds up the same wherever the log was split. */
export interface Piece {
  /** Within its batch, and once it is stored, among all rows. */
  firstRow: number;
  rowCount: number;
  lines: number;
  /** Lines that were longer than the limit. */
  cutLines: number;
  /** For each kind of Clock, the last time that was written by it. */
  lastStamps: (number | undefined)[];
  speakers: Speaker[];
  /** The offsets of each host's clock that lines state or imply. The log's own host has the empty name. */
  offsets: Map<string, OffsetTally[]>;
  marks: Mark[];
}

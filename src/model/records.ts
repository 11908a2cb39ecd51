import type { Identity } from "./identity.ts";

export const LEVELS = ["none", "debug", "info", "warning", "error", "fatal"] as const;
export type Level = (typeof LEVELS)[number];

/** `assumed`: the zone or year is not stated by the bundle. `neighbour`: taken from a line nearby. */
export const TIME_QUALITIES = ["exact", "assumed", "neighbour", "none"] as const;
export type TimeQuality = (typeof TIME_QUALITIES)[number];

/** The year of times when no input gives one. A leap year, so that 29 February exists. */
export const UNKNOWN_YEAR = 2000;

/** One speaker in one file: a journal has a source for each host and program in it. */
export interface Source extends Identity {
  id: number;
  path: string;
  /** Rows in `records`, after lines that another file also holds were taken out. */
  lines: number;
  firstTime?: number;
  lastTime?: number;
  /** The quality of most of its own times. */
  timeQuality: TimeQuality;
}

/** One line of a log. A record is a first line and the continuation lines that follow it. */
export interface LogLine {
  source: number;
  line: number;
  /** Part of a stack trace or another tail of the record above, whose time and level it shares. */
  continues: boolean;
  time?: number;
  timeQuality: TimeQuality;
  level: Level;
  /** An unsigned integer in decimal. */
  pattern: string;
  /** What the program wrote, its own header included, without the envelope of a journal or container runtime. */
  text: string;
}

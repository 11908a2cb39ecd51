// What the readers of metrics give: series as one file states them, before anything is known of the rest of the input.
import type { Measure, Unit } from "../../model/series.ts";
import type { OffsetTally } from "../time/offsets.ts";
import type { Clock } from "../time/stamp.ts";

/** Series that share a file, a writer and a clock. A file of several days' sar reports holds one for each day. */
export interface Recording {
  form: "table" | "sar" | "sadf" | "sa" | "prometheus";
  clock: Clock;
  /** The host's name, as the file states it. */
  host?: string;
  /** What stands above a table. */
  title?: string;
  /** Set where times count from a midnight: the days that its date can mean, likeliest first. Empty without a date. */
  days?: number[];
  dayOfMonth?: number;
  /** When a scrape says it was made. */
  scrapedAt?: number;
  /** How far the host's own clock was from UTC, where the file holds both. */
  offsets?: OffsetTally[];
}

export interface Heading {
  name: string;
  labels?: Record<string, string>;
  line?: number;
  measure?: Measure;
  /** Where the values show it. */
  unit?: Unit;
  device?: string;
  isCounter?: boolean;
}

export interface Track {
  readonly heading: Heading;
  /** `time` is in microseconds on the recording's clock, or NaN in a scrape without times. `line` is 0 in a binary file. */
  add(time: number, value: number, line: number): void;
}

export interface SeriesSink {
  /** The series that follow belong to this recording. */
  begin(recording: Recording): void;
  /** Gives nothing once there are too many series. */
  track(heading: Heading): Track | undefined;
  problem(text: string): void;
}

export interface SeriesFile {
  path: string;
  /** The start of its text, cleaned. */
  head: string;
  body: AsyncIterable<Buffer>;
  firstLine: number;
}

export type SeriesReader = (file: SeriesFile, sink: SeriesSink) => Promise<void>;

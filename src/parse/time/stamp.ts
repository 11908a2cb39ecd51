/** What a written time leaves unsaid. */
export const Clock = {
  none: 0,
  /** It states its zone. */
  absolute: 1,
  /** A date and a time of day, in no stated zone. */
  local: 2,
  /** As `local`, with no year either. It is counted in UNKNOWN_YEAR. */
  yearless: 3,
  /** Time since boot. */
  uptime: 4,
} as const;
export type Clock = (typeof Clock)[keyof typeof Clock];

/** A time as a line writes it. Within src/parse, times are whole microseconds, which a double holds exactly. */
export interface Stamp {
  clock: Clock;
  micros: number;
  /** Minutes ahead of UTC, where the line writes a number for it. */
  offset?: number;
}

export const SECOND = 1e6;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

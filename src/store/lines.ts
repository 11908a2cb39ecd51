import { LEVELS, TIME_QUALITIES, type LogLine } from "../model/records.ts";
import { maskSecrets, PRIVATE_KEY_MASK } from "../redact/secrets.ts";

/** The select list over `records` that `toLogLine` expects. */
export const LINE_COLUMNS = `source, line, continues, epoch_us(time) / 1000 AS time_ms, time_quality, level,
  pattern::VARCHAR AS pattern_id, secret, text`;

export interface LineRow {
  source: number;
  line: number;
  continues: boolean;
  time_ms: number | null;
  time_quality: number;
  level: number;
  pattern_id: string;
  secret: boolean;
  text: string;
}

export function toLogLine(row: LineRow): LogLine {
  return {
    source: row.source,
    line: row.line,
    continues: row.continues,
    time: row.time_ms ?? undefined,
    timeQuality: TIME_QUALITIES[row.time_quality] ?? "none",
    level: LEVELS[row.level] ?? "none",
    pattern: row.pattern_id,
    text: row.secret ? PRIVATE_KEY_MASK : maskSecrets(row.text),
  };
}

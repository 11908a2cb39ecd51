// The questions of `logs` and `patterns`. Text comes back as it is stored: the caller decides about masking.
import type { DuckDBValue } from "@duckdb/node-api";
import { LEVELS, type Level } from "../model/records.ts";
import { UserError } from "../model/user-error.ts";
import { LINE_COLUMNS, type LineRow } from "../store/lines.ts";
import type { Store } from "../store/store.ts";

export interface LineFilter {
  /** Ids of sources. Without it, all count. */
  sources?: number[];
  since?: number;
  until?: number;
  /** This level and those above it. */
  level?: Level;
  /** A regular expression, in RE2's syntax. */
  grep?: string;
  ignoreCase?: boolean;
  pattern?: string;
}

export interface PatternCount {
  pattern: string;
  template: string;
  secret: boolean;
  level: number;
  count: number;
  firstTime: number | null;
  lastTime: number | null;
  sources: number[];
}

const IN_TIME_ORDER = "time_ms NULLS LAST, source, line";

function among(sources: number[]): string {
  return sources.length > 0 ? `source IN (${sources.join()})` : "false";
}

export async function checkExpression(store: Store, expression: string): Promise<void> {
  await store.query("SELECT regexp_matches('', ?)", [expression]).catch((error: Error) => {
    throw new UserError(`--grep is not a regular expression in RE2's syntax: ${error.message.replace(/^.*?: /, "")}.`);
  });
}

async function toCondition(store: Store, filter: LineFilter): Promise<[string, Record<string, DuckDBValue>]> {
  const conditions = ["true"];
  const values: Record<string, DuckDBValue> = {};
  const add = (condition: string, name: string, value: DuckDBValue): void => {
    conditions.push(condition);
    values[name] = value;
  };
  const microseconds = (time: number): bigint => BigInt(Math.round(time * 1000));
  if (filter.sources) conditions.push(among(filter.sources));
  if (filter.since !== undefined) add("time >= make_timestamp($since::BIGINT)", "since", microseconds(filter.since));
  if (filter.until !== undefined) add("time <= make_timestamp($until::BIGINT)", "until", microseconds(filter.until));
  if (filter.level) add("level >= $level", "level", LEVELS.indexOf(filter.level));
  if (filter.pattern) add("pattern = TRY_CAST($pattern AS BIGINT)", "pattern", filter.pattern);
  if (filter.grep) {
    await checkExpression(store, filter.grep);
    add(`regexp_matches(text, $grep, '${filter.ignoreCase ? "i" : "c"}')`, "grep", filter.grep);
  }
  return [conditions.join(" AND "), values];
}

/** In time order, with lines that have no time at the end. `tail` keeps only so many of the last. */
export async function* searchLines(store: Store, filter: LineFilter, tail?: number): AsyncIterable<LineRow[]> {
  const [condition, values] = await toCondition(store, filter);
  const last = tail === undefined ? "" : `ORDER BY time_ms DESC NULLS FIRST, source DESC, line DESC LIMIT ${tail}`;
  yield* store.stream<LineRow>(
    `FROM (SELECT ${LINE_COLUMNS} FROM records WHERE ${condition} ${last}) ORDER BY ${IN_TIME_ORDER}`,
    values,
  );
}

/** The lines from `first` to `last` of one file, given by its sources, in the file's order. */
export function linesBetween(store: Store, sources: number[], first: number, last: number): Promise<LineRow[]> {
  return store.query<LineRow>(
    `SELECT ${LINE_COLUMNS} FROM records WHERE ${among(sources)} AND line BETWEEN ? AND ? ORDER BY line`,
    [first, last],
  );
}

/** The most frequent first. A stack trace counts as one record, under its first line. */
export async function* countPatterns(store: Store, filter: LineFilter, limit?: number): AsyncIterable<PatternCount[]> {
  const [condition, values] = await toCondition(store, filter);
  yield* store.stream<PatternCount>(
    `SELECT pattern::VARCHAR AS pattern, template, counted.* EXCLUDE (pattern)
     FROM (
       SELECT pattern, bool_or(secret) AS secret, max(level) AS level, count(*)::DOUBLE AS count,
         epoch_us(min(time)) / 1000 AS "firstTime", epoch_us(max(time)) / 1000 AS "lastTime",
         list(DISTINCT source) AS sources
       FROM records WHERE ${condition} AND NOT continues GROUP BY pattern
     ) counted JOIN (SELECT pattern, template FROM patterns) USING (pattern)
     ORDER BY count DESC, template ${limit === undefined ? "" : `LIMIT ${limit}`}`,
    values,
  );
}

import type { DuckDBValue } from "@duckdb/node-api";
import type { Manifest } from "../model/manifest.ts";

/**
 * An open store. Its tables, each with a `bundle` column, are visible to `query` as:
 *
 *   records   source INTEGER, line INTEGER, continues BOOLEAN, time TIMESTAMP (UTC, null if none),
 *             time_quality UTINYINT and level UTINYINT (indexes into TIME_QUALITIES and LEVELS),
 *             shape UBIGINT, secret BOOLEAN (a line of a private key), text VARCHAR
 *   shapes    shape, pattern UBIGINT, template VARCHAR: the whole line with only its words that hold a digit masked,
 *             so a phrase of digit-free words is in a line exactly when it is in that line's shape
 *   patterns  pattern, template (readable: names and values masked too), level, count, first_time, last_time
 *   sources, objects, events, configs: the fields of Source, ApiObject, ApiEvent and Config in snake case;
 *             objects and events also have `current`, false for those of an older snapshot
 */
export interface Store {
  readonly folder: string;
  readonly manifest: Manifest;
  /** Only for files under src/store. Rows come back as JavaScript values; cast counts so that they are not BigInts. */
  query<Row>(sql: string, values?: Record<string, DuckDBValue> | DuckDBValue[]): Promise<Row[]>;
  /** Closes the database, and removes the folder if it is temporary. */
  close(): Promise<void>;
}

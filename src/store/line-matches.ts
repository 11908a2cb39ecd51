import type { DuckDBValue } from "@duckdb/node-api";
import type { LogLine } from "../model/records.ts";
import { sqlText } from "./database.ts";
import { LINE_COLUMNS, toLogLine, type LineRow } from "./lines.ts";
import { PhraseFinder } from "./phrase-finder.ts";
import type { Store } from "./store.ts";

export interface LineQuery {
  phrases: string[];
  matches?: string;
  excludes?: string;
  /** An index into LEVELS. */
  lowestLevel?: number;
  /** The groups of `matches` whose values keep runs apart. Asked only of a query that some line could match. */
  keyGroups(): number[];
  /** Queries that take a line first, so that it is not counted twice. */
  yieldsTo: number[];
}

/** Lines of one query, source and key that follow each other closely. */
export interface LineRun {
  query: number;
  source: number;
  start?: number;
  end?: number;
  count: number;
  /** The query had too many keys, and this run stands for several. */
  mixesKeys: boolean;
  /** The first three and the last. `unmasked` is only for capturing from. */
  lines: (LogLine & { unmasked: string })[];
}

export type RunSpan = Pick<LineRun, "query" | "source" | "start" | "end">;

export interface LineMatches {
  /** Ordered by query, source and time. Lines that lie in `except` are not counted. */
  runs(queries: number[], except: RunSpan[]): Promise<LineRun[]>;
  close(): Promise<void>;
}

const GAP_MS = 120_000;
/** For each query. Beyond these, the rarest keys share a run and the shortest gaps are bridged; no line is lost. */
const MAX_KEYS = 1000;
const MAX_GAPS = 2000;
/** Candidate lines are copied once if they are this small, and otherwise read again for their quotes. */
const MAX_COPIED_BYTES = 64 * 2 ** 20;
const CANDIDATES_PER_INSERT = 20_000;

let searches = 0;

/** A phrase of whole words is in a line only if its shape is in the line's shape. */
function shapeOf(phrase: string): string {
  return phrase.replace(/[A-Za-z\d]+/g, (word) => (/\d/.test(word) ? "0" : word));
}

/** Fills a table with each shape and query that could match, and returns those queries. */
async function findCandidates(store: Store, table: string, queries: LineQuery[]): Promise<number[]> {
  const finder = new PhraseFinder(
    queries.flatMap(({ phrases }, query) => phrases.map((phrase): [string, number] => [shapeOf(phrase), query])),
  );
  const live = new Set<number>();
  const found: { shape: string; query: number; bytes: number }[] = [];
  const rows = rowsOf("$found", { shape: "BIGINT", query: "INTEGER", bytes: "INTEGER" });
  await store.query(`CREATE TABLE ${table} (shape BIGINT, query INTEGER, bytes INTEGER)`);
  const flush = (): Promise<unknown> =>
    store.query(`INSERT INTO ${table} FROM ${rows}`, { found: JSON.stringify(found.splice(0)) });
  for await (const shapes of store.stream<{ shape: bigint; template: string }>("SELECT shape, template FROM shapes")) {
    for (const { shape, template } of shapes) {
      for (const query of finder.find(template)) {
        live.add(query);
        found.push({ shape: String(shape), query, bytes: template.length });
      }
    }
    if (found.length >= CANDIDATES_PER_INSERT) await flush();
  }
  await flush();
  return [...live].sort((a, b) => a - b);
}

/** Tests every line of the store against every query, in one pass over the lines whose shape can match. */
export async function matchLines(store: Store, queries: LineQuery[]): Promise<LineMatches> {
  const suffix = ++searches;
  const [candidates, lines, hits] = [`candidates_${suffix}`, `lines_${suffix}`, `hits_${suffix}`];
  const live = await findCandidates(store, candidates, queries);
  const [size] = await store.query<{ bytes: number | null }>(
    `SELECT sum(bytes)::DOUBLE AS bytes FROM records JOIN (SELECT DISTINCT shape, bytes FROM ${candidates}) USING (shape)`,
  );
  const kind = (size?.bytes ?? 0) <= MAX_COPIED_BYTES ? "TABLE" : "VIEW";
  await store.query(
    `CREATE ${kind} ${lines} AS SELECT * FROM records SEMI JOIN ${candidates} USING (shape) WHERE NOT secret`,
  );
  const { test, key, values } = expressions(queries, live);
  // Lines that were escaped inside one physical line share its number, so the text's hash completes their identity.
  await store.query(
    `CREATE TABLE ${hits} AS
     SELECT query, source, line, hash(text) AS digest, epoch_us(time) / 1000 AS "at", ${key} AS key
     FROM ${lines} JOIN ${candidates} USING (shape) WHERE ${test}`,
    values,
  );
  return {
    runs: (wanted, except) =>
      readRuns(
        store,
        { hits, lines },
        wanted.filter((query) => live.includes(query)),
        except,
      ),
    async close() {
      await store.query(`DROP TABLE ${hits}; DROP ${kind} ${lines}; DROP TABLE ${candidates}`);
    },
  };
}

function rowsOf(parameter: string, columns: Record<string, string>): string {
  return `(SELECT unnest(from_json(${parameter}::VARCHAR, '${JSON.stringify([columns])}'), recursive := true))`;
}

/** One CASE with constant expressions, because DuckDB compiles an expression that comes from a column for every row. */
function expressions(queries: LineQuery[], live: number[]): { test: string; key: string; values: DuckDBValue[] } {
  const values: DuckDBValue[] = [];
  const bind = (value: string): string => `$${values.push(value)}::VARCHAR`;
  function testOf({ phrases, matches, excludes, lowestLevel }: LineQuery): string {
    return [
      `(${phrases.map((phrase) => `contains(text, ${bind(phrase)})`).join(" OR ")})`,
      lowestLevel && `(level = 0 OR level >= ${lowestLevel})`,
      matches && `regexp_matches(text, ${bind(matches)})`,
      excludes && `NOT regexp_matches(text, ${bind(excludes)})`,
    ]
      .filter(Boolean)
      .join(" AND ");
  }
  const tests = new Map(live.map((query) => [query, testOf(queries[query]!)]));
  const testCases = live.map((query) => {
    const earlier = queries[query]!.yieldsTo.filter((other) => tests.has(other));
    return `WHEN ${query} THEN ${[tests.get(query), ...earlier.map((other) => `NOT (${tests.get(other)})`)].join(" AND ")}`;
  });
  const keyCases = live.flatMap((query) => {
    const [matches, keyGroups] = [queries[query]!.matches, queries[query]!.keyGroups()];
    if (matches === undefined || keyGroups.length === 0) return [];
    const names = Array.from({ length: Math.max(...keyGroups) }, (_, index) => `'g${index + 1}'`);
    const groups = `regexp_extract(text, ${sqlText(matches)}, [${names.join(", ")}])`;
    // Capturing is the slow part, and through a lambda it is done once for all groups.
    const key = `hash(${keyGroups.map((group) => `found.g${group}`).join(", ")})`;
    return `WHEN ${query} THEN list_transform([${groups}], lambda found: ${key})[1]`;
  });
  return {
    test: `CASE query WHEN -1 THEN false ${testCases.join(" ")} END`,
    key: `CASE query WHEN -1 THEN 0::UBIGINT ${keyCases.join(" ")} ELSE 0::UBIGINT END`,
    values,
  };
}

type QuoteRow = LineRow & {
  run: number;
  run_query: number;
  run_start: number | null;
  run_end: number | null;
  run_count: number;
  mixes_keys: boolean;
  unmasked: string;
};

async function readRuns(
  store: Store,
  { hits, lines }: { hits: string; lines: string },
  wanted: number[],
  except: RunSpan[],
): Promise<LineRun[]> {
  if (wanted.length === 0) return [];
  // A slot is as long as the gap, so no gap hides inside one, and only slots have to be sorted, never lines.
  const rows = await store.query<QuoteRow>(
    `WITH spans AS ${rowsOf("$spans", { query: "INTEGER", source: "INTEGER", start: "DOUBLE", end: "DOUBLE" })},
     span_slots AS (
       SELECT *, unnest(generate_series(${slotOf("start")}, ${slotOf('"end"')})) AS slot FROM spans),
     excepted AS (
       SELECT h.source, line, digest FROM ${hits} h JOIN span_slots s
       ON h.query = s.query AND h.source = s.source AND ${slotOf('h."at"')} = s.slot
       WHERE h."at" IS NULL OR h."at" BETWEEN s.start AND s."end"),
     kept AS NOT MATERIALIZED (
       SELECT * FROM ${hits} ANTI JOIN excepted USING (source, line, digest) WHERE query IN (${wanted.join(", ")})),
     common_keys AS (
       SELECT query, source, key, key AS own_key FROM kept GROUP BY query, source, key
       QUALIFY row_number() OVER (PARTITION BY query ORDER BY count(*) DESC, source, key) <= ${MAX_KEYS}),
     slots AS (
       SELECT query, source, own_key, "at" IS NULL AS untimed, min("at") AS first_at, max("at") AS last_at,
              count(*) AS n, min(key) AS low_key, max(key) AS high_key, min(place, 3) AS firsts, max(place) AS final
       FROM (SELECT *, {t: coalesce("at", 0), line: line, digest: digest} AS place FROM kept)
       LEFT JOIN common_keys USING (query, source, key)
       GROUP BY query, source, own_key, untimed, ${slotOf('"at"')}),
     gaps AS (
       SELECT *, first_at - lag(last_at) OVER (PARTITION BY query, source, own_key, untimed ORDER BY first_at) AS gap
       FROM slots),
     breaks AS (
       SELECT *, coalesce(gap > ${GAP_MS}, false) AND row_number() OVER (
         PARTITION BY query ORDER BY gap DESC NULLS LAST, source, own_key, first_at) <= ${MAX_GAPS} AS is_break
       FROM gaps),
     numbered AS (
       SELECT *, sum(is_break::INTEGER) OVER (PARTITION BY query, source, own_key, untimed ORDER BY first_at) AS nth
       FROM breaks),
     runs AS (
       SELECT row_number() OVER (ORDER BY query, source, min(firsts[1]))::INTEGER AS run, query AS run_query,
              source AS run_source, min(first_at) AS run_start, max(last_at) AS run_end, sum(n)::DOUBLE AS run_count,
              min(low_key) <> max(high_key) AS mixes_keys,
              list_distinct(list_append(list_sort(flatten(list(firsts)))[1:3], max(final))) AS places
       FROM numbered GROUP BY query, source, own_key, untimed, nth),
     quotes AS (SELECT * EXCLUDE (places), unnest(places) AS place FROM runs)
     SELECT DISTINCT ON (run, place) run, run_query, run_start, run_end, run_count, mixes_keys,
            records.text AS unmasked, ${LINE_COLUMNS}
     FROM ${lines} records JOIN quotes
     ON records.source = run_source AND records.line = place.line AND hash(records.text) = place.digest
     ORDER BY run, place`,
    { spans: JSON.stringify(except.map(({ query, source, start, end }) => ({ query, source, start, end }))) },
  );
  const runs = new Map<number, LineRun>();
  for (const row of rows) {
    const line = { ...toLogLine(row), unmasked: row.unmasked };
    const run = runs.get(row.run) ?? {
      query: row.run_query,
      source: line.source,
      start: row.run_start ?? undefined,
      end: row.run_end ?? undefined,
      count: row.run_count,
      mixesKeys: row.mixes_keys,
      lines: [],
    };
    run.lines.push(line);
    runs.set(row.run, run);
  }
  return [...runs.values()];
}

function slotOf(time: string): string {
  return `coalesce(floor(${time} / ${GAP_MS}), -1)::BIGINT`;
}

import { setImmediate } from "node:timers/promises";
import { isAmong, jsonRows, sqlText } from "../../store/database.ts";
import { isLineOf, PLACE, readRuns, type LineRun, type RunRequest } from "./line-runs.ts";
import { PhraseFinder } from "./phrase-finder.ts";
import type { Store } from "../../store/store.ts";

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

export interface LineMatches {
  runs(request: RunRequest): Promise<LineRun[]>;
  close(): Promise<void>;
}

const CANDIDATES_PER_INSERT = 20_000;
/** The same for lines that differ only in the date and time of a klog header, which no rule has a use for. */
const MESSAGE = `CASE WHEN text LIKE '_____ __:__:__.______ %' THEN hash(level, shape, ascii(text), text[22:])
  ELSE hash(level, text) END`;

let searches = 0;

/** A phrase of whole words is in a line only if its shape is in the line's shape. */
function shapeOf(phrase: string): string {
  return phrase.replace(/[A-Za-z\d]+/g, (word) => (/\d/.test(word) ? "0" : word));
}

type Phrase = [phrase: string, query: number];
type Candidate = { shape: string; query: number };

/** The shape of `x509` or of an address is in nearly every line, and would spare no line its test. */
function isShapeless([phrase]: Phrase): boolean {
  return !/[A-Za-z]/.test(shapeOf(phrase));
}

async function searchLines(store: Store, phrases: Phrase[]): Promise<Candidate[]> {
  if (phrases.length === 0) return [];
  const tests = phrases.map(([phrase]) => `contains(text, ${sqlText(phrase)})`);
  const queries = phrases.map(([, query], index) => `CASE WHEN ${tests[index]} THEN ${query} END`);
  return store.query<Candidate>(
    `SELECT DISTINCT shape::VARCHAR AS shape, query
     FROM (SELECT shape, unnest([${queries.join(", ")}]) AS query FROM records WHERE ${tests.join(" OR ")})
     WHERE query IS NOT NULL`,
  );
}

/** Fills a table with each shape and query that could match, and returns those queries. */
async function findCandidates(store: Store, table: string, queries: LineQuery[]): Promise<number[]> {
  const phrases = queries.flatMap(({ phrases: own }, query) => own.map((phrase): Phrase => [phrase, query]));
  const shaped = phrases.filter((phrase) => !isShapeless(phrase));
  const finder = new PhraseFinder(shaped.map(([phrase, query]) => [shapeOf(phrase), query]));
  const found = await searchLines(store, phrases.filter(isShapeless));
  const live = new Set(found.map(({ query }) => query));
  await store.query(`CREATE TABLE ${table} (shape BIGINT, query INTEGER)`);
  const flush = (): Promise<unknown> =>
    store.query(`INSERT INTO ${table} FROM ${jsonRows(found.splice(0), { shape: "BIGINT", query: "INTEGER" })}`);
  for await (const shapes of store.stream<{ shape: bigint; template: string }>("SELECT shape, template FROM shapes")) {
    for (const { shape, template } of shapes) {
      for (const query of finder.find(template)) {
        live.add(query);
        found.push({ shape: String(shape), query });
      }
    }
    if (found.length >= CANDIDATES_PER_INSERT) await flush();
  }
  await flush();
  return [...live].sort((a, b) => a - b);
}

/** Finds each query's lines. Its phrases are sought once for each shape, and its expressions tried once for each message. */
export async function matchLines(store: Store, queries: LineQuery[]): Promise<LineMatches> {
  const suffix = ++searches;
  const [candidates, lines, hits] = [`candidates_${suffix}`, `lines_${suffix}`, `hits_${suffix}`];
  const live = await findCandidates(store, candidates, queries);
  const { test, key } = expressions(queries, live);
  // As a WHERE, the test would become part of the join, which tries it on a few rows at a time and takes twice as long.
  const tested = store.query(
    `CREATE TABLE ${lines} AS
     SELECT source, ${PLACE} AS place, epoch_us(time) / 1000 AS "at", ${MESSAGE} AS message
     FROM records WHERE ${isAmong("shape", `SELECT shape FROM ${candidates}`)} AND NOT secret;

     CREATE TABLE ${hits} AS
     WITH examples AS (SELECT first(source) AS source, first(place) AS place FROM ${lines} GROUP BY message),
     verdicts AS MATERIALIZED (
       SELECT ${MESSAGE} AS message, query, max(CASE WHEN ${test} THEN ${key} END) AS key
       FROM (FROM records WHERE ${isLineOf("examples")}) JOIN ${candidates} USING (shape)
       GROUP BY message, query HAVING key IS NOT NULL)
     SELECT query, source, place, "at", key FROM ${lines} JOIN verdicts USING (message);

     DROP TABLE ${lines}; DROP TABLE ${candidates}`,
  );
  // The caller has other work to do meanwhile, and hears of a failure when it asks for runs.
  tested.catch(() => {});
  await setImmediate();
  return {
    async runs(request) {
      await tested;
      return readRuns(store, hits, { ...request, queries: request.queries.filter((query) => live.includes(query)) });
    },
    async close() {
      await store.query(`DROP TABLE ${hits}`);
    },
  };
}

/** One CASE with constant expressions, because DuckDB compiles an expression that comes from a column for every row. */
function expressions(queries: LineQuery[], live: number[]): { test: string; key: string } {
  function testOf({ phrases, matches, excludes, lowestLevel }: LineQuery): string {
    return [
      `(${phrases.map((phrase) => `contains(text, ${sqlText(phrase)})`).join(" OR ")})`,
      lowestLevel && `(level = 0 OR level >= ${lowestLevel})`,
      matches && `regexp_matches(text, ${sqlText(matches)})`,
      excludes && `NOT regexp_matches(text, ${sqlText(excludes)})`,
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
  };
}

import { DuckDBInstance } from "@duckdb/node-api";
import fc from "fast-check";
import { expect, it } from "vitest";
import { packTrace, pathsOf, unpackTrace } from "../../src/report/metrics/trace.ts";
import { readTellingSample, readTraces } from "../../src/report/queries/traces.ts";
import type { Store } from "../../src/store/store.ts";

const MINUTE = 60_000;
const START = Date.UTC(2024, 2, 12);
const database = await (await DuckDBInstance.create(":memory:", { threads: "1" })).connect();

/** One series with a sample a minute, but for those that are null. */
async function storeOf(values: (number | null)[]) {
  const rows = values.flatMap((value, index) =>
    value === null ? [] : `(${START + index * MINUTE}, ${value}, ${index + 1})`,
  );
  await database.run(`CREATE OR REPLACE TABLE samples AS
    SELECT 1 AS series, epoch_ms(ms) AS time, value::DOUBLE AS value, 'sar12' AS path, line
    FROM (VALUES ${rows.join()}) AS given (ms, value, line)`);
  const query = async (sql: string, bound?: never) => (await database.runAndReadAll(sql, bound)).getRowObjectsJS();
  const stream = async function* (sql: string) {
    yield await query(sql);
  };
  return { query, stream } as unknown as Store;
}

const minutes = (from: number, to: number) => ({ start: START + from * MINUTE, end: START + to * MINUTE });

it("keeps every value between the low and the high of one bucket, however a series is thinned", async () => {
  const values = fc.array(fc.integer({ min: -99, max: 999 }), { minLength: 2, maxLength: 200, size: "max" });
  const width = fc.integer({ min: 1, max: 50 * MINUTE });
  await fc.assert(
    fc.asyncProperty(values, fc.nat(100), width, width, async (samples, from, fine, coarse) => {
      const traces = await readTraces(await storeOf(samples), [
        { series: 1, focus: minutes(from, from + 30), fine, coarse },
      ]);
      const trace = unpackTrace({ type: "count", name: "", ...packTrace(traces.get(1)!) });
      expect(trace).toHaveLength(1);
      let held = 0;
      for (const { start, end, low, high } of trace[0]!) {
        const own = samples.slice((start - START) / MINUTE, (end - START) / MINUTE + 1);
        expect([low, high]).toEqual([Math.min(...own), Math.max(...own)]);
        held += own.length;
      }
      expect(held).toBe(samples.length);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it.each([1, 10 * MINUTE])("breaks the line at a gap, and not at one lost sample, in buckets of %d ms", async (fine) => {
  const store = await storeOf([...Array(29).fill(1), null, ...Array(30).fill(1), ...Array(40).fill(null), 7]);
  const trace = (await readTraces(store, [{ series: 1, focus: minutes(0, 100), fine, coarse: 0 }])).get(1)!;
  expect(trace.map((run) => ({ start: run[0]!.start, end: run.at(-1)!.end }))).toEqual([
    minutes(0, 59),
    minutes(100, 100),
  ]);
  const { line } = pathsOf(trace, (time) => (time - START) / MINUTE, Number);
  expect(line).toMatch(/ 59 1h0M100 7h0$/);
});

it("marks the sample that is quoted, or else the highest of the span", async () => {
  const store = await storeOf([99, 1, 5, 9, 2]);
  expect(await readTellingSample(store, 1, [], minutes(1, 4))).toMatchObject({ value: 9, line: 4, path: "sar12" });
  expect(await readTellingSample(store, 1, [START + 2 * MINUTE], minutes(1, 4))).toMatchObject({ value: 5 });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { stretchesAbove, stretchesRisen } from "../../src/diagnose/observe/metrics/stretches.ts";
import type { Series } from "../../src/model/series.ts";

const SERIES: Series = { id: 0, name: "latency", unit: "milliseconds", samples: 0, path: "a.csv" };
const RISE = { times: 2, by: 5 };
const STEP = 15_000;
const samplesOf = (values: number[]) => values.map((value, index) => ({ time: index * STEP, value, path: "a.csv" }));
const calm = (minLength: number) => fc.array(fc.integer({ min: 10, max: 14 }), { minLength, maxLength: 80 });

test("a rise is found from its first sample to its last, however much of the series it takes up", () => {
  const high = fc.array(fc.integer({ min: 100, max: 900 }), { minLength: 4, maxLength: 200 });
  fc.assert(
    fc.property(calm(4), high, calm(3), (before, during, after) => {
      const found = stretchesRisen(SERIES, samplesOf([...before, ...during, ...after]), RISE);
      const [start, end] = [before.length - 1, before.length + during.length - 1].map((index) => index * STEP);
      expect(found).toMatchObject([{ start, end, isOpen: false }]);
    }),
    { seed: 1 },
  );
});

test("a spike of up to three samples is no rise", () => {
  const spike = fc.array(fc.integer({ min: 100, max: 9000 }), { maxLength: 3 });
  fc.assert(
    fc.property(calm(4), spike, calm(0), (before, during, after) => {
      expect(stretchesRisen(SERIES, samplesOf([...before, ...during, ...after]), RISE)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("a stretch goes on through a brief dip, and not through a gap in the samples", () => {
  const dipping = samplesOf([5, 95, 95, 40, 95, 95]);
  expect(stretchesAbove(SERIES, dipping, 90)).toMatchObject([{ start: 0, end: 5 * STEP, isOpen: true }]);
  const broken = samplesOf(Array(20).fill(95)).toSpliced(5, 10);
  expect(stretchesAbove(SERIES, broken, 90)).toMatchObject([{ end: 4 * STEP }, { start: 14 * STEP }]);
});

// Thins series inside the database, so that a month of samples never reaches JavaScript.
import { addTo } from "../../model/lists.ts";
import type { Sample } from "../../model/series.ts";
import type { Store } from "../../store/store.ts";
import type { Span } from "../format.ts";
import type { Bucket, Trace } from "../metrics/trace.ts";

/** One sample may be late or lost. Where two in a row are, the line is broken. */
const GAP_IN_INTERVALS = 2.5;

/** The widths of a series' buckets, in milliseconds: inside the focus, and outside it, where 0 leaves the samples out. */
export interface Thinning {
  series: number;
  focus: Span;
  fine: number;
  coarse: number;
}

type CountedBucket = Bucket & { count: number };

/** The median time from one sample to the next. */
function usualInterval(buckets: CountedBucket[]): number {
  const intervals = buckets.flatMap(({ start, end, count }, index) => {
    if (end > start) return (end - start) / (count - 1);
    return index > 0 ? start - buckets[index - 1]!.end : [];
  });
  return intervals.sort((left, right) => left - right)[Math.floor((intervals.length - 1) / 2)] ?? Infinity;
}

function splitAtGaps(buckets: CountedBucket[]): Trace {
  const longest = GAP_IN_INTERVALS * usualInterval(buckets);
  const trace: Trace = [];
  buckets.forEach(({ start, end, low, high }, index) => {
    if (index === 0 || start - buckets[index - 1]!.end > longest) trace.push([]);
    trace.at(-1)!.push({ start, end, low, high });
  });
  return trace;
}

/** Each bucket keeps its lowest and its highest value, so no peak is lost. By the series' id. */
export async function readTraces(store: Store, thinnings: Thinning[]): Promise<Map<number, Trace>> {
  if (thinnings.length === 0) return new Map();
  const plans = thinnings.map(({ series, focus, fine, coarse }) => {
    const times = [Math.floor(focus.start), Math.ceil(focus.end), Math.ceil(fine), Math.ceil(coarse)];
    return `(${series}, ${times.map((time) => `${time}::BIGINT`).join()})`;
  });
  const batches = store.stream<CountedBucket & { series: number }>(
    `WITH plans (series, focus_start, focus_end, fine, coarse) AS (VALUES ${plans.join()}),
     placed AS (
       SELECT series, epoch_ms(time) AS ms, value, fine, coarse,
         CASE WHEN ms < focus_start THEN -1 WHEN ms > focus_end THEN 1 ELSE 0 END AS side
       FROM samples JOIN plans USING (series) WHERE time IS NOT NULL AND isfinite(value))
     SELECT series, min(ms)::DOUBLE AS start, max(ms)::DOUBLE AS "end", min(value) AS low, max(value) AS high,
       count(*)::INTEGER AS count
     FROM placed WHERE side = 0 OR coarse > 0
     GROUP BY series, side, ms // if(side = 0, fine, coarse) ORDER BY series, start`,
  );
  const buckets = new Map<number, CountedBucket[]>();
  for await (const rows of batches) for (const row of rows) addTo(buckets, row.series, row);
  return new Map([...buckets].map(([series, own]) => [series, splitAtGaps(own)]));
}

/** The first of these times that has a sample, or else the highest sample of the span. */
export async function readTellingSample(
  store: Store,
  series: number,
  times: number[],
  { start, end }: Span,
): Promise<Sample | undefined> {
  const [sample] = await store.query<Omit<Sample, "line"> & { line: number | null }>(
    `SELECT epoch_ms(time)::DOUBLE AS time, value, path, line FROM samples
     WHERE series = ? AND isfinite(value) AND epoch_ms(samples.time) BETWEEN ? AND ?
     ORDER BY list_position([${times.map(Math.floor).join()}]::BIGINT[], epoch_ms(samples.time)) NULLS LAST,
       value DESC, samples.time, path, line
     LIMIT 1`,
    [series, BigInt(Math.floor(start)), BigInt(Math.ceil(end))],
  );
  return sample && { ...sample, line: sample.line ?? undefined };
}

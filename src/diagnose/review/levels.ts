// Where a metric stands, for the readings that judge one.
import type { Series } from "../../model/series.ts";
import { quoteSample, type SampleRow } from "../../rules/match-metrics.ts";
import type { Quote } from "../../rules/signal.ts";
import type { Store } from "../../store/store.ts";

export interface Level {
  series: Series;
  last: { value: number; quote: Quote };
  /** The sample in the middle by value, which one bad minute does not move. */
  median: { value: number; quote: Quote };
}

export async function readLevels(store: Store, all: Series[]): Promise<Level[]> {
  if (all.length === 0) return [];
  const byId = new Map(all.map((series) => [series.id, series]));
  const rows = await store.query<{ id: number; last: SampleRow; median: SampleRow }>(
    `SELECT series AS id, max(sample) AS last, list(sample ORDER BY value, time)[count(*) // 2 + 1] AS median
     FROM (SELECT series, value, time, {time: epoch_ms(time)::DOUBLE, value: value, path: path, line: line} AS sample
           FROM samples WHERE series IN (${[...byId.keys()].join()}))
     GROUP BY series ORDER BY series`,
  );
  return rows.map(({ id, last, median }) => {
    const series = byId.get(id)!;
    const quoted = (sample: SampleRow): Level["last"] => ({ value: sample.value, quote: quoteSample(series, sample) });
    return { series, last: quoted(last), median: quoted(median) };
  });
}

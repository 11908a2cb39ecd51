import type { Sample, Series } from "../model/series.ts";
import { readTable } from "./read.ts";
import type { Store } from "./store.ts";

export function readSeries(store: Store): Promise<Series[]> {
  return readTable(store, "series");
}

/** The samples of each series in the order of time. Both ends of `window` are in it, and either may be left out. */
export async function readSamples(
  store: Store,
  seriesIds: number[],
  { since, until }: { since?: number; until?: number } = {},
): Promise<Map<number, Sample[]>> {
  const samples = new Map(seriesIds.map((id): [number, Sample[]] => [id, []]));
  if (seriesIds.length === 0) return samples;
  const conditions = [`series IN (${seriesIds.join()})`, "time IS NOT NULL"];
  if (Number.isFinite(since)) conditions.push(`time >= epoch_ms(${Math.ceil(since!)})`);
  if (Number.isFinite(until)) conditions.push(`time <= epoch_ms(${Math.floor(until!)})`);
  const batches = store.stream<Omit<Sample, "line"> & { series: number; line: number | null }>(
    `SELECT series, epoch_ms(time)::DOUBLE AS time, value, path, line FROM samples
     WHERE ${conditions.join(" AND ")} ORDER BY series, time, path, line`,
  );
  for await (const rows of batches) {
    for (const { series, time, value, path, line } of rows) {
      const known = samples.get(series)!;
      // One copy of a path serves all the samples of its file.
      const before = known.at(-1)?.path;
      known.push({ time, value, path: before === path ? before : path, line: line ?? undefined });
    }
  }
  return samples;
}

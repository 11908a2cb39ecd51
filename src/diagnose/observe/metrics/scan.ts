// Reads series a few at a time, and only those that are ever high enough to matter.
import type { Sample, Series } from "../../../model/series.ts";
import { readSamples } from "../../../store/series.ts";
import type { Store } from "../../../store/store.ts";
import type { Stretch } from "./stretches.ts";

/** So many samples are in memory at a time. */
const SAMPLES_IN_A_BATCH = 200_000;

export interface Search {
  series: Series;
  /** A series that stays below this has nothing to find. */
  floor: number;
  find(samples: Sample[]): Stretch[];
}

async function readPeaks(store: Store, searches: Search[]): Promise<Map<number, number>> {
  const ids = searches.map(({ series }) => series.id);
  const rows = await store.query<{ series: number; peak: number }>(
    `SELECT series, max(value) AS peak FROM samples WHERE series IN (${ids.join()}) GROUP BY series`,
  );
  return new Map(rows.map(({ series, peak }) => [series, peak]));
}

function inBatches(searches: Search[]): Search[][] {
  const batches: Search[][] = [];
  let size = Infinity;
  for (const search of searches) {
    if (size + search.series.samples > SAMPLES_IN_A_BATCH) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)!.push(search);
    size += search.series.samples;
  }
  return batches;
}

export async function scan(store: Store, searches: Search[]): Promise<Stretch[]> {
  if (searches.length === 0) return [];
  const peaks = await readPeaks(store, searches);
  const promising = searches.filter(({ series, floor }) => (peaks.get(series.id) ?? -Infinity) >= floor);
  const stretches: Stretch[][] = [];
  for (const batch of inBatches(promising)) {
    const ids = batch.map(({ series }) => series.id);
    const samples = await readSamples(store, ids);
    for (const { series, find } of batch) stretches.push(find(samples.get(series.id)!));
  }
  return stretches.flat();
}

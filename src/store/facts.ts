import type { ApiEvent, ApiObject, Config } from "../model/documents.ts";
import type { Manifest } from "../model/manifest.ts";
import type { Source } from "../model/records.ts";
import type { Series } from "../model/series.ts";
import { readConfigs, readEvents, readObjects, readSources } from "./read.ts";
import { readSeries } from "./series.ts";
import type { Store } from "./store.ts";

/** All that a store holds besides log lines, read once for the rules and the detectors. */
export interface Facts {
  manifest: Manifest;
  sources: Source[];
  objects: ApiObject[];
  /** One that is not `current` is from an older snapshot inside the bundle. */
  events: (ApiEvent & { current?: boolean })[];
  configs: Config[];
  /** Without their samples, which `readSamples` gives. */
  series: Series[];
}

export async function readFacts(store: Store): Promise<Facts> {
  return {
    manifest: store.manifest,
    sources: await readSources(store),
    objects: await readObjects(store),
    events: await readEvents(store),
    configs: await readConfigs(store),
    series: await readSeries(store),
  };
}

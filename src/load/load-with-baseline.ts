import { isStore } from "../store/kept.ts";
import { sharingSecrets } from "../store/shared-secrets.ts";
import type { Store } from "../store/store.ts";
import { loadStore } from "./load-store.ts";

type Options = NonNullable<Parameters<typeof loadStore>[1]>;

/** Closing the store closes its baseline. The baseline is read whole, whatever time the analysis is narrowed to. */
export async function loadWithBaseline(
  inputs: string[],
  { baseline, ...options }: Options & { baseline?: string },
): Promise<{ store: Store; baseline?: Store }> {
  if (baseline === undefined) return { store: await loadStore(inputs, options) };
  const { workers, tmpDir, limits, year, zones, onProgress } = options;
  const clocks = isStore(baseline) ? {} : { year, zones };
  const earlier = await loadStore([baseline], { workers, tmpDir, limits, onProgress, ...clocks });
  try {
    const [store, masked] = sharingSecrets(await loadStore(inputs, options), earlier);
    return { store: { ...store, close: () => store.close().finally(earlier.close) }, baseline: masked };
  } catch (error) {
    await earlier.close();
    throw error;
  }
}

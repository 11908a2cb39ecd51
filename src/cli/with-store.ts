import type { Store } from "../store/store.ts";
import { warn } from "./output.ts";
import { withProgress } from "./progress.ts";
import { type ReadingFlags, toLoadOptions } from "./reading-flags.ts";

/** Opens a kept store, or reads bundles into a temporary one that lasts as long as the work. */
export async function withStore(
  inputs: string[],
  flags: ReadingFlags,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  const [{ loadStore }, { isStore }] = await Promise.all([import("../store/load.ts"), import("../store/kept.ts")]);
  const store = await withProgress((onProgress) => loadStore(inputs, { ...toLoadOptions(flags), onProgress }));
  try {
    // Those of a kept store were shown when it was made, and would only bury each answer.
    if (!inputs.some(isStore)) for (const warning of store.manifest.warnings) warn(`warning: ${warning}`);
    await work(store);
  } finally {
    await store.close();
  }
}

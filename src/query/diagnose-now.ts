import type { Diagnosis } from "../diagnose/diagnose.ts";
import type { Store } from "../store/store.ts";

/** For a bundle, or a store that does not hold what `analyze` concluded. The code is loaded only then. */
export async function diagnoseNow(store: Store): Promise<Diagnosis> {
  const [{ diagnose }, { loadRules }] = await Promise.all([
    import("../diagnose/diagnose.ts"),
    import("../rules/load.ts"),
  ]);
  return diagnose(store, await loadRules({ folders: [], muted: [] }));
}

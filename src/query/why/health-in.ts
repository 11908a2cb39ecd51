import type { Health } from "../../model/health.ts";
import type { Store } from "../../store/store.ts";

/** A kept store holds what `analyze` concluded. Anything else is diagnosed now. */
export async function healthIn(store: Store): Promise<Health> {
  const kept = await (await import("../../store/diagnosis-tables.ts")).readHealth(store);
  if (kept) return kept;
  const [{ diagnose }, { loadRules }] = await Promise.all([
    import("../../diagnose/diagnose.ts"),
    import("../../rules/load.ts"),
  ]);
  const { health } = await diagnose(store, await loadRules({ folders: [], muted: [] }));
  return health;
}

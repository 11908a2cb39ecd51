import type { Health } from "../../model/health.ts";
import type { Store } from "../../store/store.ts";
import { diagnoseNow } from "../diagnose-now.ts";

/** A kept store holds what `analyze` concluded. Anything else is diagnosed now. */
export async function healthIn(store: Store): Promise<Health> {
  const kept = await (await import("../../store/diagnosis-tables.ts")).readHealth(store);
  return kept ?? (await diagnoseNow(store)).health;
}

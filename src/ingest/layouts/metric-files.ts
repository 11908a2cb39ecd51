import type { Role } from "../../model/entry.ts";
import { UNUSED } from "./layout.ts";

/** sysstat's files of a day, a `/metrics` page by its address or command, and exports. */
const METRICS = /(?:^|[/.])sar?(?:\d\d|\d{8})(?:\.\w+)*$|metrics[^/]*$|\/(?:metrics|sar)\/[^/]+$|\.(?:csv|tsv|prom)$/;

/** Collectors keep metrics among what no layout uses, under too many names to list. The content decides. */
export function withMetrics(role: Role, path: string): Role {
  return role === UNUSED && METRICS.test(path) ? { is: "series" } : role;
}

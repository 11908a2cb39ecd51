import type { Span } from "../format.ts";
import { RANKS, type ChangeRow } from "../report-data.ts";
import type { LaneTree } from "./lane-tree.ts";

/** One lane, with a mark for each row of the table that falls in the time that the timeline covers. */
export function addChanges(tree: LaneTree, rows: ChangeRow[], range: Span | undefined): void {
  for (const [row, { time, object, summary, by, trigger }] of rows.entries()) {
    if (time === undefined || !range || time < range.start || time > range.end) continue;
    const label = `${object}: ${summary}${by ? `, by ${by}` : ""}${trigger ? `; it set off ${trigger}` : ""}`;
    tree.addMark(tree.group("Changes", RANKS.changes), { time, type: trigger ? "trigger" : "change", label, row });
  }
}

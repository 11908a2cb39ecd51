import { readDensity, type Buckets } from "../queries/density.ts";
import type { Store } from "../../store/store.ts";
import type { Activity } from "../page/strip.ts";
import type { LaneTree } from "./lane-tree.ts";

/** Gives each lane its counts of lines, and returns their sum over all lanes. */
export async function addDensity(
  tree: LaneTree,
  store: Store,
  laneOfSource: number[],
  buckets: Buckets,
): Promise<Activity[]> {
  const activity = new Map<number, Activity>();
  for (const { group, cells, untimed } of await readDensity(store, laneOfSource, buckets)) {
    for (let index = 0, before = 0; index < cells.length; index += 4) {
      const start = cells[index]!;
      const width = start >= buckets.focusStart && start < buckets.focusEnd ? buckets.fine : buckets.coarse;
      const sum = activity.get(start) ?? { start, end: start + width, lines: 0, problems: 0 };
      sum.lines += cells[index + 1]!;
      sum.problems += cells[index + 2]! + cells[index + 3]!;
      activity.set(start, sum);
      cells[index] = (start - before) / buckets.fine;
      before = start;
    }
    Object.assign(tree.at(group), { cells, untimed });
  }
  return [...activity.values()];
}

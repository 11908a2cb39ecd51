import type { Change } from "../../model/result.ts";
import type { SeenChange } from "../changes/change.ts";
import { toEvidence, type Stamp } from "./findings.ts";

const MOST_DIFFERENCES = 20;
const LONGEST_VALUE = 400;

/** Between words, because half a host's name would not be known as one when names are replaced. */
function cutShort(value: string | undefined): string | undefined {
  if (value === undefined || value.length <= LONGEST_VALUE) return value;
  return `${value.slice(0, LONGEST_VALUE).replace(/[\w.@:-]*$/, "")}…`;
}

/** Numbers the changes in the order given. */
export function toChanges(changes: SeenChange[], stamp: Stamp): Change[] {
  return changes.map(({ time, entity, summary, by, differences, quotes }, index) => ({
    id: `C${index + 1}`,
    time: stamp(time),
    entity,
    summary,
    by,
    differences: differences
      .slice(0, MOST_DIFFERENCES)
      .map(({ field, before, after }) => ({ field, before: cutShort(before), after: cutShort(after) })),
    evidence: quotes.map((quote) => toEvidence(quote, stamp)),
  }));
}

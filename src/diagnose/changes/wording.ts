// Differences in a few words.
import { someOf } from "../../model/lists.ts";
import type { Difference } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";

/** A summary names this many differences, and counts the rest. */
const MOST_NAMED = 2;

/** `spec.template.spec.containers[cart].env[PORT].value` is "env PORT". */
function shortField(field: string): string {
  return field
    .replace(/^spec\.(?:template\.(?:spec\.)?)?/, "")
    .replace(/^containers\[[^\]]*\]\./, "")
    .replace(/^env\[([^\]]*)\](?:\.value$)?/, "env $1")
    .replace(/^args$/, "the argument")
    .replace(/^metadata\.(label|annotation)s\./, "$1 ");
}

function describeDifference({ field, before, after }: Difference): string {
  const name = inProse(shortField(field));
  if (before === undefined) return `added ${name} ${inProse(after ?? "")}`;
  if (after === undefined) return `removed ${name} ${inProse(before)}`;
  return `changed ${name} from ${inProse(before)} to ${inProse(after)}`;
}

/** "changed image from cart:1 to cart:2 and added env DEBUG 1". */
export function describeDifferences(differences: Difference[]): string {
  return someOf(differences.map(describeDifference), MOST_NAMED);
}

// Differences in a few words.
import { counted } from "../../model/counts.ts";
import { someOf } from "../../model/lists.ts";
import type { Difference } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";

/** A summary names as many differences as fit in this many characters, at least one, and counts the rest. */
const ROOM = 110;
/** A longer value, such as a digest or a whole probe, is left to the list of differences. */
const LONGEST_VALUE = 80;
/** Charts and operators write one of these to restart the pods when a file that they read has changed. */
const CHECKSUM = /metadata\.(?:annotations|labels)\..*(?:checksum|hash|resourceVersion|rvs|dep-)/i;

/** `spec.template.spec.containers[cart].env[PORT].value` is "env PORT". */
export function shortField(field: string): string {
  return field
    .replace(/^spec\.(?:template\.(?:spec\.)?)?/, "")
    .replace(/^containers\[[^\]]*\]\./, "")
    .replace(/^env\[([^\]]*)\](?:\.value$)?/, "env $1")
    .replace(/^args$/, "the argument")
    .replace(/^metadata\.(label|annotation)s\./, "$1 ");
}

function describeDifference({ field, before, after }: Difference): string {
  const name = inProse(shortField(field));
  const isShown = !CHECKSUM.test(field) && [before, after].every((value = "") => value.length <= LONGEST_VALUE);
  if (before === undefined) return `added ${name}${isShown ? ` ${inProse(after ?? "")}` : ""}`;
  if (after === undefined) return `removed ${name}${isShown ? ` ${inProse(before)}` : ""}`;
  return `changed ${name}${isShown ? ` from ${inProse(before)} to ${inProse(after)}` : ""}`;
}

/** What runs comes before how it is labelled. */
export function mostTellingFirst(differences: Difference[]): Difference[] {
  const isLabel = ({ field }: Difference): number => Number(field.includes("metadata."));
  return differences.toSorted((left, right) => isLabel(left) - isLabel(right));
}

/** "changed image from cart:1 to cart:2 and added env DEBUG 1". */
export function describeDifferences(differences: Difference[]): string {
  const named: string[] = [];
  for (const difference of differences) {
    const words = describeDifference(difference);
    if (named.length > 0 && [...named, words].join(", ").length > ROOM) break;
    named.push(words);
  }
  const rest = differences.length - named.length;
  return someOf(rest > 0 ? [...named, `made ${counted(rest, "more change")}`] : named, Infinity);
}

export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

// The change that set an incident off, as its card, the terminal and the summary show it.
import type { Change, Difference, Incident, Result } from "../model/result.ts";
import { entityLabel } from "./chain.ts";
import { clip, counted, formatMoment, oneLine } from "./format.ts";

export interface ShownTrigger {
  /** "Deployment shop/cart: Revision 8 changed …". */
  what: string;
  /** "2024-03-12 10:05:00 UTC, by jo", as far as these are known. */
  whenAndWho: string;
  diff: DiffLine[];
}

interface DiffLine {
  type: "field" | "removed" | "added";
  /** With its sign. */
  text: string;
}

/** More would push the next step off the first screen. The tab has them all. */
const SHOWN = { differences: 3, linesOfAValue: 3, characters: 160 };

function linesOf({ field, before, after }: Difference): DiffLine[] {
  const side = (type: DiffLine["type"], sign: string, value: string | undefined): DiffLine[] => {
    const lines = value?.split("\n") ?? [];
    const shown = lines.length > SHOWN.linesOfAValue ? [...lines.slice(0, SHOWN.linesOfAValue - 1), "…"] : lines;
    return shown.map((line) => ({ type, text: `${sign} ${clip(oneLine(line), SHOWN.characters)}` }));
  };
  const heading: DiffLine = { type: "field", text: `  ${clip(oneLine(field), SHOWN.characters)}` };
  return [heading, ...side("removed", "-", before), ...side("added", "+", after)];
}

function shortDiff({ differences }: Change): DiffLine[] {
  const rest = differences.length - SHOWN.differences;
  const lines = differences.slice(0, SHOWN.differences).flatMap(linesOf);
  return rest > 0 ? [...lines, { type: "field", text: `  and ${counted(rest, "more field")}` }] : lines;
}

/** Nothing where the change is the incident itself, and its title has said it all. */
export function shownTrigger(
  { trigger, title }: Incident,
  { changes }: Pick<Result, "changes">,
): ShownTrigger | undefined {
  const change = changes.find(({ id }) => id === trigger);
  if (!change || title.includes(change.summary)) return undefined;
  const { entity, summary, time, by } = change;
  const known = [time && `${formatMoment(Date.parse(time), true)} UTC`, by && `by ${by}`];
  return {
    what: `${entityLabel(entity)}: ${summary}`,
    whenAndWho: known.filter(Boolean).join(", "),
    diff: shortDiff(change),
  };
}

export function triggerInOneLine({ what, whenAndWho }: ShownTrigger): string {
  return whenAndWho ? `${what} (${whenAndWho})` : what;
}

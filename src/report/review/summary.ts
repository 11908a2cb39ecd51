import { counted } from "../../model/counts.ts";
import { someOf } from "../../model/lists.ts";
import { OUTCOMES, type Check } from "../../model/result.ts";
import { clip, oneLine } from "../format.ts";

const VERBS: Record<Check["outcome"], [one: string, several: string]> = {
  fail: ["fails", "fail"],
  warn: ["warns", "warn"],
  pass: ["passes", "pass"],
  "not-collected": ["was not collected", "were not collected"],
};
const LONGEST_TITLE = 200;

export function isAtRisk({ outcome }: Check): boolean {
  return outcome === "fail" || outcome === "warn";
}

/** "1 check fails, 2 warn and 14 pass". */
export function tallyOf(checks: Check[]): string {
  const counts = OUTCOMES.map((outcome) => ({
    outcome,
    count: checks.filter((each) => each.outcome === outcome).length,
  }));
  const parts = counts
    .filter(({ count }) => count > 0)
    .map(
      ({ outcome, count }, at) =>
        `${at === 0 ? counted(count, "check") : count} ${VERBS[outcome][count === 1 ? 0 : 1]}`,
    );
  return someOf(parts) || "No check applies";
}

/** One line beside a verdict, which speaks only of what has broken already. Nothing, where nothing is at risk. */
export function riskLine(checks: Check[]): string | undefined {
  const atRisk = checks.filter(isAtRisk);
  if (!atRisk[0]) return undefined;
  return `At risk: ${tallyOf(atRisk)}. ${clip(oneLine(atRisk[0].title), LONGEST_TITLE)}.`;
}

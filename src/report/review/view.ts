import { OUTCOMES, type Check } from "../../model/result.ts";
import { clip } from "../format.ts";
import { listed } from "../page/lists.ts";
import { isAtRisk, tallyOf } from "./summary.ts";

const HEADINGS: Record<Check["outcome"], string> = {
  fail: "Fail",
  warn: "Warn",
  pass: "Pass",
  "not-collected": "Not collected",
};
/** With more rows at risk than this, all start folded, so that the list can be seen whole. */
const MOST_UNFOLDED = 3;
const QUOTES_OF_A_PASS = 3;

interface Room {
  listed: number;
  quotes: number;
  characters: number;
}

function rowOf(check: Check, room: Room, isOpen: boolean): object {
  const { title, rule, area, outcome, explanation, fix, collect, references } = check;
  const quotes = check.evidence.slice(0, isAtRisk(check) ? room.quotes : Math.min(room.quotes, QUOTES_OF_A_PASS));
  return {
    rule,
    area,
    outcome,
    explanation,
    fix,
    collect,
    references,
    isOpen,
    title: clip(title, room.characters),
    label: HEADINGS[outcome],
    quotes: quotes.map(({ path, line, text }) => {
      const start = path.lastIndexOf("/") + 1;
      const file = path.slice(start) + (line === undefined ? "" : `:${line}`);
      return { text: clip(text, room.characters), folder: path.slice(0, start), file };
    }),
  };
}

/** What the templates show of the health review: its line on the overview, and its own view. */
export function reviewView(checks: Check[], room: Room): object | undefined {
  if (checks.length === 0) return undefined;
  const atRisk = checks.filter(isAtRisk);
  const groups = OUTCOMES.map((outcome) => checks.filter((check) => check.outcome === outcome));
  return {
    tally: tallyOf(checks),
    outcome: checks[0]!.outcome,
    atRisk: atRisk.length,
    worst: atRisk[0] && clip(atRisk[0].title, room.characters),
    groups: groups
      .filter((group) => group.length > 0)
      .map((group) => {
        const { items, more } = listed(group, room.listed);
        return {
          more,
          rows: items.map((check) => rowOf(check, room, isAtRisk(check) && atRisk.length <= MOST_UNFOLDED)),
        };
      }),
  };
}

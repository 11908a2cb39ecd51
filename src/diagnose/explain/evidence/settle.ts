import type { Evidence } from "../../../model/result.ts";
import type { RuleSet } from "../../../rules/rule.ts";
import type { Facts } from "../../../store/facts.ts";
import type { Store } from "../../../store/store.ts";
import { decisiveWords } from "./decisive-words.ts";
import { moveToTheirLines } from "./lines.ts";

const LONGEST_QUOTE = 2000;

/** Anything that quotes: a finding, a harmless message, a change, a check. */
interface Witnessed {
  evidence: Evidence[];
  origin?: { name: string };
  rule?: string;
}

function* witnessedIn(data: unknown): Generator<Witnessed> {
  if (typeof data !== "object" || data === null) return;
  if ("evidence" in data && Array.isArray(data.evidence)) yield data as Witnessed;
  else for (const value of Object.values(data)) yield* witnessedIn(value);
}

/** A quote that is too long keeps its start, unless its decisive words lie beyond. Then it begins at a word before them. */
function shortened({ text, match }: Evidence): string {
  const end = match ? text.indexOf(match) + match.length : 0;
  const start = end > LONGEST_QUOTE ? text.lastIndexOf(" ", end - LONGEST_QUOTE / 2) + 1 : 0;
  const from = end - start > LONGEST_QUOTE ? end - LONGEST_QUOTE / 2 : start;
  return text.slice(from, from + LONGEST_QUOTE);
}

/** Gives every `evidence` list anywhere in plain data its exact lines, its decisive words and its final length. */
export async function settleEvidence(store: Store, facts: Facts, { rules }: RuleSet, data: unknown): Promise<void> {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  const witnessed = [...witnessedIn(data)];
  await moveToTheirLines(store, facts, [...new Set(witnessed.flatMap(({ evidence }) => evidence))]);
  for (const { evidence, origin, rule } of witnessed) {
    for (const quote of evidence) {
      const match = decisiveWords(quote.text, byId.get(origin?.name ?? rule ?? ""));
      if (match) quote.match = match;
      quote.text = shortened(quote);
    }
  }
}

import { groupsOf } from "../expression.ts";
import { captureNames, placeholdersIn } from "../placeholders.ts";
import { READINGS } from "./readings.ts";
import type { RiskRule } from "./risk-rule.ts";

/** What every text of a risk may use, besides the fields and captures of what it looks at. */
const ALWAYS_KNOWN = ["kind", "name", "namespace", "node", "count", "kubectl"];

function fieldsOfRisk({ each }: RiskRule): string[] {
  return each.reading ? Object.keys(READINGS[each.reading].fields) : captureNames(each);
}

export function placeholdersOfRisk(rule: RiskRule): string[] {
  const captured = rule.cases.flatMap(({ where }) => where.flatMap(({ matches }) => groupsOf(matches)));
  return [...ALWAYS_KNOWN, ...fieldsOfRisk(rule), ...captured.map(([name]) => name)];
}

/** The first name that a risk uses and nothing gives. A misspelt field would otherwise make a check that always passes. */
export function unknownNameIn(rule: RiskRule): [key: string, reason: string] | undefined {
  const fields = fieldsOfRisk(rule);
  const tested = [
    ...rule.cases.flatMap(({ outcome, where }) => where.map(({ field }) => ({ key: outcome, name: field }))),
    ...(rule.unless ?? []).map(({ field }) => ({ key: "unless", name: field })),
    ...rule.needs.map((name) => ({ key: "needs", name })),
  ];
  // An object may have any field.
  const stray = rule.each.object ? undefined : tested.find(({ name }) => !fields.includes(name));
  if (stray) return [stray.key, `tests ${stray.name}, which is not one of its fields (${fields.join(", ")})`];

  const known = placeholdersOfRisk(rule);
  const used = [
    ...rule.cases.flatMap(({ outcome, says }) => placeholdersIn(says).map((name) => ({ key: outcome, name }))),
    ...placeholdersIn(rule.pass ?? "").map((name) => ({ key: "pass", name })),
    ...(rule.per ?? []).map((name) => ({ key: "per", name })),
  ];
  const unknown = used.find(({ name }) => !known.includes(name));
  return unknown && [unknown.key, `uses ${unknown.name}, which is neither a field nor a capture`];
}

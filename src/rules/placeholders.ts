import { inCommand, inProse } from "../model/safe-text.ts";
import { groupsOf } from "./expression.ts";
import { leavesOf, type Matcher, type Rule } from "./rule.ts";

/** Captures with these names say whom a line is about. */
export const SUBJECTS = ["node", "namespace", "pod", "container"] as const;

const PLACEHOLDER = /\{([A-Za-z_]\w*)\}/g;

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map((match) => match[1]!);
}

export function captureNames({ log, event, object, config, metric }: Matcher): string[] {
  if (metric)
    return [
      "value",
      ...Object.values(metric.labels ?? {})
        .flatMap(groupsOf)
        .map(([name]) => name),
    ];
  const expressions = [log, event, config, ...(object?.where ?? [])].map((test) => test?.matches);
  return [...expressions, object?.name, object?.namespace].flatMap(groupsOf).map(([name]) => name);
}

/** The names that a rule's texts may use. */
export function placeholdersOf(rule: Rule): string[] {
  const leaves = [...leavesOf(rule.when), ...(rule.role === "harmless" ? [] : leavesOf(rule.confirmedBy))];
  return [...SUBJECTS, "component", "count", ...leaves.flatMap(captureNames)];
}

/** The value of each placeholder that a rule may use, undefined where the input did not give it. */
export type Values = Map<string, string | undefined>;

function fill(text: string, values: Values, write: (name: string, value: string | undefined) => string): string {
  // Other words in braces, such as those of a JSONPath template, are left as they are.
  return text.replace(PLACEHOLDER, (whole, name: string) => (values.has(name) ? write(name, values.get(name)) : whole));
}

function namedInProse(name: string, value: string | undefined): string {
  return value === undefined ? `${/^[aeiou]/.test(name) ? "an" : "a"} ${name.replaceAll("_", " ")}` : inProse(value);
}

/** Fills prose, and commands in backticks, each in its own way. */
export function fillText(text: string, values: Values): string {
  const filled = text
    .split("`")
    .map((part, at) => fill(part, values, at % 2 === 0 ? namedInProse : inCommand))
    .join("`");
  const first = /^\{(\w+)\}/.exec(text)?.[1];
  return first !== undefined && values.has(first) && values.get(first) === undefined ? `A${filled.slice(1)}` : filled;
}

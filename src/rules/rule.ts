import type { ConfigName } from "../model/config-names.ts";
import type { Level } from "../model/records.ts";
import type { Area, Confidence } from "../model/result.ts";
import type { RiskRule } from "./risks/risk-rule.ts";
import type { Measure } from "../model/series.ts";
import type { Mechanism } from "./signal.ts";

export type OneOrMore<T> = T | T[];

export function listOf<T>(value: OneOrMore<T> | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export interface TextMatcher {
  /** Case-sensitive phrases, of which one must be there. */
  contains?: OneOrMore<string>;
  /** RE2. Its named groups are captured. */
  matches?: string;
  excludes?: string;
}

/** Matches log lines, and also the messages of events and of objects' statuses. */
export interface LogMatcher extends TextMatcher {
  contains: OneOrMore<string>;
  /** Leaves out logs that are known to be another program's. */
  component?: OneOrMore<string>;
  /** Leaves out everything that is not known to be this program's. */
  writtenBy?: OneOrMore<string>;
  /** The lowest level. Lines that state no level pass. */
  level?: Level;
  /** For a probe: it also sees the lines that a harmless rule sets aside. */
  evenIfHarmless?: true;
}

export interface EventMatcher extends TextMatcher {
  namespace?: string;
  reason?: OneOrMore<string>;
  kind?: OneOrMore<string>;
}

export interface FieldTest {
  field: string;
  is?: OneOrMore<string | number | boolean>;
  matches?: string;
  excludes?: string;
  above?: number;
  below?: number;
  exists?: boolean;
  beforeCollection?: boolean;
}

export interface ObjectMatcher {
  kind: OneOrMore<string>;
  name?: string;
  namespace?: string;
  where?: FieldTest[];
}

export interface ConfigMatcher {
  name: OneOrMore<ConfigName>;
  field?: string;
  is?: FieldTest["is"];
  exists?: boolean;
  matches?: string;
  excludes?: string;
  lacks?: string;
  /** A number tests `field`; a map tests captures of `matches`. */
  above?: number | Record<string, number>;
  below?: number | Record<string, number>;
  beforeCollection?: string;
}

export interface MetricMatcher {
  name?: OneOrMore<string>;
  measure?: Measure;
  quantile?: number;
  component?: OneOrMore<string>;
  /** An expression for each label. */
  labels?: Record<string, string>;
  above?: number;
  below?: number;
}

/** Exactly one key is set. */
export interface Matcher {
  log?: LogMatcher;
  event?: EventMatcher;
  object?: ObjectMatcher;
  config?: ConfigMatcher;
  metric?: MetricMatcher;
  any?: Matcher[];
  all?: Matcher[];
}

interface RuleBase {
  id: string;
  title: string;
  when: Matcher;
  unless?: Matcher;
  explanation: string;
  references: string[];
}

export interface HarmlessRule extends RuleBase {
  role: "harmless";
  brieflyMs?: number;
}

export interface FindingRule extends RuleBase {
  role: "cause" | "symptom" | "change";
  /** It is matched only against what a detector quotes, and gives that its area. */
  isHint?: true;
  area: Area;
  component?: string;
  /** `node`, `pod` and names of captures. Empty for the whole cluster. */
  per: string[];
  atLeast: number;
  withinMs?: number;
  lastingMs?: number;
  spanningMs?: number;
  confirmedBy?: Matcher;
  clearedBy?: Matcher;
  persists: boolean;
  harmful: boolean;
  confidence?: Confidence;
  asserts: string;
  explains: Mechanism[];
  verify?: string;
  fix?: string;
  collect?: string;
}

export type Rule = HarmlessRule | FindingRule;

export interface RuleSet {
  /** Ordered by id, without the muted ones. */
  rules: Rule[];
  muted: string[];
}

export type AnyRule = Rule | RiskRule;

/** All that a run has. The risks stand apart, so that none can reach the diagnosis. */
export interface Library extends RuleSet {
  risks: RiskRule[];
}

/** The log matchers that satisfy a matcher on their own. */
export function sufficient(matcher: Matcher): LogMatcher[] {
  return matcher.log ? [matcher.log] : (matcher.any?.flatMap(sufficient) ?? []);
}

export function roleOf(rule: AnyRule): AnyRule["role"] | "hint" {
  return rule.role === "symptom" && rule.isHint ? "hint" : rule.role;
}

/** The matchers that read something, in the order written. */
export function leavesOf(matcher: Matcher | undefined): Matcher[] {
  if (!matcher) return [];
  const children = matcher.any ?? matcher.all;
  return children ? children.flatMap(leavesOf) : [matcher];
}

export function matchersOf(rule: Rule): Matcher[] {
  const optional = rule.role === "harmless" ? [rule.unless] : [rule.unless, rule.confirmedBy, rule.clearedBy];
  return [rule.when, ...optional.filter((matcher) => matcher !== undefined)];
}

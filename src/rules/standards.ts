import { isOfKind } from "../kube/groups.ts";
import type { Facts } from "../store/facts.ts";
import { isNamedBy } from "./match-metrics.ts";
import { captureNames, SUBJECTS } from "./placeholders.ts";
import { leavesOf, listOf, type AnyRule, type FindingRule, type Matcher } from "./rule.ts";
import type { SamplePart } from "./schema.ts";
import type { Quote, Signal } from "./signal.ts";

/** A sample, what was read of it, and what its rule found there. */
export interface TriedSample {
  expected: "fires" | "quiet";
  position: number;
  parts: SamplePart[];
  facts: Facts;
  signals: Signal[];
}

export interface Shortfall {
  /** The keys that lead to the place in the rule's file. */
  at: (string | number)[];
  reason: string;
}

/** With one of these in `per`, whoever wrote the line is the subject of the finding. */
const SPEAKER_KEYS = ["pod", "container"];

/** Where a cause falls short of what is asked of built-in rules, which run on everybody's logs. */
export function shortfallsOf(rule: AnyRule, samples: TriedSample[]): Shortfall[] {
  if (rule.role !== "cause") return [];
  return [...unbound(rule, rule.when, ["when"]), ...selfConfirmed(rule, samples), ...withoutNearMiss(rule, samples)];
}

function unbound(rule: FindingRule, matcher: Matcher, at: Shortfall["at"]): Shortfall[] {
  const { log, any, all } = matcher;
  if (any) return any.flatMap((child, position) => unbound(rule, child, [...at, "any", position]));
  if (all) {
    const parts = all.map((child, position) => unbound(rule, child, [...at, "all", position]));
    return parts.some((part) => part.length === 0) ? [] : parts.flat();
  }
  if (!log || log.component || log.writtenBy || rule.per.some((key) => SPEAKER_KEYS.includes(key))) return [];
  const entities: string[] = [...SUBJECTS, ...rule.per];
  if (captureNames(matcher).some((name) => entities.includes(name))) return [];
  return [{ at, reason: "this matcher reads anybody's log; name who writes the line, or capture whom it is about" }];
}

function selfConfirmed({ confirmedBy }: FindingRule, samples: TriedSample[]): Shortfall[] {
  if (!confirmedBy) return [];
  const confirmed = samples.filter(({ expected, signals }) => expected === "fires" && signals.some(isConfirmed));
  if (confirmed.length === 0) return [{ at: ["confirmedBy"], reason: "no sample that fires is confirmed by this" }];
  return confirmed
    .filter(({ signals }) => !signals.filter(isConfirmed).every(quotesMoreThanTrigger))
    .map(({ position }) => ({
      at: ["samples", "fires", position],
      reason: "this sample is confirmed only by what made the rule fire",
    }));
}

function isConfirmed(signal: Signal): boolean {
  return signal.corroborated;
}

function quotesMoreThanTrigger({ quotes, sightings }: Signal): boolean {
  const isTrigger = ({ path, line, text }: Quote): boolean =>
    sightings.some(({ via, quotes: own }) =>
      // An event's reason and message are one statement, but an object's fields are several.
      own.some((quote) => quote.path === path && quote.line === line && (via === "event" || quote.text === text)),
    );
  return !quotes.every(isTrigger);
}

function withoutNearMiss({ when }: FindingRule, samples: TriedSample[]): Shortfall[] {
  const leaves = leavesOf(when);
  const phrases = leaves.flatMap(({ log, event }) => [log?.contains, event?.contains, event?.reason].flatMap(listOf));
  const isNear = (sample: TriedSample): boolean =>
    phrases.length > 0 ? holdsPhrase(sample, phrases) : leaves.some((leaf) => holdsSubject(sample.facts, leaf));
  if (samples.some((sample) => sample.expected === "quiet" && isNear(sample))) return [];
  const wanted = phrases.length > 0 ? "a phrase that the rule looks for" : "what the rule reads";
  return [{ at: ["samples", "quiet"], reason: `no quiet sample holds ${wanted}` }];
}

function holdsPhrase({ parts, facts }: TriedSample, phrases: string[]): boolean {
  // YAML may fold an event's message over several lines.
  const texts = [
    ...parts.map(({ log, objects }) => log ?? objects ?? ""),
    ...facts.events.map(({ message }) => message),
  ];
  return texts.some((text) => phrases.some((phrase) => text.includes(phrase)));
}

function holdsSubject({ objects, configs, events, series }: Facts, { object, config, metric }: Matcher): boolean {
  if (metric) return series.some((one) => isNamedBy(metric, one));
  if (object) return objects.some((each) => listOf(object.kind).some((kind) => isOfKind(each, kind)));
  if (config) return configs.some(({ name }) => listOf(config.name).includes(name));
  return events.length > 0;
}

import { z } from "zod";
import { CONFIG_NAMES } from "../model/config-names.ts";
import { LEVELS } from "../model/records.ts";
import { AREAS } from "../model/result.ts";
import { type Measure, MEASURES } from "../model/series.ts";
import { faultIn } from "./expression.ts";
import { parseFieldPath } from "./field-path.ts";
import { READINGS, type ReadingName } from "./risks/readings.ts";
import type { Matcher, OneOrMore } from "./rule.ts";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function oneOrMore<Out, In>(item: z.ZodType<Out, In>): z.ZodType<OneOrMore<Out>, OneOrMore<In>> {
  return z.union([item, z.array(item).min(1)]);
}

const text = z.string().trim().min(1);
const phrase = z.string().regex(/^[^\n\0]*[^\s\0][^\n\0]*$/, "must be one line of text");
const duration = z
  .string()
  .regex(/^\d+[smhd]$/, "must be a duration such as 30s, 5m, 2h or 1d")
  .transform((written) => Number.parseInt(written) * UNIT_MS[written.at(-1)!]!);
const condition = z.string().regex(/^[a-z][a-z\d-]*\.[a-z][a-z\d-]*$/, "must be two words joined by a dot");
const fieldPath = text.refine(
  parseFieldPath,
  'must be a path such as status.conditions[type=Ready].status or a["b.c"]',
);
const scalar = z.union([z.string(), z.number(), z.boolean()]);
const bound = z.union([z.number(), z.record(z.string(), z.number())]);
const expression = z
  .string()
  .min(1)
  // The store's RE2 knows only the older way to name a group.
  .overwrite((source) => source.replace(/\\.|\(\?<(?=\w)/gs, (found) => (found === "(?<" ? "(?P<" : found)))
  .superRefine((source, context) => {
    const message = faultIn(source);
    if (message) context.addIssue({ code: "custom", message });
  });

const refinements = {
  matches: expression.optional().describe("An RE2 expression that must match. (?P<name>...) captures."),
  excludes: expression.optional().describe("An RE2 expression that must not match."),
};

const log = z.strictObject({
  contains: oneOrMore(phrase).describe("Case-sensitive whole words. Of a list, any one is enough."),
  ...refinements,
  component: oneOrMore(text).optional().describe("Leaves out logs known to be another program's."),
  writtenBy: oneOrMore(text).optional().describe("Reads only logs known to be this program's."),
  level: z.enum(LEVELS).optional().describe("The lowest level. Lines that state no level pass."),
});

const event = z
  .strictObject({
    reason: oneOrMore(text).optional(),
    kind: oneOrMore(text).optional().describe("The kind of the object that the event is about."),
    namespace: expression.optional(),
    contains: oneOrMore(phrase).optional(),
    ...refinements,
  })
  .refine((it) => it.reason ?? it.contains ?? it.matches, "needs reason, contains or matches");

const valueTests = { is: oneOrMore(scalar).optional(), exists: z.boolean().optional(), ...refinements };

const fieldTest = z
  .strictObject({
    field: fieldPath,
    ...valueTests,
    above: z.number().optional(),
    below: z.number().optional(),
    beforeCollection: z.boolean().optional().describe("The value is a date that had passed at collection."),
  })
  .refine((it) => Object.keys(it).length > 1, "needs a test, such as is, matches or exists");

const object = z.strictObject({
  kind: oneOrMore(text),
  name: expression.optional(),
  namespace: expression.optional(),
  where: z.array(fieldTest).optional().describe("All must hold."),
});

const config = z
  .strictObject({
    name: oneOrMore(z.enum(CONFIG_NAMES)),
    field: fieldPath.optional().describe("Reads the text as TOML, YAML or JSON instead of line by line."),
    ...valueTests,
    lacks: expression.optional().describe("An RE2 expression that no line may match."),
    above: bound.optional(),
    below: bound.optional(),
    beforeCollection: text.optional().describe("A capture that holds a date which had passed at collection."),
  })
  .refine((it) => it.field ?? it.matches ?? it.lacks, "needs matches, lacks or field")
  .refine(
    (it) => it.field ?? ![it.is, it.exists, it.above, it.below].some((test) => test !== undefined && !isTable(test)),
    "needs field for is, exists, or a plain number in above or below",
  );

function isTable(value: unknown): boolean {
  return typeof value === "object" && !Array.isArray(value);
}

const metric = z
  .strictObject({
    name: oneOrMore(text).optional().describe("As the input names it. A histogram goes without _bucket."),
    measure: z
      .enum(Object.keys(MEASURES) as Measure[])
      .optional()
      .describe("What it measures, whichever program recorded it."),
    quantile: z.number().gt(0).lte(1).optional(),
    component: oneOrMore(text).optional().describe("Reads only metrics known to be this program's."),
    labels: z.record(z.string(), expression).optional().describe("An RE2 expression for each label."),
    above: z.number().optional(),
    below: z.number().optional(),
  })
  .refine((it) => it.name ?? it.measure, "needs name or measure")
  .refine((it) => (it.above ?? it.below) !== undefined, "needs above or below");

const matcher: z.ZodType<Matcher> = z
  .strictObject({
    log: log.optional().describe("Log lines, and the messages of events and of objects' statuses."),
    event: event.optional(),
    object: object.optional(),
    config: config.optional(),
    metric: metric.optional(),
    any: z.lazy(() => z.array(matcher).min(1)).optional(),
    all: z.lazy(() => z.array(matcher).min(1)).optional(),
  })
  .refine((it) => Object.keys(it).length === 1, "needs exactly one of log, event, object, config, metric, any and all")
  .meta({ id: "matcher" });

const samplePart = z
  .strictObject({
    note: text.optional(),
    node: text.optional(),
    component: text.optional().describe("The program that wrote `log`."),
    namespace: text.optional(),
    pod: text.optional(),
    container: text.optional(),
    log: z.string().optional(),
    objects: z.string().optional().describe("API objects or events, as YAML, JSON or kubectl's text."),
    config: z.enum(CONFIG_NAMES).optional(),
    text: z.string().optional().describe("The content of `config`."),
    metrics: z.string().optional().describe("Prometheus' text, a report of sar, or a CSV."),
    collectedAt: z.iso.datetime({ offset: true }).optional().describe("For tests of beforeCollection."),
    gives: text.optional().describe("For a risk: a row that it must give, as `outcome: title`."),
  })
  .refine(
    (it) => [it.log, it.objects, it.config, it.metrics].filter((part) => part !== undefined).length === 1,
    "needs exactly one of log, objects, config and metrics",
  )
  .refine((it) => (it.config === undefined) === (it.text === undefined), "needs config and text together")
  .meta({ id: "samplePart" });

const samples = z.array(oneOrMore(samplePart)).min(1);

const common = {
  title: text.describe("May hold {node}, {component}, {namespace}, {pod}, {container}, {count} and captures."),
  when: matcher,
  unless: matcher.optional().describe("The rule does not fire if this matches."),
  explanation: text,
  references: z
    .array(z.url({ protocol: /^https?$/ }))
    .default([])
    .describe("What the wording was checked against."),
  samples: z.strictObject({ fires: samples, quiet: samples.describe("Near misses.") }),
};

const harmlessRule = z.strictObject({
  role: z.literal("harmless"),
  ...common,
  area: z.enum(AREAS).optional(),
  briefly: duration.optional().describe("Harmless only as a burst this short that stopped before its log ended."),
});

const findingRule = z.strictObject({
  role: z.enum(["cause", "symptom", "change"]).describe("A cause says why something fails, a symptom only that."),
  ...common,
  area: z.enum(AREAS).describe("Where the fix is made."),
  component: text.optional().describe("The component at fault. By default, the speaker of the strongest quote."),
  per: oneOrMore(text).default("cluster").describe("One finding for each: cluster, node, pod, or a capture's name."),
  atLeast: z.int().min(1).default(1),
  within: duration.optional().describe("The window in which `atLeast` has to be reached."),
  lasting: duration.optional().describe("It must last this long, or still be going at the end of its log."),
  spanning: duration.optional().describe("It must last this long, however its log ends."),
  confirmedBy: matcher.optional().describe("Adds its quotes, and lifts `confidence` to confirmed."),
  clearedBy: matcher.optional().describe("Shows that it is over, if later than the last hit."),
  persists: z.boolean().default(false).describe("It is said once, but stays true until cleared."),
  harmful: z.boolean().default(false).describe("It is an incident even when no victim is found."),
  confidence: z.enum(["confirmed", "likely", "possible"]).optional().describe("A ceiling for incidents rooted here."),
  asserts: condition,
  explains: z
    .array(
      z.strictObject({
        condition,
        scope: z.enum(["pod", "node", "cluster"]),
        within: duration.prefault("5m"),
        because: text,
      }),
    )
    .default([]),
  verify: text.optional(),
  fix: text.optional(),
  collect: text.optional().describe("Which log from which node proves it, with the command."),
});

const hintRule = z.strictObject({
  role: z.literal("hint").describe("Gives the area of an error that no other rule describes. It is never a finding."),
  ...common,
  area: z.enum(AREAS).describe("Where the fix is made."),
});

const examined = z
  .strictObject({
    reading: z.enum(Object.keys(READINGS) as ReadingName[]).optional(),
    object: object.optional(),
    config: config.optional(),
    log: log.optional(),
  })
  .refine((it) => Object.keys(it).length === 1, "needs exactly one of reading, object, config and log");

const riskCase = z
  .strictObject({
    where: z.array(fieldTest).default([]).describe("All must hold."),
    says: text.describe("The row's title. May hold fields and captures in braces."),
    fix: text.optional().describe("In place of the rule's own."),
  })
  .meta({ id: "riskCase" });

const riskRule = z
  .strictObject({
    role: z.literal("risk").describe("Says what will break next, in `firstfault check`. It is never an incident."),
    title: text.describe("What is checked, as a noun."),
    area: z.enum(AREAS).describe("Where the fix is made."),
    platform: z.enum(["openshift"]).optional().describe("Elsewhere, nobody is asked to collect what it reads."),
    each: examined.describe("What it looks at, one by one."),
    needs: oneOrMore(fieldPath).optional().describe("An item passes only if it has these fields."),
    unless: z.array(fieldTest).min(1).optional().describe("An item that meets all of these is left out."),
    fail: oneOrMore(riskCase).optional(),
    warn: oneOrMore(riskCase).optional(),
    pass: text.optional().describe("The row's title if all pass, filled from the item that is closest to failing."),
    per: oneOrMore(text).optional().describe("Items that share these fields are one row. `cluster` makes one of all."),
    explanation: text,
    fix: text,
    collect: text.optional().describe("How to collect what it reads. Without this, it has no row if that is missing."),
    references: common.references,
    samples: common.samples,
  })
  .refine((it) => it.fail ?? it.warn, "needs fail or warn");

const ROLES = "cause, symptom, change, harmless, hint or risk";

export const ruleSchema = z.discriminatedUnion("role", [findingRule, harmlessRule, hintRule, riskRule], {
  error: (issue) => (issue.code === "invalid_union" ? `must be ${ROLES}` : undefined),
});

export type WrittenRule = z.output<typeof ruleSchema>;
export type SamplePart = z.output<typeof samplePart>;

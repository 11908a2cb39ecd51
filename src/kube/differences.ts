// How two objects, or two pod templates, differ in what somebody set.
import type { Json } from "../model/documents.ts";
import { distinct } from "../model/lists.ts";
import type { Difference } from "../model/result.ts";
import { isFields, textAt, type Fields } from "./fields.ts";
import { parseQuantity } from "./quantities.ts";

type Value = Json | undefined;

/** What the API server and the controllers write, and `ageSeconds`, which stands for kubectl's AGE. */
const BOOKKEEPING =
  /^status$|(?:^|\.)metadata\.(?:uid|resourceVersion|generation|creationTimestamp|managedFields|writes|selfLink|ownerReferences|ageSeconds)$|(?:^|\.)\$patch$/;
const GENERATED_KEYS = new Set([
  "pod-template-hash",
  "controller-revision-hash",
  "pod-template-generation",
  "controller-uid",
  "batch.kubernetes.io/controller-uid",
  "deployment.kubernetes.io/revision",
  "deployment.kubernetes.io/revision-history",
  "deployment.kubernetes.io/desired-replicas",
  "deployment.kubernetes.io/max-replicas",
  "deprecated.daemonset.template.generation",
  "kubectl.kubernetes.io/last-applied-configuration",
]);

/** What identifies an item of a list, best first. A volume may be mounted twice, and a path only once. */
const MERGE_KEYS = ["mountPath", "name", "containerPort", "port", "key", "type", "topologyKey", "host", "path", "ip"];
const COMMAND_LINE = /(?:^|\.)(?:args|command)$/;
const QUANTITY_FIELD = /(?:^|\.)(?:requests|limits|hard|capacity)\.[^[]+$/;
/** Their entries are settings in their own right, so that a first annotation reads like a second one. */
const OPEN_MAPS = /(?:^|\.)(?:metadata|labels|annotations|data|nodeSelector|resources|requests|limits)$/;

/** The API server leaves out what is empty. */
function isUnset(value: Value): boolean {
  if (value === undefined || value === null) return true;
  return typeof value === "object" && Object.keys(value).length === 0;
}

/** On one line, in YAML's flow style. */
function written(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (!isFields(value)) return String(value);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined && each !== null);
  return `{${entries.map(([key, each]) => `${key}: ${written(each)}`).join(", ")}}`;
}

function writtenIfSet(value: Value): string | undefined {
  if (isUnset(value)) return undefined;
  // An environment variable is its value.
  const isVariable = isFields(value) && Object.keys(value).sort().join() === "name,value";
  return written(isVariable ? value.value : value);
}

/** The items of the first list that the second lacks. An item that stands twice is needed twice. */
function without(items: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  });
}

/** `--port 80` is one setting, like `--port=80`. */
function settingsOf(words: Json[]): string[] {
  const settings: string[] = [];
  for (const word of words.map(written)) {
    const isValue = /^--?[\w.-]+$/.test(settings.at(-1) ?? "") && !word.startsWith("-");
    settings.push(isValue ? `${settings.pop()} ${word}` : word);
  }
  return settings;
}

function flagOf(setting: string): string {
  return /^--?[\w.-]+/.exec(setting)?.[0] ?? "";
}

/** Of a script or a configuration file, only the lines that differ. */
function ofTexts(field: string, before: string, after: string): Difference {
  const [earlier, later] = [before.split("\n"), after.split("\n")];
  const [removed, added] = [without(earlier, later), without(later, earlier)];
  if (removed.length + added.length === 0) return { field, before, after };
  const joined = (lines: string[]): string | undefined =>
    lines.length === 0 ? undefined : lines.map((line) => line.trim()).join("\n");
  return { field, before: joined(removed), after: joined(added) };
}

function ofCommandLines(field: string, before: Json[], after: Json[]): Difference[] {
  const [earlier, later] = [settingsOf(before), settingsOf(after)];
  const [removed, added] = [without(earlier, later), without(later, earlier)];
  if (removed.length + added.length === 0) {
    const [first, second] = [earlier.join(" "), later.join(" ")];
    return first === second ? [] : [{ field, before: first, after: second }];
  }
  const replaced = removed.map((old): Difference => {
    const index = added.findIndex((each) => flagOf(each) === flagOf(old));
    return index < 0 ? { field, before: old } : ofTexts(field, old, added.splice(index, 1)[0]!);
  });
  return [...replaced, ...added.map((setting) => ({ field, after: setting }))];
}

function byKey(items: Json[], key: string): Map<string, Json> | undefined {
  const keyed = new Map(items.map((item) => [textAt(item, key) ?? "", item]));
  return keyed.size === items.length && !keyed.has("") ? keyed : undefined;
}

function ofLists(field: string, before: Json[], after: Json[]): Difference[] {
  if (COMMAND_LINE.test(field)) return ofCommandLines(field, before, after);
  for (const key of MERGE_KEYS) {
    const [earlier, later] = [byKey(before, key), byKey(after, key)];
    if (!earlier || !later) continue;
    const names = distinct([...earlier.keys(), ...later.keys()]);
    return names.flatMap((name) => ofValues(`${field}[${name}]`, earlier.get(name), later.get(name)));
  }
  const [earlier, later] = [before.map(canonical), after.map(canonical)];
  const [removed, added] = [without(earlier, later), without(later, earlier)];
  const itemOf = (text: string): Json => JSON.parse(text) as Json;
  if (removed.length === 1 && added.length === 1) {
    return ofValues(`${field}[${later.indexOf(added[0]!)}]`, itemOf(removed[0]!), itemOf(added[0]!));
  }
  return [
    ...removed.map((text) => ({ field, before: written(itemOf(text)) })),
    ...added.map((text) => ({ field, after: written(itemOf(text)) })),
  ];
}

/** The same text for the same value, in whichever order its keys were written. */
function canonical(value: Json): string {
  return JSON.stringify(value, (_, each: Json) =>
    isFields(each) ? Object.fromEntries(Object.entries(each).sort(([left], [right]) => (left < right ? -1 : 1))) : each,
  );
}

function ofFields(field: string, before: Fields, after: Fields): Difference[] {
  const own = (fields: Fields, key: string): Value => (Object.hasOwn(fields, key) ? fields[key] : undefined);
  return distinct([...Object.keys(before), ...Object.keys(after)]).flatMap((key) => {
    const inner = field === "" ? key : `${field}.${key}`;
    const isNoise = GENERATED_KEYS.has(key) || BOOKKEEPING.test(inner);
    return isNoise ? [] : ofValues(inner, own(before, key), own(after, key));
  });
}

function ofValues(field: string, before: Value, after: Value): Difference[] {
  if (before === after || (isUnset(before) && isUnset(after))) return [];
  const [earlier, later] = [before ?? undefined, after ?? undefined];
  if (Array.isArray(earlier ?? []) && Array.isArray(later ?? [])) {
    return ofLists(field, (earlier ?? []) as Json[], (later ?? []) as Json[]);
  }
  const areBothThere = earlier !== undefined && later !== undefined;
  if (isFields(earlier ?? {}) && isFields(later ?? {}) && (areBothThere || OPEN_MAPS.test(field))) {
    return ofFields(field, (earlier ?? {}) as Fields, (later ?? {}) as Fields);
  }
  const [old, current] = [writtenIfSet(earlier), writtenIfSet(later)];
  if (old === undefined || current === undefined) return [{ field, before: old, after: current }];
  const isSameAmount = QUANTITY_FIELD.test(field) && parseQuantity(old) === parseQuantity(current);
  return old === current || isSameAmount ? [] : [ofTexts(field, old, current)];
}

/**
 * Field by field, without `status` and without what Kubernetes writes by itself. Fields are named from `root` on, and
 * the item of a list by its key: `spec.template.spec.containers[cart].image`.
 */
export function differencesOf(before: Json | undefined, after: Json | undefined, root = ""): Difference[] {
  return ofValues(root, before, after);
}

// What `get` prints.
import type { Command } from "commander";
import { labelsOfObject, meetsAll } from "../kube/requirements.ts";
import type { ApiEvent, ApiObject, Json } from "../model/documents.ts";
import { compareText, groupBy, someOf } from "../model/lists.ts";
import { latest } from "../model/times.ts";
import { UserError } from "../model/user-error.ts";
import { asList, asPrinted, toYaml } from "../query/browse/documents.ts";
import { definitionOf, findObjects, type Found, resourceOf } from "../query/browse/find-objects.ts";
import { listKinds, readInEveryGroup } from "../store/any-kind.ts";
import { readEvents, readSources } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { eventColumns, hasOwnLayout, layoutOf, objectColumns } from "./columns/columns.ts";
import type { GetFlags } from "./get-command.ts";
import { showTime } from "./moments.ts";
import { print, printAll, warn } from "./output.ts";
import { type Columns, printRows } from "./rows.ts";

/** When the bundle was collected, or else the last time that it mentions. */
async function endOf(store: Store): Promise<number | undefined> {
  const { collectedAt } = store.manifest;
  if (collectedAt !== undefined) return collectedAt;
  return latest([...(await readSources(store)), ...(await readEvents(store))].map(({ lastTime }) => lastTime));
}

function placeOf({ namespace }: Pick<GetFlags, "namespace">): string {
  return namespace ? `namespace ${namespace}` : "the bundle";
}

function printsRows({ output }: GetFlags): boolean {
  return output === undefined || output === "wide";
}

async function printDocument(document: Json, { output }: GetFlags): Promise<void> {
  if (typeof output === "function") await printAll([output(document)]);
  else await printAll([output === "json" ? `${JSON.stringify(document, undefined, 2)}\n` : toYaml(document)]);
}

/** The objects of a kind that have the name and are in the namespace, where those are given. */
export async function selectObjects(
  store: Store,
  { word, name, namespace }: { word: string; name?: string; namespace?: string },
  command: Command,
): Promise<Found> {
  const found = await findObjects(store, word, (path, problem) => warn(`warning: ${path}: ${problem}`));
  if (!found)
    return command.error(`error: "${word}" is not among the kinds in the input; get INPUT api-resources lists them`);
  if (found.others.length > 0) warn(`"${word}" also fits ${someOf(found.others)}.`);
  const isWanted = (object: ApiObject): boolean =>
    (!name || object.name === name) && (!namespace || (object.namespace ?? namespace) === namespace);
  return { ...found, objects: found.objects.filter(isWanted) };
}

export function noSuchObject(kind: string, name: string, flags: Pick<GetFlags, "namespace">): UserError {
  return new UserError(`There is no ${kind} "${name}" in ${placeOf(flags)}.`);
}

export async function columnsOf(
  store: Store,
  { kind, objects }: Pick<Found, "kind" | "objects">,
  { format, output }: Pick<GetFlags, "format" | "output">,
): Promise<Columns<ApiObject>> {
  const [object] = objects;
  const definition = object && !hasOwnLayout(object) ? await definitionOf(store, object) : undefined;
  const isNamespaced = objects.some(({ namespace }) => namespace);
  const shape = { format, isWide: output === "wide", isNamespaced, now: await endOf(store) };
  return objectColumns(object?.kind ?? kind, layoutOf(object, kind, definition), shape);
}

function qualified(object: ApiObject): string {
  return `${resourceOf(object)}/${object.name}`;
}

async function printTables(store: Store, kinds: Found[], flags: GetFlags): Promise<void> {
  const areSeveral = kinds.length > 1;
  for (const [index, found] of kinds.filter(({ objects }) => !areSeveral || objects.length > 0).entries()) {
    if (index > 0) print("");
    const columns = await columnsOf(store, found, flags);
    await printRows(flags.format, areSeveral ? { ...columns, name: qualified } : columns, [found.objects]);
  }
}

export async function printObjects(
  store: Store,
  words: string[],
  name: string | undefined,
  flags: GetFlags,
  command: Command,
): Promise<void> {
  const kinds: Found[] = [];
  for (const word of words) {
    const found = await selectObjects(store, { word, name, namespace: flags.namespace }, command);
    const objects = found.objects.filter((object) => meetsAll(labelsOfObject(object), flags.selector ?? []));
    kinds.push({ ...found, objects });
  }
  const all = kinds.flatMap(({ objects }) => objects);
  const what = kinds.length === 1 ? kinds[0]!.kind : "object";
  if (name && all.length === 0) throw noSuchObject(what, name, flags);
  if (printsRows(flags)) await printTables(store, kinds, flags);
  else if (flags.output === "name") await printAll(all.map((object) => `${qualified(object)}\n`));
  else await printDocument(name && all.length === 1 ? asPrinted(all[0]!) : asList(all.map(asPrinted)), flags);
  if (all.length === 0) warn(`No ${what} found in ${placeOf(flags)}.`);
}

/** Every kind of which the input holds an object. */
export async function printKinds(store: Store, { format }: GetFlags): Promise<void> {
  const objects = await readInEveryGroup(store, await listKinds(store));
  const kinds = [...groupBy(objects, resourceOf)].sort(([a], [b]) => compareText(a, b));
  const columns: Columns<(typeof kinds)[number]> = {
    name: ([name]) => name,
    namespaced: ([, own]) => own.some(({ namespace }) => namespace !== undefined),
    objects: ([, own]) => own.length,
  };
  await printRows(format, columns, [kinds]);
}

export function byLastSeen(a: ApiEvent, b: ApiEvent): number {
  return (a.lastTime ?? -(a.lastAge ?? 0)) - (b.lastTime ?? -(b.lastAge ?? 0));
}

/** An event that was repeated is in every window that its first and last time enclose or touch. */
async function windowTest(store: Store, flags: GetFlags): Promise<(event: ApiEvent) => boolean> {
  if (!flags.since && !flags.until) return () => true;
  const end = (await endOf(store)) ?? 0;
  const [since, until] = [flags.since?.(end) ?? -Infinity, flags.until?.(end) ?? Infinity];
  if (since > until) throw new UserError("--since is later than --until.");
  return ({ firstTime, lastTime, firstAge, lastAge = NaN }) => {
    const last = lastTime ?? end - lastAge;
    const first = firstTime ?? (firstAge === undefined ? last : end - firstAge);
    return last >= since && first <= until;
  };
}

export async function printEvents(store: Store, name: string | undefined, flags: GetFlags): Promise<void> {
  const isInWindow = await windowTest(store, flags);
  const isWanted = (event: ApiEvent): boolean => {
    // The API files events about nodes under `default`.
    const namespace = event.namespace ?? (event.origin === "api" ? "default" : flags.namespace);
    return (!name || event.name === name) && (!flags.namespace || namespace === flags.namespace) && isInWindow(event);
  };
  const events = (await readEvents(store)).filter(isWanted).sort(byLastSeen);
  if (printsRows(flags)) await printRows(flags.format, eventColumns(store.manifest, flags.output === "wide"), [events]);
  else await printDocument(asList(events.map((event) => eventBody(store, event))), flags);
  if (events.length === 0)
    warn(`No Event found in ${placeOf(flags)}${(flags.since ?? flags.until) ? " at that time" : ""}.`);
}

/** Events come from objects of two API groups and from kubectl's text, and are all shown in the core group's shape. */
function eventBody({ manifest }: Store, event: ApiEvent): Json {
  const { kind, namespace, name, type, reason, message, count } = event;
  return {
    apiVersion: "v1",
    kind: "Event",
    metadata: { namespace, uid: event.uid },
    involvedObject: { kind, namespace, name },
    type,
    reason,
    message,
    count,
    firstTimestamp: showTime(event.firstTime, manifest.yearKnown),
    lastTimestamp: showTime(event.lastTime, manifest.yearKnown),
    source: { component: event.reporter, host: event.node },
  };
}
